//===- KernelStep.cpp - Steps that run a model's kernels ------------------===//

#include "Plan/KernelStep.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include <algorithm>

using namespace clove_rt;

std::vector<int64_t> KernelStep::getIdentity() const {
  // A check that fails has to fail in every call.
  if (kernel.check_count)
    return {};
  std::vector<int64_t> identity = numbers;
  identity.push_back(reinterpret_cast<intptr_t>(&kernel));
  return identity;
}

Activity KernelStep::describe(const Frame &frame) const {
  Activity activity = {isOnHost ? "host" : "kernel", kernel.sources,
                       kernel.location};
  for (BufferId buffer : buffers)
    activity.bytes += frame.views[buffer].bytes;
  return activity;
}

void HostStep::run(const Frame &frame) {
  Queue &queue = frame.context.queue;
  MappingScope scope(mappings.data(), mappings.size());
  for (size_t i = 0; i < buffers.size(); ++i) {
    cl_map_flags flags = i == 0 ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_READ;
    data[i] = mappings[i].emplace(queue, frame.views[buffers[i]], flags).get();
  }
  int64_t fault[2] = {};
  int64_t start = queue.profiler.now();
  kernel.host(data.data(), numbers.data(), fault);
  queue.profiler.reportSince(start, describe(frame));
  scope.close();
  if (fault[0])
    fail(CLOVE_CHECK_FAILED, {describeFault(kernel, fault[0], fault[1])});
  frame.context.statistics.host_ops += kernel.source_count;
}

bool Specializations::admit(BakedSizes baked, const std::string &source) {
  constexpr size_t maxSpecializations = 4;
  std::vector<uint64_t> &hashes = sources[baked];
  uint64_t hash = hashText(source);
  if (std::ranges::find(hashes, hash) != hashes.end())
    return true;
  if (hashes.size() == maxSpecializations)
    return false;
  hashes.push_back(hash);
  return true;
}

unsigned DeviceStep::getPlacement(const Frame &frame) const {
  unsigned placement = 0;
  for (BufferId buffer : buffers) {
    const View &view = frame.views[buffer];
    if (!view.isAligned(fastAlignment))
      placement |= Unaligned;
    if (view.isFar())
      placement |= FarOffsets;
  }
  return placement;
}

DeviceStep::Untuned DeviceStep::getUntuned(const Frame &frame,
                                           const DeviceTraits &traits) {
  unsigned placement = getPlacement(frame);
  KernelRequest request = {kernel.hooks, numbers, !(placement & Unaligned),
                           (placement & FarOffsets) != 0};
  const Device &device = frame.context.queue.device;
  Untuned untuned = {request, instantiate(request, traits)};
  for (BakedSizes next : {BakedSizes::Short, BakedSizes::None}) {
    if (admitted
            ? admitted == request.baked
            : specializations.admit(request.baked, untuned.instance.source))
      break;
    // More general code takes more sizes as arguments, which may be too many.
    request.baked = next;
    KernelInstance general = instantiate(request, traits);
    if (getParameterBytes(device, buffers.size(), general) >
        device.maxParameterBytes)
      break;
    untuned = {request, std::move(general)};
  }
  admitted = untuned.request.baked;
  return untuned;
}

KernelInstance DeviceStep::chooseInstance(const Frame &frame,
                                          const DeviceTraits &traits) {
  Untuned untuned = getUntuned(frame, traits);
  if (const std::string *winner = frame.context.tuned.find(untuned.instance))
    for (const Schedule &schedule : listSchedules(untuned.request, traits))
      if (traits.overrides.empty() && formatSchedule(schedule) == *winner)
        return instantiate(untuned.request, traits, schedule);
  return std::move(untuned.instance);
}

void DeviceStep::requestLaunches(const Frame &frame,
                                 std::vector<LaunchRequest> &requests) {
  BuiltLaunch &launch = getLaunch(frame);
  if (launch)
    return;
  if (frame.context.queue.isHostOnly())
    fail(CLOVE_UNSUPPORTED,
         {kernel.location, ": '", kernel.sources,
          "' was compiled for an OpenCL device, but the context is host-only"});
  requests.push_back({[this, &frame](const DeviceTraits &traits) {
                        return chooseInstance(frame, traits);
                      },
                      buffers.size(), kernel.location, &launch});
}

void DeviceStep::enqueue(const Frame &frame, const BuiltLaunch &launch) const {
  if (!launch.groupCount)
    return;
  Context &context = frame.context;
  Kernel &target = *launch.kernel;
  size_t index = 0;
  if (kernel.check_count || context.queue.device.limitsLoops)
    target.setMemory(index++, context.faults.use(kernel));
  else
    target.setNoMemory(index++);
  for (BufferId buffer : buffers) {
    const View &view = frame.views[buffer];
    target.setMemory(index++, context.getKernelMemory(view));
    target.setScalar(index++, view.offset, launch.wide);
  }
  for (int64_t scalar : launch.scalars)
    target.setScalar(index++, scalar, launch.wide);
  if (context.queue.device.traits.claimingThreads)
    target.setMemory(index, context.getClaims());
  context.queue.launch(target.get(), launch.groupCount, launch.groupSize,
                       describe(frame));
}
