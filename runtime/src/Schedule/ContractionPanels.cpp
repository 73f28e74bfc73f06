//===- ContractionPanels.cpp - Options for contraction_panels.cl ----------===//

#include "Matrices.h"

#include <algorithm>
#include <cstdlib>

using namespace clove_rt;

Fit clove_rt::fitContractionPanels(const Problem &problem) {
  return problem.isCPU() ? Matrices::fit(problem) : Fit::Illegal;
}

static int64_t getInnermost(int64_t axes) { return 63 - __builtin_clzll(axes); }

/// Whether `factor` can be read as vectors along the innermost of `axes`.
static bool isContiguous(const Problem &problem, int64_t factor, int64_t axes) {
  return axes && problem.axes[getInnermost(axes)].hasLanes &&
         std::all_of(problem.reads.begin(), problem.reads.end(),
                     [&](const Problem::Read &read) {
                       return !(read.factors >> factor & 1) ||
                              std::abs(read.strides[getInnermost(axes)]) <= 1;
                     });
}

static Part planPanel(const Problem &problem, Part part, int64_t factor,
                      int64_t lineAxes, int64_t runAxes) {
  int64_t axis = getInnermost(runAxes);
  int64_t live = problem.isConstant(axis)
                     ? std::clamp<int64_t>(problem.getExtent(axis), 1, 16)
                     : 1;
  part.options.insert({{"FACTOR", factor},
                       {"LINE_AXES", lineAxes},
                       {"RUN_AXES", runAxes},
                       {"LIVE_LANES", live}});
  part.setLanes(problem, axis, ceilPowerOfTwo(live));
  return part;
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
  int64_t depth = getTile(std::max<int64_t>(problem.getTaps(), 1), 1,
                          tunables.pick("TILE_DEPTH", 128, 128));
  Launch launch = matrices.startLaunch(rows, columns, depth);

  int64_t rowFactor = 1 - matrices.columnFactor;
  int64_t taps = (1 << problem.getAxisCount()) - (1 << problem.rank);
  bool rowsRunDeep = !isContiguous(problem, rowFactor, matrices.rowAxes);
  launch.partFile = "contraction_panel";
  launch.parts = {
      rowsRunDeep
          ? planPanel(problem, launch, rowFactor, matrices.rowAxes, taps)
          : planPanel(problem, launch, rowFactor, taps, matrices.rowAxes),
      planPanel(problem, launch, matrices.columnFactor, taps,
                matrices.columnAxes)};
  launch.options.insert(
      {{"ROW_PART", 1}, {"COLUMN_PART", 2}, {"ROWS_RUN_DEEP", rowsRunDeep}});
  launch.setLanes(problem, problem.getLastAxis(), 1);
  return launch;
}
