//===- KernelStep.h - Steps that run a model's kernels ----------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PLAN_KERNELSTEP_H
#define CLOVE_RUNTIME_PLAN_KERNELSTEP_H

#include "Plan/Step.h"

#include <array>

namespace clove_rt {

class KernelStep : public Step {
public:
  KernelStep(const clove_kernel_def &kernel, std::vector<BufferId> buffers,
             std::vector<int64_t> numbers)
      : Step(std::move(buffers), 1, kernel.host), kernel(kernel),
        numbers(std::move(numbers)) {}

  std::vector<int64_t> getIdentity() const override;

  const clove_kernel_def &kernel;

protected:
  Activity describe(const Frame &frame) const;

  const std::vector<int64_t> numbers;
};

class HostStep final : public KernelStep {
public:
  HostStep(const clove_kernel_def &kernel, const std::vector<BufferId> &buffers,
           std::vector<int64_t> numbers)
      : KernelStep(kernel, buffers, std::move(numbers)),
        mappings(buffers.size()), data(buffers.size()) {}

  void run(const Frame &frame) override;

private:
  std::vector<std::optional<Mapping>> mappings;
  std::vector<void *> data;
};

/// The sources that one launch site has been specialized into. After the first
/// few of each kind, new shapes get more general code rather than a program
/// each.
class Specializations {
public:
  /// Whether `source` is, or may become, one of them.
  bool admit(BakedSizes baked, const std::string &source);

private:
  std::map<BakedSizes, std::vector<uint64_t>> sources;
};

class DeviceStep final : public KernelStep {
public:
  DeviceStep(const clove_kernel_def &kernel, std::vector<BufferId> buffers,
             std::vector<int64_t> numbers, Specializations &specializations)
      : KernelStep(kernel, std::move(buffers), std::move(numbers)),
        specializations(specializations) {}

  void requestLaunches(const Frame &frame,
                       std::vector<LaunchRequest> &requests) override;
  void run(const Frame &frame) override { enqueue(frame, getLaunch(frame)); }

  /// The launch that these views need. Empty until it has been requested.
  BuiltLaunch &getLaunch(const Frame &frame) {
    return launches[getPlacement(frame)];
  }
  void enqueue(const Frame &frame, const BuiltLaunch &launch) const;

  /// The launch as it is without tuning.
  struct Untuned {
    KernelRequest request;
    KernelInstance instance;
  };
  Untuned getUntuned(const Frame &frame, const DeviceTraits &traits);

private:
  /// How a step's buffers lie in memory, as a set of these bits.
  enum Placement : unsigned { Unaligned = 1, FarOffsets = 2 };
  unsigned getPlacement(const Frame &frame) const;

  KernelInstance chooseInstance(const Frame &frame, const DeviceTraits &traits);

  Specializations &specializations;
  /// A step takes one specialization, however often it is scheduled again.
  std::optional<BakedSizes> admitted;
  std::array<BuiltLaunch, 4> launches;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PLAN_KERNELSTEP_H
