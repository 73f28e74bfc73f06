//===- BuiltLaunch.cpp - Kernels that are ready to enqueue ----------------===//

#include "Program/BuiltLaunch.h"

#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;

int64_t clove_rt::getParameterBytes(const Device &device, size_t bufferCount,
                                    const KernelInstance &instance) {
  // Each offset is padded to the pointer that follows it.
  int64_t scalarBytes = instance.wide ? 8 : 4;
  return device.pointerBytes * (device.traits.claimingThreads ? 2 : 1) +
         static_cast<int64_t>(bufferCount) * 2 *
             std::max(device.pointerBytes, scalarBytes) +
         std::ssize(instance.scalars) * scalarBytes;
}

/// Refuses what no schedule can mend, and returns the launch without a kernel.
static BuiltLaunch checkInstance(const Device &device,
                                 const LaunchRequest &request,
                                 const KernelInstance &instance) {
  if ((instance.wide || instance.usesInt64) && !device.hasInt64)
    fail(CLOVE_UNSUPPORTED,
         {request.location, ": needs 64-bit integers for its ",
          instance.usesInt64 ? "values" : "indices", ", which ", device.name,
          " lacks"});
  int64_t parameterBytes =
      getParameterBytes(device, request.bufferCount, instance);
  if (parameterBytes > device.maxParameterBytes)
    fail(CLOVE_UNSUPPORTED, {request.location, ": needs ", parameterBytes,
                             " bytes of kernel arguments; the limit on ",
                             device.name, " is ", device.maxParameterBytes});
  int64_t maxItems = device.pointerBytes < 8 ? UINT32_MAX : PTRDIFF_MAX;
  if (instance.groupCount > maxItems / instance.groupSize)
    fail(CLOVE_UNSUPPORTED,
         {request.location, ": needs more than the limit of ", maxItems,
          " work-items on ", device.name});
  return {nullptr, instance.scalars, instance.wide, instance.groupCount,
          instance.groupSize};
}

static bool fits(const Device &device, const BuiltLaunch &launch) {
  return launch.groupSize <= launch.kernel->maxGroupSize &&
         launch.kernel->localMemoryBytes <= device.traits.localMemoryBytes;
}

[[noreturn]] static void failToFit(const Device &device, const char *location,
                                   const BuiltLaunch &launch) {
  fail(CLOVE_UNSUPPORTED,
       {location, ": needs work-groups of ", launch.groupSize, " and ",
        launch.kernel->localMemoryBytes,
        " bytes of local memory; the limits on ", device.name, " are ",
        launch.kernel->maxGroupSize, " and ", device.traits.localMemoryBytes});
}

/// Lowers the limits that `launch` broke. Returns false if none can go lower.
static bool lowerLimits(const Device &device, const BuiltLaunch &launch,
                        DeviceTraits &traits) {
  int64_t before = traits.maxGroupSize + traits.localMemoryBytes;
  traits.maxGroupSize =
      std::clamp<int64_t>(launch.kernel->maxGroupSize, 1, traits.maxGroupSize);
  if (launch.kernel->localMemoryBytes > device.traits.localMemoryBytes)
    traits.localMemoryBytes /= 2;
  return traits.maxGroupSize + traits.localMemoryBytes < before;
}

namespace {
struct Attempt {
  const LaunchRequest *request;
  DeviceTraits traits;
  BuiltLaunch launch = {};
  size_t source = 0;
};
} // namespace

/// A driver may refuse to build a kernel whose work-group needs too many
/// registers or too much local memory, and does not say which. This halves the
/// largest work-groups. Returns false if they cannot be halved.
static bool shrinkLargestGroups(std::vector<Attempt> &attempts) {
  auto getSize = [](const Attempt &attempt) {
    return std::min(attempt.launch.groupSize, attempt.traits.maxGroupSize);
  };
  int64_t largest = 1;
  for (const Attempt &attempt : attempts)
    largest = std::max(largest, getSize(attempt));
  for (Attempt &attempt : attempts) {
    if (getSize(attempt) == largest) {
      attempt.traits.maxGroupSize = largest / 2;
      attempt.traits.localMemoryBytes /= 2;
    }
  }
  return largest > 1;
}

void clove_rt::buildLaunches(const Device &device, ProgramCache &programs,
                             const std::vector<LaunchRequest> &requests) {
  std::vector<Attempt> attempts;
  attempts.reserve(requests.size());
  for (const LaunchRequest &request : requests)
    attempts.push_back({&request, device.traits});

  while (!attempts.empty()) {
    std::unordered_map<std::string, size_t> sourceIndices;
    std::vector<std::string_view> sources;
    for (Attempt &attempt : attempts) {
      KernelInstance instance = attempt.request->instantiate(attempt.traits);
      attempt.launch = checkInstance(device, *attempt.request, instance);
      auto [entry, isNew] =
          sourceIndices.try_emplace(std::move(instance.source), sources.size());
      if (isNew)
        sources.emplace_back(entry->first);
      attempt.source = entry->second;
    }

    std::vector<std::shared_ptr<Kernel>> kernels;
    try {
      kernels = programs.getKernels(sources);
    } catch (const Error &error) {
      if (error.status != CLOVE_BUILD_FAILED || !shrinkLargestGroups(attempts))
        throw;
      continue;
    }
    std::vector<Attempt> retries;
    for (Attempt &attempt : attempts) {
      attempt.launch.kernel = kernels[attempt.source];
      if (fits(device, attempt.launch))
        *attempt.request->launch = std::move(attempt.launch);
      else if (lowerLimits(device, attempt.launch, attempt.traits))
        retries.push_back(std::move(attempt));
      else
        failToFit(device, attempt.request->location, attempt.launch);
    }
    attempts = std::move(retries);
  }
}

BuiltLaunch clove_rt::buildTrialLaunch(const Device &device,
                                       ProgramCache &programs,
                                       const LaunchRequest &request) {
  KernelInstance instance = request.instantiate(device.traits);
  BuiltLaunch launch = checkInstance(device, request, instance);
  launch.kernel = programs.buildAlone(instance.source);
  if (!fits(device, launch))
    failToFit(device, request.location, launch);
  return launch;
}
