//===- ContractionPanels.cpp - Options for contraction_panels.cl ----------===//

#include "Matrices.h"

#include <algorithm>

using namespace clove_rt;

Fit clove_rt::fitContractionPanels(const Problem &problem) {
  return problem.isCPU() ? Matrices::fit(problem) : Fit::Illegal;
}

Launch clove_rt::planContractionPanels(const Problem &problem,
                                       Tunables &tunables) {
  Matrices matrices(problem);
  // Splits `count` into even tiles of up to `blocks` blocks of `block`.
  bool isFixed = problem.areConstant(0, problem.getAxisCount());
  auto getTile = [&](int64_t count, int64_t block, int64_t blocks) {
    count = isFixed ? count : ceilPowerOfTwo(count);
    return divideUp(divideUp(count, divideUp(count, block * blocks)), block) *
           block;
  };
  int64_t rows = getTile(matrices.rows, 6, tunables.pick("ROW_BLOCKS", 32, 32));
  int64_t columns =
      getTile(matrices.columns, 16, tunables.pick("COLUMN_BLOCKS", 8, 8));
  while (rows > 48 && matrices.countTiles(rows, columns) <
                          2 * problem.getDevice().computeUnits)
    rows = divideUp(rows, 12) * 6;
  // An odd depth keeps the rows of a panel out of each other's cache sets.
  int64_t depth = getTile(std::max<int64_t>(problem.getTaps(), 1), 1,
                          tunables.pick("TILE_DEPTH", 128, 128));
  Launch launch = matrices.startLaunch(rows, columns, depth | 1);
  launch.setLanes(problem, problem.getLastAxis(), 1);
  return launch;
}
