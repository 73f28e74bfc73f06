//===- Launch.cpp - What a schedule decides -------------------------------===//

#include "Launch.h"

#include <algorithm>

using namespace clove_rt;

void Part::setLanes(const Problem &problem, int64_t axis, int64_t lanes) {
  options["LANE_AXIS"] = axis;
  options["LANES"] = lanes;
  options["ALWAYS_REGULAR"] = problem.isRegular(axis, lanes);
  options.emplace("VEC_SIZE", lanes);
}

int64_t Part::pickOverlappingLanes(const Problem &problem, int64_t axis,
                                   int64_t enough, Tunables &tunables) {
  int64_t regular = problem.getLanes(axis),
          most = problem.getOverlappingLanes(axis);
  int64_t lanes = tunables.pick(
      "LANES", std::min(most > regular ? 4 : regular, enough), most);
  setLanes(problem, axis, lanes);
  options["STRADDLES"] = lanes > regular;
  return lanes;
}

void Part::setLanes(const Fold &fold) {
  options.insert({{"LANE_AXIS", fold.axis},
                  {"LANES", fold.getLanes()},
                  {"VEC_SIZE", fold.getLanes()},
                  {"LIVE_LANES", fold.rows * fold.width},
                  {"FOLDED_ROWS", fold.rows}});
}

void Launch::setTiles(const Problem &problem, const std::vector<int64_t> &tiles,
                      int64_t itemElements) {
  int64_t count = 1, walkedAxis = 0;
  for (int64_t axis = 0; axis < std::ssize(tiles); ++axis) {
    count *= tiles[axis];
    if (tiles[axis] > 1)
      walkedAxis = axis;
  }
  int64_t tilesPerItem = floorPowerOfTwo(
      itemElements / std::max<int64_t>(problem.getPoints() / count, 1));
  options["WALKED_AXIS"] = walkedAxis;
  options["TILES_PER_ITEM"] = tilesPerItem;
  groupCount = divideUp(count, tilesPerItem);
}
