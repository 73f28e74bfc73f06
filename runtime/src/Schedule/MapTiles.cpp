//===- MapTiles.cpp - Options for map_tiles.cl ----------------------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

/// The most calls of the hooks that one row is unrolled into.
static constexpr int64_t maxUnrolledCalls = 16;

Fit clove_rt::fitMapTiles(const Problem &problem) {
  return problem.isCPU() && problem.getTaps() <= maxSerialTaps ? Fit::Preferred
                                                               : Fit::Illegal;
}

/// Streaming saves reading each line of the result first. It pays only where
/// long runs fill whole lines.
static bool pickStreaming(const Problem &problem, int64_t columns,
                          Tunables &tunables) {
  int64_t last = problem.getLastAxis(), width = problem.getExtent(last);
  int64_t line = cpuLineBytes / problem.resultBytes;
  if (problem.axes[last].granule != 0 || std::min(columns, width) < 32 * line ||
      (last > 0 && (!problem.isConstant(last) || width % line != 0)))
    return false;
  bool isLarge = problem.getPoints() >= cpuCacheBytes / problem.resultBytes;
  return tunables.pickFlag("STREAMS", isLarge);
}

Launch clove_rt::planMapTiles(const Problem &problem, Tunables &tunables) {
  Launch launch;
  int64_t last = problem.getLastAxis(), width = problem.getExtent(last);
  int64_t lanes =
      tunables.pick("LANES", problem.getLanes(last), problem.getLanes(last));
  if (last > 0 && problem.prefersOvershoot(last, lanes)) {
    lanes *= 2;
    launch.options["LIVE_LANES"] = width;
  }
  launch.setLanes(problem, last, lanes);

  int64_t tileElements = tunables.pick(
      "TILE_ELEMENTS", cpuItemBytes / problem.resultBytes, 1 << 20);
  int64_t columns = std::max(tileElements, lanes);
  int64_t taps = std::max<int64_t>(problem.getTaps(), 1);
  int64_t calls = divideUp(width, lanes) * taps;
  // Guards cost little where their place in the row is known.
  bool isGuarded = problem.axes[last].granule != 0;
  bool unrolls = problem.isConstant(last) && (calls <= maxUnrolledCalls / 2 ||
                                              (isGuarded && width < 3 * lanes));
  if (unrolls) {
    launch.options["UNROLLED_COLUMNS"] = divideUp(width, lanes);
    columns = std::max(columns, width);
  } else {
    calls = taps;
  }

  // Short axes are covered whole: the inner ones while a row stays short, and
  // any whose reads interleave with the lanes'.
  int64_t wholeAxes = 0, wholeCount = 1, rowAxis = last - 1;
  auto takeWhole = [&](int64_t axis) {
    int64_t count = wholeCount * problem.getExtent(axis);
    if (!problem.isConstant(axis) || axis > 30 ||
        count > maxUnrolledCalls / calls)
      return false;
    wholeAxes |= int64_t{1} << axis;
    wholeCount = count;
    return true;
  };
  while (unrolls && rowAxis > 0 && takeWhole(rowAxis))
    --rowAxis;
  std::optional<int64_t> contiguous = problem.findContiguousAxis();
  if (contiguous && *contiguous < rowAxis &&
      problem.getExtent(*contiguous) <= 4)
    takeWhole(*contiguous);
  else if (contiguous && *contiguous <= rowAxis && !unrolls) {
    // A transpose: each line that a tile reads must stay in the cache.
    rowAxis = *contiguous;
    columns = std::max(tunables.pick("TRANSPOSE_COLUMNS", 64, 1024), lanes);
  }

  int64_t rowElements = std::min(columns, width) * wholeCount;
  int64_t rows = rowAxis < 0 ? 1 : floorPowerOfTwo(tileElements / rowElements);
  std::vector<int64_t> tiles = problem.getExtents(problem.rank);
  for (int64_t axis = 0; axis < std::min<int64_t>(last, 31); ++axis)
    if (wholeAxes >> axis & 1)
      tiles[axis] = 1;
  if (rowAxis >= 0)
    tiles[rowAxis] = divideUp(tiles[rowAxis], rows);
  tiles[last] = std::max<int64_t>(width / columns, 1);
  launch.setTiles(problem, tiles, tileElements);

  launch.options["EDGES"] = problem.isConstant(last) && isGuarded &&
                            width >= 3 * lanes && width <= columns;
  launch.options["STREAMS"] = pickStreaming(problem, columns, tunables);
  launch.options["TILE_COLUMNS"] = columns;
  launch.options["WHOLE_AXES"] = wholeAxes;
  launch.options["WHOLE_COUNT"] = wholeCount;
  if (rowAxis >= 0) {
    launch.options["ROW_AXIS"] = rowAxis;
    launch.options["TILE_ROWS"] = rows;
    launch.options["EVEN_ROWS"] = width < lanes && problem.isEven(rowAxis);
    // Some kilobytes in flight hide the latency of memory.
    if (problem.looksUpRows() && problem.hasScatteredReads(rowAxis)) {
      launch.options["PREFETCH_ROWS"] = tunables.pick(
          "PREFETCH_ROWS", 6144 / (rowElements * problem.resultBytes), 64);
      launch.options["PREFETCH_STEP"] = problem.getLineStep(lanes);
    }
  }
  return launch;
}
