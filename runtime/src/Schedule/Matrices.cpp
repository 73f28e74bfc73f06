//===- Matrices.cpp - A contraction as matrix products --------------------===//

#include "Matrices.h"

using namespace clove_rt;

Fit Matrices::fit(const Problem &problem) {
  int64_t factors = problem.axes[problem.getLastAxis()].factors;
  if ((factors != 1 && factors != 2) || problem.getAxisCount() > 30)
    return Fit::Illegal;
  // With few rows or columns, nothing that is staged would be used again.
  Matrices matrices(problem);
  return matrices.rows >= 4 && matrices.columns >= 4 ? Fit::Preferred
                                                     : Fit::Legal;
}

Matrices::Matrices(const Problem &problem)
    : problem(problem),
      columnFactor(problem.axes[problem.getLastAxis()].factors == 2) {
  for (int64_t axis = 0; axis < problem.rank; ++axis) {
    int64_t factors = problem.axes[axis].factors;
    if (factors == 1 << columnFactor) {
      columnAxes |= 1 << axis;
      columns *= problem.getExtent(axis);
    } else if (factors == 2 >> columnFactor) {
      rowAxes |= 1 << axis;
      rows *= problem.getExtent(axis);
    } else {
      batch *= problem.getExtent(axis);
    }
  }
}

Launch Matrices::startLaunch(int64_t tileRows, int64_t tileColumns,
                             int64_t tileDepth) const {
  Launch launch;
  launch.sharedFile = "contraction";
  launch.groupCount = countTiles(tileRows, tileColumns);
  launch.options = {{"COLUMN_FACTOR", columnFactor}, {"ROW_AXES", rowAxes},
                    {"COLUMN_AXES", columnAxes},     {"TILE_ROWS", tileRows},
                    {"TILE_COLUMNS", tileColumns},   {"TILE_DEPTH", tileDepth}};
  return launch;
}
