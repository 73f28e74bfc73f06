//===- Faults.h - Checks that fail on the device ----------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_CONTEXT_FAULTS_H
#define CLOVE_RUNTIME_CONTEXT_FAULTS_H

#include "Device/Queue.h"

#include <thread>

namespace clove_rt {

/// The message of `kernel`'s check number `fault - 1`.
std::string describeFault(const clove_kernel_def &kernel, int64_t fault,
                          int64_t value);

/// The fault records of the kernels that have checks. Each thread has its own,
/// so that no thread takes another's failure away.
class Faults {
public:
  explicit Faults(Queue &queue) : queue(queue) {}

  /// The record for a launch of `kernel` by this thread.
  const Memory &use(const clove_kernel_def &kernel);

  /// Reads the records that were used since the last time.
  void collect();

  /// Fails, once, with the first collected failure of `thread`.
  void report(std::thread::id thread);

  /// Drops all records, whose kernels may be about to be unloaded.
  void forgetKernels() noexcept;

private:
  using Site = std::pair<const clove_kernel_def *, std::thread::id>;
  struct Record {
    Memory memory;
    bool isUsed = false;
  };
  using Records = std::map<Site, Record>;

  Queue &queue;
  Records records;
  /// In the order of their first launches.
  std::vector<Records::iterator> used;
  std::map<std::thread::id, std::string> failures;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_CONTEXT_FAULTS_H
