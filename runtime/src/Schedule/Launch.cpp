//===- Launch.cpp - What a schedule decides -------------------------------===//

#include "Launch.h"

using namespace clove_rt;

void Part::setLanes(const Problem &problem, int64_t axis, int64_t lanes) {
  options["LANE_AXIS"] = axis;
  options["LANES"] = lanes;
  options["ALWAYS_REGULAR"] = problem.isRegular(axis, lanes);
  options.emplace("VEC_SIZE", lanes);
}

void Part::setLanes(const Fold &fold) {
  options.insert({{"LANE_AXIS", fold.axis},
                  {"LANES", fold.getLanes()},
                  {"VEC_SIZE", fold.getLanes()},
                  {"LIVE_LANES", fold.rows * fold.width},
                  {"FOLDED_ROWS", fold.rows}});
}
