//===- Plan.h - The work of one function for one set of shapes --*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PLAN_PLAN_H
#define CLOVE_RUNTIME_PLAN_PLAN_H

#include "Plan/Step.h"

namespace clove_rt {

/// The output of a step whose inputs are all constants. The plans of a model
/// share it.
struct FoldedValue {
  int64_t id;
  /// Empty until it is computed, and again once only other folded values need
  /// it.
  Memory memory = {};
  bool isReadByCalls = false;
};

struct PlanBuffer {
  enum class Kind { Argument, Result, Constant, Folded, Temporary };

  Kind kind;
  int64_t bytes, elementBytes;
  /// Whether a step reads it.
  bool isRead = false;
  Memory *constant = nullptr;
  std::shared_ptr<FoldedValue> folded = nullptr;
};

struct PlanResult {
  BufferId buffer = -1;
  std::vector<int64_t> shape;
};

class Plan {
public:
  /// Gives a view to each buffer but the arguments and results.
  void layOut(Context &context);

  /// Fails if a call cannot fit the device's memory.
  void checkMemory(const Queue &queue) const;

  /// Does all that a call on the current views needs done only once: builds,
  /// uploads, folding and allocation. `isRegular` says that the arguments and
  /// results are aligned and not far.
  void prepare(Context &context, bool isRegular);

  std::vector<PlanBuffer> buffers;
  std::vector<View> views;
  std::vector<PlanResult> results;
  /// The steps that run once, and those that run in each call.
  std::vector<std::unique_ptr<Step>> foldingSteps, steps;
  int64_t temporaryBytes = 0;

private:
  void uploadConstants(Queue &queue, const Step &step);
  void fold(const Frame &frame);

  std::vector<int64_t> blockBytes;
  /// The most that a call holds at once, and its largest allocation.
  int64_t totalBytes = 0, largestBytes = 0;
  bool hasRegularLaunches = false, hasConstants = false;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PLAN_PLAN_H
