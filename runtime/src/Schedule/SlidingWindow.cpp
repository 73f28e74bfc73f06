//===- SlidingWindow.cpp - Options for sliding_window.cl ------------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

/// The most taps of one window that are unrolled.
static constexpr int64_t maxUnrolledTaps = 225;
/// What a CPU's work-item may keep of earlier planes, so that it stays in L1.
static constexpr int64_t maxSharedBytes = 16 << 10;

/// The taps whose windows overlap along an axis other than the lanes', with the
/// one to step along first.
static std::vector<int64_t> findOverlappingTaps(const Problem &problem) {
  std::optional<Fold> fold = problem.findFold();
  int64_t laneAxis = fold ? fold->axis : problem.getLastAxis();
  std::vector<int64_t> taps;
  for (int64_t tap = problem.rank; tap < problem.getAxisCount(); ++tap) {
    const Problem::Axis &facts = problem.axes[tap];
    bool isTaken = std::ranges::any_of(taps, [&](int64_t other) {
      return problem.axes[other].slideAxis == facts.slideAxis;
    });
    if (problem.overlaps(tap) && !problem.isWeighted(tap) && !isTaken &&
        facts.slideAxis < laneAxis)
      taps.push_back(tap);
  }
  // A CPU streams along the innermost; a GPU leaves that to its neighbours.
  if (problem.isCPU())
    std::ranges::reverse(taps);
  return taps;
}

Fit clove_rt::fitSlidingWindow(const Problem &problem) {
  if (!problem.areConstant(problem.rank, problem.getAxisCount()) ||
      problem.getTaps() == 0 || problem.getTaps() > maxUnrolledTaps ||
      findOverlappingTaps(problem).empty())
    return Fit::Illegal;
  // A GPU's cache hides the overlap of a small window if that is strided, and
  // one row of narrow loads at a time is too little in flight.
  int64_t extents = 1, steps = 1;
  for (int64_t tap : findOverlappingTaps(problem)) {
    extents *= problem.getExtent(tap);
    steps *= problem.axes[tap].slideStep;
  }
  bool isNarrow = problem.isNarrow(problem.getLanes(problem.getLastAxis()));
  bool savesLittle =
      !problem.isCostly() &&
      (problem.getTaps() <= 9 ? 3 * steps > extents || isNarrow
                              : problem.getTaps() <= 32 && 2 * steps > extents);
  return savesLittle && !problem.isCPU() ? Fit::Legal : Fit::Preferred;
}

static int64_t getLongestSlide(const Problem &problem,
                               const Problem::Axis &tap) {
  if (problem.isCPU())
    return 256;
  // Where steps are short in memory, they also part a GPU's neighbours. The
  // first window's extra planes should still be at most a third of all.
  if (problem.getStride(tap.slideAxis) * problem.getMainReadBytes() < 96)
    return std::max<int64_t>(
        ceilPowerOfTwo(
            divideUp(2 * (tap.extent - tap.slideStep), tap.slideStep)),
        4);
  return tap.extent >= 7 ? 64 : 16;
}

Launch clove_rt::planSlidingWindow(const Problem &problem, Tunables &tunables) {
  Launch launch;
  // One vector covers `span` along `axis`, and all of the axes after it.
  int64_t axis = problem.getLastAxis(), span = 1;
  if (std::optional<Fold> fold = problem.findFold()) {
    axis = fold->axis;
    span = fold->rows;
    launch.setLanes(*fold);
  } else {
    // A GPU has too few registers for a wide window of wide loads.
    int64_t bytes = problem.isCPU() || problem.getTaps() <= 64 ? 64 : 8;
    span = launch.pickOverlappingLanes(
        problem, axis, bytes / problem.getMainReadBytes(), tunables);
  }
  int64_t width = problem.getExtent(axis);
  int64_t accumulatorBytes = launch.options["LANES"] * problem.accumulatorBytes;
  // The work-items that there would be with one result each.
  int64_t items = problem.multiplyExtents(0, axis) * divideUp(width, span);
  int64_t wanted = problem.isCPU() ? problem.getDevice().computeUnits * 8
                                   : problem.getResidentItems() / 2;

  std::vector<int64_t> taps = findOverlappingTaps(problem);
  const Problem::Axis &step = problem.axes[taps[0]];
  int64_t otherTaps = problem.getTaps() / step.extent, rows = 1;
  if (taps.size() > 1) {
    const Problem::Axis &row = problem.axes[taps[1]];
    int64_t height = problem.getExtent(row.slideAxis);
    // A second row shares most of its lines, but needs as many registers again.
    bool pairs =
        row.slideStep == 1
            ? accumulatorBytes <= 32 && (problem.isCPU() || row.extent > 2)
            : accumulatorBytes <= 8 && row.extent > 4 * row.slideStep;
    int64_t preferred = accumulatorBytes <= 2 && !problem.isCPU() ? 4 : 2;
    rows = tunables.pick("ROWS", pairs && items >= 8 * wanted ? preferred : 1,
                         std::min<int64_t>(height, 8));
    items = items / height * divideUp(height, rows);
    otherTaps /= row.extent;
    launch.options.insert({{"ROW_AXIS", row.slideAxis},
                           {"ROW_TAP", taps[1]},
                           {"ROW_TAPS", row.extent},
                           {"ROW_STRIDE", row.slideStep},
                           {"ROWS", rows}});
  }

  int64_t vectors = 1;
  if (problem.isCPU()) {
    int64_t sharedBytes =
        (step.extent - step.slideStep) * rows * accumulatorBytes;
    vectors = tunables.pick(
        "VECTORS", maxSharedBytes / sharedBytes,
        std::min<int64_t>(ceilPowerOfTwo(divideUp(width, span)), 256));
    vectors = avoidShortLastTile(width, span, vectors);
    items = items / divideUp(width, span) * divideUp(width, vectors * span);
  }

  // Long slides save loads, but must leave enough work-items.
  int64_t length = problem.getExtent(step.slideAxis);
  int64_t roomy =
      problem.isCPU() ? items / wanted : divideUp(3 * items, 2 * wanted);
  int64_t steps =
      tunables.pick("STEPS", std::min(roomy, getLongestSlide(problem, step)),
                    ceilPowerOfTwo(length));
  if (problem.isConstant(step.slideAxis))
    steps = divideUp(length, divideUp(length, steps));
  items = items / length * divideUp(length, steps);

  if (!problem.isCPU())
    launch.groupSize = tunables.pick("GROUP_SIZE", steps > 1 ? 128 : 256,
                                     problem.getDevice().maxGroupSize);
  launch.groupCount = divideUp(items, launch.groupSize);
  launch.options.insert({{"STEP_AXIS", step.slideAxis},
                         {"STEP_TAP", taps[0]},
                         {"STEP_TAPS", step.extent},
                         {"STEP_STRIDE", step.slideStep},
                         {"STEPS", steps},
                         {"OTHER_TAPS", otherTaps},
                         {"VECTORS", vectors}});
  return launch;
}
