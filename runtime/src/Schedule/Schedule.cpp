//===- Schedule.cpp - Choose a kernel file and its options ----------------===//

#include "Schedule.h"

#include "Planners.h"
#include "Source.h"

#include <algorithm>

using namespace clove_rt;

namespace {
struct KernelFile {
  std::string_view name;
  Fit (*fit)(const Problem &);
  Launch (*plan)(const Problem &, Tunables &);
};
} // namespace

/// The first that is preferred wins, so the special come before the general.
static constexpr KernelFile kernelFiles[] = {
    {"reduce_rows", fitReduceRows, planReduceRows},
    {"contraction_groups", fitContractionGroups, planContractionGroups},
    {"contraction_panels", fitContractionPanels, planContractionPanels},
    {"sliding_products", fitSlidingProducts, planSlidingProducts},
    {"map_staged", fitMapStaged, planMapStaged},
    {"transpose_blocks", fitTransposeBlocks, planTransposeBlocks},
    {"sliding_window", fitSlidingWindow, planSlidingWindow},
    {"reduce_tiles", fitReduceTiles, planReduceTiles},
    {"reduce", fitReduce, planReduce},
    {"map_folded", fitMapFolded, planMapFolded},
    {"map_tiles", fitMapTiles, planMapTiles},
    {"map", fitMap, planMap}};

static Fit getFit(const KernelFile &file, const Problem &problem) {
  // The other files would skip the passes over the rows.
  if (problem.rowReductions && file.fit != fitReduceRows)
    return Fit::Illegal;
  return file.fit(problem);
}

/// The file called `wanted` if that is legal, else the best one.
static const KernelFile &findFile(const Problem &problem,
                                  std::string_view wanted) {
  auto rate = [&](const KernelFile &file) {
    Fit fit = getFit(file, problem);
    const auto &overrides = problem.getDevice().overrides;
    bool isWanted =
        file.name == wanted || overrides.contains(std::string(file.name));
    return std::pair(isWanted && fit != Fit::Illegal, fit);
  };
  return *std::ranges::max_element(kernelFiles, {}, rate);
}

/// The legal schedule of `file` that comes nearest to `forced`.
static Schedule complete(const Problem &problem, const KernelFile &file,
                         Options forced) {
  Tunables tunables(std::move(forced));
  file.plan(problem, tunables);
  return {std::string(file.name), tunables.getPicked()};
}

std::vector<Schedule> clove_rt::listSchedules(const KernelRequest &request,
                                              const DeviceTraits &device) {
  Problem problem(request, device);
  std::vector<Schedule> schedules = {
      complete(problem, findFile(problem, ""), device.overrides)};
  auto add = [&](Schedule schedule) {
    if (std::ranges::find(schedules, schedule) == schedules.end())
      schedules.push_back(std::move(schedule));
  };
  for (const KernelFile &file : kernelFiles) {
    if (getFit(file, problem) == Fit::Illegal)
      continue;
    Tunables tunables({});
    file.plan(problem, tunables);
    add({std::string(file.name), tunables.getPicked()});
    if (file.name == schedules.front().file)
      for (const Options &options : tunables.getSuggestions())
        add(complete(problem, file, options));
  }
  return schedules;
}

KernelInstance clove_rt::instantiate(const KernelRequest &request,
                                     const DeviceTraits &device) {
  return instantiate(request, device, {"", device.overrides});
}

KernelInstance clove_rt::instantiate(const KernelRequest &request,
                                     const DeviceTraits &device,
                                     const Schedule &wanted) {
  Problem problem(request, device);
  const KernelFile &file = findFile(problem, wanted.file);
  Tunables tunables(wanted.options);
  KernelInstance instance =
      writeInstance(request, problem, file.name, file.plan(problem, tunables));
  instance.schedule = {std::string(file.name), tunables.getPicked()};
  return instance;
}
