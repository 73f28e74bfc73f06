//===- Step.h - One piece of a plan's work ----------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PLAN_STEP_H
#define CLOVE_RUNTIME_PLAN_STEP_H

#include "Context/Context.h"
#include "Program/BuiltLaunch.h"

namespace clove_rt {

using BufferId = clove_plan_buffer;

/// What steps run on.
struct Frame {
  Context &context;
  /// One for each of the plan's buffers.
  std::vector<View> &views;
};

class Step {
public:
  Step(std::vector<BufferId> buffers, size_t outputCount, bool isOnHost)
      : buffers(std::move(buffers)), outputCount(outputCount),
        isOnHost(isOnHost) {}
  virtual ~Step() = default;

  /// Asks for the launches that `run` still lacks for these views.
  virtual void requestLaunches(const Frame &, std::vector<LaunchRequest> &) {}

  virtual void run(const Frame &frame) = 0;

  /// What, besides its inputs, determines the step's one output. Empty if the
  /// step has to run in every call, even on constants.
  virtual std::vector<int64_t> getIdentity() const { return {}; }

  /// The size of the hash table that it borrows from the context.
  virtual int64_t getScratchBytes() const { return 0; }

  /// The outputs, then the inputs.
  const std::vector<BufferId> buffers;
  const size_t outputCount;
  const bool isOnHost;
};

/// Copies its one input to its one output.
class CopyStep final : public Step {
public:
  CopyStep(BufferId to, BufferId from) : Step({to, from}, 1, false) {}

  void run(const Frame &frame) override {
    frame.context.queue.copy(frame.views[buffers[1]], frame.views[buffers[0]]);
  }
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PLAN_STEP_H
