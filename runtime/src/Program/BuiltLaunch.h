//===- BuiltLaunch.h - Kernels that are ready to enqueue --------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_BUILTLAUNCH_H
#define CLOVE_RUNTIME_PROGRAM_BUILTLAUNCH_H

#include "Program/ProgramCache.h"

#include <functional>

namespace clove_rt {

/// A KernelInstance that has been built.
struct BuiltLaunch {
  explicit operator bool() const { return kernel != nullptr; }

  std::shared_ptr<Kernel> kernel;
  std::vector<int64_t> scalars;
  bool wide = false;
  int64_t groupCount = 0, groupSize = 1;
};

/// A launch to be built.
struct LaunchRequest {
  /// Called again, with lower limits, if the kernel does not build or fit.
  std::function<KernelInstance(const DeviceTraits &)> instantiate;
  /// How many buffers it takes, each as a pointer and an offset.
  size_t bufferCount;
  const char *location;
  BuiltLaunch *launch;
};

/// The bytes of a kernel's arguments.
int64_t getParameterBytes(const Device &device, size_t bufferCount,
                          const KernelInstance &instance);

/// Fills in all launches, with at most one new program if it builds and all of
/// them fit.
void buildLaunches(const Device &device, ProgramCache &programs,
                   const std::vector<LaunchRequest> &requests);

/// Builds one launch as it is, past the caches. Fails if it does not fit.
BuiltLaunch buildTrialLaunch(const Device &device, ProgramCache &programs,
                             const LaunchRequest &request);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_BUILTLAUNCH_H
