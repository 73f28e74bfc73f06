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
  int64_t tiles = problem.multiplyExtents(0, fold.axis) *
                  std::max<int64_t>(problem.getExtent(fold.axis) / rows, 1);
  int64_t tilesPerItem =
      floorPowerOfTwo(tileElements / (problem.getPoints() / tiles));

  Launch launch;
  launch.groupCount = divideUp(tiles, tilesPerItem);
  launch.options = {{"TILE_ROWS", rows}, {"TILES_PER_ITEM", tilesPerItem}};
  launch.setLanes(fold);
  return launch;
}
