//===- KeyStep.h - Steps that match lookups with keys -----------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PLAN_KEYSTEP_H
#define CLOVE_RUNTIME_PLAN_KEYSTEP_H

#include "Plan/Step.h"

#include <array>

namespace clove_rt {

/// The sizes and the place of one clove_plan_match_keys.
struct KeyMatch {
  /// The table to match these with.
  KeyLayout chooseLayout(bool hasConstantKeys,
                         const DeviceTraits &traits) const;

  const char *location;
  bool isOnHost;
  int64_t keyBytes, keyCount, lookupCount;
};

class KeyStep final : public Step {
public:
  enum class Kind {
    /// Inserts constant keys. Buffers: table, keys.
    BuildTable,
    /// Looks in such a table. Buffers: rows, hits, keys, lookups, table.
    UseTable,
    /// Does both, in the context's table. Buffers: rows, hits, keys, lookups.
    Match
  };

  KeyStep(Kind kind, const KeyMatch &match, const KeyLayout &layout,
          std::vector<BufferId> buffers);

  void requestLaunches(const Frame &frame,
                       std::vector<LaunchRequest> &requests) override;
  void run(const Frame &frame) override;
  std::vector<int64_t> getIdentity() const override;
  int64_t getScratchBytes() const override;

private:
  struct Pass {
    KeyStage stage;
    int64_t count;
    /// For scalar and for vector loads.
    std::array<BuiltLaunch, 2> launches = {};
  };

  BuiltLaunch &getLaunch(Pass &pass, const Frame &frame) const;
  KeyJob makeJob(const Frame &frame) const;
  void runOnHost(Queue &queue, const KeyJob &job) const;
  Activity describe(const Pass &pass) const;

  const Kind kind;
  const KeyMatch match;
  const KeyLayout layout;
  std::vector<Pass> passes;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PLAN_KEYSTEP_H
