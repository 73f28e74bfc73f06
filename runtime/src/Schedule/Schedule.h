//===- Schedule.h - How a device runs one kernel ----------------*- C++ -*-===//
//
// The compiler states what is legal; these pure functions choose what is fast
// and spell the choice as OpenCL C.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_RUNTIME_SCHEDULE_SCHEDULE_H
#define CLOVE_RUNTIME_SCHEDULE_SCHEDULE_H

#include "Support/Text.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace clove_rt {

/// The properties of a device that schedules depend on.
struct DeviceTraits {
  /// Wants few, long work-items rather than many short ones.
  bool prefersCPUSchedules = false;
  /// NVIDIA's compute capability times ten (90 for 9.0), else 0.
  int ptxArchitecture = 0;
  /// Whether 64-bit indices cost nothing, and save widening each address.
  bool prefersWideIndices = false;
  int64_t computeUnits = 1;
  /// Unless 0, work-groups choose their work by the thread that runs them, of
  /// which there are this many. See claim.cl.
  int64_t claimingThreads = 0;
  int64_t maxGroupSize = 1;
  int64_t localMemoryBytes = 0;
  /// Options that the user forces on every schedule that has them.
  Options overrides;
};

/// The dynamic sizes, the outermost aside, that become constants. That gives
/// faster code, but a new program whenever they change.
enum class BakedSizes : uint8_t { All, Short, None };

/// One launch, before any choice is made.
struct KernelRequest {
  std::string_view hooks;
  /// The flat form of KernelFacts.
  std::vector<int64_t> numbers;
  /// Whether every buffer starts at a multiple of 64 bytes.
  bool aligned = true;
  /// Whether a buffer's byte offset does not fit an `int`.
  bool wideOffsets = false;
  BakedSizes baked = BakedSizes::All;
};

/// A kernel file and the values of its tunable options.
struct Schedule {
  bool operator==(const Schedule &) const = default;

  std::string file;
  Options options;
};

/// A kernel ready to build, and how to launch it in one dimension.
///
/// Its parameters are the fault record (`global uint *`: a check's number plus
/// one, then the low and high words of its value; the first failure wins); a
/// `global uchar *` and a byte offset for the result and for each tensor read;
/// then `scalars`; then, with `claimingThreads`, the `Claims` of claim.cl.
/// Offsets and scalars are `long` if `wide`, else `int`.
struct KernelInstance {
  /// Defines the kernel `KERNEL_NAME`, a macro that the builder defines. Many
  /// sources may be joined into one program; each undefines what it defined.
  std::string source;
  std::vector<int64_t> scalars;
  bool wide = false;
  /// Whether it computes on 64-bit integers, its indices aside.
  bool usesInt64 = false;
  int64_t groupCount = 0;
  int64_t groupSize = 1;
  Schedule schedule;
};

/// The instance of the schedule that is expected to be fastest.
KernelInstance instantiate(const KernelRequest &request,
                           const DeviceTraits &device);

/// The instance of the legal schedule that comes nearest to `wanted`.
KernelInstance instantiate(const KernelRequest &request,
                           const DeviceTraits &device, const Schedule &wanted);

/// The schedule that is expected to be fastest, then others worth timing.
std::vector<Schedule> listSchedules(const KernelRequest &request,
                                    const DeviceTraits &device);

/// The text that a program starts with, before the instances' sources.
std::string getProgramPrelude(const DeviceTraits &device);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_SCHEDULE_H
