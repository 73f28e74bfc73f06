//===- MapFolded.cpp - Options for map_folded.cl --------------------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

Fit clove_rt::fitMapFolded(const Problem &problem) {
  return problem.findFold() && problem.getTaps() <= maxSerialTaps
             ? Fit::Preferred
             : Fit::Illegal;
}

Launch clove_rt::planMapFolded(const Problem &problem, Tunables &tunables) {
  Fold fold = *problem.findFold();
  int64_t tileElements = tunables.pick(
      "TILE_ELEMENTS", cpuItemBytes / problem.resultBytes, 1 << 20);
  int64_t rows = divideUp(tileElements, fold.getLanes()) * fold.rows;
  std::vector<int64_t> tiles = problem.getExtents(fold.axis + 1);
  tiles.back() = std::max<int64_t>(tiles.back() / rows, 1);

  Launch launch;
  launch.options["TILE_ROWS"] = rows;
  launch.setTiles(problem, tiles, tileElements);
  launch.setLanes(fold);
  return launch;
}
