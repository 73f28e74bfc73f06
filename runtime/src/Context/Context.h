//===- Context.h - All that belongs to one open device ----------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_CONTEXT_CONTEXT_H
#define CLOVE_RUNTIME_CONTEXT_CONTEXT_H

#include "Context/Faults.h"
#include "Context/KeyTable.h"
#include "Device/Transfer.h"
#include "Program/ProgramCache.h"
#include "Program/TunedSchedules.h"

#include <mutex>

namespace clove_rt {

/// The context's handle, its models and its buffers own it together. `mutex`
/// guards all of them.
struct Context {
  explicit Context(const clove_context_options &options);
  ~Context();

  /// Waits for the queue, then fails with a check that failed in a call of this
  /// thread or of `producer`.
  void wait(std::thread::id producer = {});

  /// Grows the arena's blocks to these sizes. Their contents are lost.
  void reserveArena(const std::vector<int64_t> &blockBytes);

  /// The memory to pass to a kernel for `view`, even an empty one.
  const Memory &getKernelMemory(View view) {
    return view.bytes ? *view.memory : getPlaceholder();
  }
  /// Zeros for the kernel parameters that have no memory of their own.
  const Memory &getPlaceholder();
  /// The `Claims` of claim.cl. The queue is in-order, so launches take turns.
  const Memory &getClaims();

  std::mutex mutex;
  Queue queue;
  Transfer transfer;
  DiskCache disk;
  ProgramCache programs;
  TunedSchedules tuned;
  Faults faults;
  KeyTables keyTables;
  /// The temporaries of every plan. The queue is in-order, so calls take turns.
  std::deque<Memory> arena;
  clove_statistics statistics = {};

private:
  Memory placeholder, claims;
};

} // namespace clove_rt

struct clove_context {
  std::shared_ptr<clove_rt::Context> state;
};

#endif // CLOVE_RUNTIME_CONTEXT_CONTEXT_H
