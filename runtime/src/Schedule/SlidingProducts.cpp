//===- SlidingProducts.cpp - Options for sliding_products.cl --------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

/// The most taps of one window that are unrolled.
static constexpr int64_t maxUnrolledTaps = 125;

/// The innermost weighted tap that overlaps along an axis before the lanes'.
static std::optional<int64_t> findStepTap(const Problem &problem) {
  std::optional<Fold> fold = problem.findFold();
  int64_t laneAxis = fold ? fold->axis : problem.getLastAxis();
  for (int64_t tap = problem.getAxisCount() - 1; tap >= problem.rank; --tap)
    if (problem.overlaps(tap) && problem.isWeighted(tap) &&
        problem.axes[tap].slideAxis < laneAxis)
      return tap;
  return std::nullopt;
}

Fit clove_rt::fitSlidingProducts(const Problem &problem) {
  if (!problem.isCPU() ||
      !problem.areConstant(problem.rank, problem.getAxisCount()) ||
      problem.getTaps() == 0 || problem.getTaps() > maxUnrolledTaps ||
      !findStepTap(problem))
    return Fit::Illegal;
  return problem.findFold() || problem.getLanes(problem.getLastAxis()) >= 4
             ? Fit::Preferred
             : Fit::Legal;
}

Launch clove_rt::planSlidingProducts(const Problem &problem,
                                     Tunables &tunables) {
  Launch launch;
  // One vector covers `span` along `axis`, and all of the axes after it.
  int64_t axis = problem.getLastAxis(), span = 1;
  if (std::optional<Fold> fold = problem.findFold()) {
    axis = fold->axis;
    span = fold->rows;
    launch.setLanes(*fold);
  } else {
    span = tunables.pick("LANES", 16, problem.getLanes(axis));
    launch.setLanes(problem, axis, span);
  }
  int64_t width = problem.getExtent(axis);

  int64_t tap = findStepTap(problem).value_or(0);
  const Problem::Axis &step = problem.axes[tap];
  int64_t length = problem.getExtent(step.slideAxis);
  int64_t steps = tunables.pick("STEPS", 32, ceilPowerOfTwo(length));
  if (problem.isConstant(step.slideAxis))
    steps = divideUp(length, divideUp(length, steps));
  int64_t vectors = avoidShortLastTile(
      width, span,
      tunables.pick("VECTORS", 64, ceilPowerOfTwo(divideUp(width, span))));

  std::vector<int64_t> tiles = problem.getExtents(axis + 1);
  tiles[step.slideAxis] = divideUp(length, steps);
  tiles[axis] = divideUp(width, vectors * span);
  launch.setTiles(problem, tiles, problem.getItemResults());
  launch.options.insert(
      {{"STEP_AXIS", step.slideAxis},
       {"STEP_TAP", tap},
       {"STEP_TAPS", step.extent},
       {"STEP_STRIDE", step.slideStep},
       {"STEPS", steps},
       {"VECTORS", vectors},
       {"OTHER_TAPS", problem.getTaps() / step.extent},
       {"WEIGHT_FACTOR", problem.axes[step.slideAxis].factors == 1},
       {"SHORT_FACTORS", problem.hasShortFactors}});
  return launch;
}
