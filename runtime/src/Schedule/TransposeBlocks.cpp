//===- TransposeBlocks.cpp - Options for transpose_blocks.cl --------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

/// Beyond this, sharing taps matters more than the order of stores.
static constexpr int64_t maxTaps = 32;

Fit clove_rt::fitTransposeBlocks(const Problem &problem) {
  std::optional<int64_t> axis = problem.findContiguousAxis();
  if (!axis || !problem.axes[*axis].hasLanes || !problem.isCPU() ||
      problem.getTaps() > maxTaps)
    return Fit::Illegal;
  // Lanes that lie close together are picked out of whole vectors anyway.
  int64_t last = problem.getLastAxis();
  bool areClose = problem.getStride(last) <= maxPickedStride &&
                  problem.getExtent(last) >= 8;
  // Guards that part a short depth would send each vector the slow way.
  int64_t depth = problem.getExtent(*axis);
  bool isBroken = problem.axes[*axis].granule % 8 != 0 && depth < 32;
  return depth > maxPickedStride && !areClose && !isBroken ? Fit::Preferred
                                                           : Fit::Legal;
}

/// A tile takes short runs of many rows, which no hardware foresees. Where
/// the rows that are read or written share lines, it does.
static bool pickWarming(const Problem &problem, int64_t axis, int64_t columns,
                        Tunables &tunables) {
  if (problem.hasLookups() || !problem.isEven(axis) || problem.getTaps() > 1)
    return false;
  int64_t bytes = problem.resultBytes;
  return tunables.pickFlag(
      "WARMS", columns * bytes >= cpuLineBytes &&
                   problem.getExtent(axis) >= problem.getLineStep(1) &&
                   problem.getPoints() >= (1 << 20) / bytes);
}

Launch clove_rt::planTransposeBlocks(const Problem &problem,
                                     Tunables &tunables) {
  Launch launch;
  int64_t axis = *problem.findContiguousAxis(), bytes = problem.resultBytes;
  int64_t depth = problem.getExtent(axis);
  int64_t columns = problem.multiplyExtents(axis + 1, problem.rank);

  // Shuffles are cheapest within 16 bytes, but arithmetic wants more lanes.
  int64_t side = std::max<int64_t>(16 / bytes, bytes == 8 ? 4 : 8);
  int64_t lanes = tunables.pick(
      "LANES", side,
      problem.mayOvershoot(axis) ? std::min<int64_t>(ceilPowerOfTwo(depth), 16)
                                 : problem.getLanes(axis));
  int64_t vector = tunables.pick(
      "VEC_SIZE", side,
      std::min<int64_t>(problem.areConstant(axis + 1, problem.rank)
                            ? ceilPowerOfTwo(columns)
                            : columns,
                        16));
  int64_t tileDepth =
      std::max(tunables.pick("TILE_DEPTH", 256 / bytes, 4096), lanes);
  int64_t tileColumns =
      std::max(tunables.pick("TILE_COLUMNS", 256, 4096), vector);

  std::vector<int64_t> tiles = problem.getExtents(axis);
  tiles.push_back(std::max<int64_t>(depth / tileDepth, 1));
  tiles.push_back(std::max<int64_t>(columns / tileColumns, 1));
  bool isLight = (problem.cost + 1) * problem.getTaps() <= 8;
  launch.options = {{"VEC_SIZE", vector},
                    {"LIVE_LANES", std::min(lanes, depth)},
                    {"LIVE_COLUMNS", std::min(vector, columns)},
                    {"COLUMN_UNROLL", isLight ? vector : 1},
                    {"TILE_DEPTH", tileDepth},
                    {"WARMS", pickWarming(problem, axis, columns, tunables)},
                    {"WARMING_STEP", problem.getLineStep(lanes)},
                    {"TILE_COLUMNS", tileColumns}};
  launch.setTiles(problem, tiles, cpuItemBytes / bytes);
  launch.setLanes(problem, axis, lanes);
  return launch;
}
