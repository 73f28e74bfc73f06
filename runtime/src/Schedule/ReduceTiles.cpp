//===- ReduceTiles.cpp - Options for reduce_tiles.cl ----------------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

/// Up to here, the taps are better unrolled.
static constexpr int64_t fewTaps = 32;
/// The most bytes of sums that a tile keeps, so that they stay in L1.
static constexpr int64_t maxSumBytes = 8 << 10;
static constexpr int64_t pageBytes = 4 << 10;

Fit clove_rt::fitReduceTiles(const Problem &problem) {
  if (!problem.isCPU() || problem.getAxisCount() == problem.rank)
    return Fit::Illegal;
  return problem.getTaps() > fewTaps || problem.runsAlongTaps() ? Fit::Preferred
                                                                : Fit::Legal;
}

/// Returns the coordinates along LANE_AXIS that one vector covers.
static int64_t pickLanes(const Problem &problem, Tunables &tunables,
                         Launch &launch) {
  bool alongTaps = problem.runsAlongTaps();
  if (std::optional<Fold> fold = problem.findFold(); fold && !alongTaps) {
    launch.setLanes(*fold);
    return fold->rows;
  }
  int64_t axis = alongTaps ? problem.getAxisCount() - 1 : problem.getLastAxis();
  int64_t width = problem.getExtent(axis), lanes = problem.getLanes(axis);
  // Lanes along the taps must be combined in the end, which is cheaper within
  // one register.
  bool isShort = alongTaps && width < 8 * lanes;
  lanes = tunables.pick("LANES",
                        isShort ? 32 / problem.accumulatorBytes : lanes, lanes);
  if (!alongTaps && problem.prefersOvershoot(axis, lanes)) {
    lanes *= 2;
    launch.options["LIVE_LANES"] = width;
  }
  launch.setLanes(problem, axis, lanes);
  return std::min(lanes, width);
}

/// Whether the hardware prefetches only if a single load walks the taps.
static bool walksOneRun(const Problem &problem, int64_t axis, int64_t lanes,
                        int64_t vectors) {
  if (axis > problem.rank)
    return problem.isConstant(axis) && problem.getExtent(axis) <= 16 * lanes;
  // It does not follow several runs through one page of memory.
  int64_t bytes = problem.getMainReadBytes();
  return vectors >= 16 &&
         problem.getStride(problem.getAxisCount() - 1) < pageBytes / bytes &&
         problem.getMainReadElements() >= cpuCacheBytes / bytes;
}

Launch clove_rt::planReduceTiles(const Problem &problem, Tunables &tunables) {
  Launch launch;
  int64_t span = pickLanes(problem, tunables, launch);
  int64_t axis = launch.options["LANE_AXIS"], lanes = launch.options["LANES"];

  // A tile reads long runs of each tap, as far as that leaves work for all
  // cores.
  int64_t vectors = 1;
  std::vector<int64_t> tiles =
      problem.getExtents(std::min(axis + 1, problem.rank));
  if (axis < problem.rank) {
    int64_t width = problem.getExtent(axis);
    vectors = tunables.pick(
        "VECTORS",
        std::min(problem.getPoints() / lanes / problem.getFewestItems(),
                 maxSumBytes / (lanes * problem.accumulatorBytes)),
        std::min<int64_t>(ceilPowerOfTwo(divideUp(width, span)), 256));
    vectors = avoidShortLastTile(width, span, vectors);
    tiles[axis] = divideUp(width, vectors * span);
  }
  launch.setTiles(problem, tiles, problem.getItemResults());
  launch.options.insert(
      {{"VECTORS", vectors},
       {"BATCH",
        tunables.pick("BATCH",
                      walksOneRun(problem, axis, lanes, vectors) ? 1 : 4, 16)},
       {"BLOCK", chooseBlock(problem.getTaps())}});
  return launch;
}
