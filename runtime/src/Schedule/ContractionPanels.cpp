//===- ContractionPanels.cpp - Options for contraction_panels.cl ----------===//

#include "Matrices.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <numeric>

using namespace clove_rt;

Fit clove_rt::fitContractionPanels(const Problem &problem) {
  return problem.isCPU() ? Matrices::fit(problem) : Fit::Illegal;
}

static int64_t getInnermost(int64_t axes) {
  return std::bit_width<uint64_t>(axes) - 1;
}

/// Whether `factor` can be read as vectors along the innermost of `axes`.
static bool isContiguous(const Problem &problem, int64_t factor, int64_t axes) {
  return axes && problem.axes[getInnermost(axes)].hasLanes &&
         std::ranges::all_of(problem.reads, [&](const Problem::Read &read) {
           return !(read.factors >> factor & 1) ||
                  std::abs(read.strides[getInnermost(axes)]) <= 1;
         });
}

/// Whether to prefetch `factor`, of which each element serves `uses` products.
/// A panel takes short runs of it, which no hardware foresees.
static bool pickWarming(const Problem &problem, int64_t factor, int64_t axes,
                        int64_t uses, Tunables &tunables) {
  if (!isContiguous(problem, factor, axes) || problem.hasLookups())
    return false;
  int64_t bytes = 0;
  for (const Problem::Read &read : problem.reads)
    if (read.factors >> factor & 1)
      bytes += problem.tensorElements[read.tensor] * read.elementBytes;
  bool pays =
      bytes >= 2 << 20 && uses <= 512 && problem.isEven(getInnermost(axes));
  return tunables.pickFlag("WARMS_" + std::to_string(factor), pays);
}

static Part planPanel(const Problem &problem, Part part, int64_t factor,
                      int64_t lineAxes, int64_t runAxes) {
  int64_t axis = getInnermost(runAxes);
  int64_t live = problem.isConstant(axis)
                     ? std::clamp<int64_t>(problem.getExtent(axis), 1, 16)
                     : 1;
  // Many short runs make finding each one's place the larger cost.
  bool linesAreTaps = axis < problem.rank;
  bool linesInside =
      runAxes != 1 << axis &&
      (linesAreTaps || (lineAxes && problem.getExtent(axis) < 32 &&
                        problem.getExtent(getInnermost(lineAxes)) >= 12));
  part.options.insert(
      {{"FACTOR", factor},
       {"LINE_AXES", lineAxes},
       {"RUN_AXES", runAxes},
       {"LIVE_LANES", live},
       {"LINES_INSIDE", linesInside},
       {"FIRST_TAP_INSIDE",
        linesInside && linesAreTaps && problem.getExtent(problem.rank) >= 4}});
  part.setLanes(problem, axis, ceilPowerOfTwo(live));
  return part;
}

namespace {
struct Rectangle {
  int64_t rows, columns;
};
} // namespace

/// Of the blocks that fill sixteen registers of 256 bits, the one that reaches
/// least past `whole`. Six rows need the fewest loads for their products.
static Rectangle pickBlock(Rectangle whole, Tunables &tunables) {
  Rectangle blocks[] = {{6, 16}, {4, 24}, {5, 16}};
  auto getCost = [&](Rectangle block) {
    return static_cast<double>(roundUp(whole.rows, block.rows)) *
           static_cast<double>(roundUp(whole.columns, block.columns)) *
           (block.rows == 6 ? 1 : 1.03);
  };
  for (Rectangle &block : blocks)
    if (getCost(block) < getCost(blocks[0]))
      std::swap(block, blocks[0]);
  std::vector<Options> choices;
  for (Rectangle block : blocks)
    choices.push_back({{"BLOCK_ROWS", block.rows}});
  return blocks[tunables.pickAmong(choices)];
}

/// The even tile of whole blocks, up to `largest`, with which the cores end
/// first. `batch` is the number of matrices.
static Rectangle pickTile(Rectangle whole, Rectangle block, Rectangle largest,
                          int64_t batch, int64_t cores) {
  // Packing one factor takes as long as this many products.
  constexpr int64_t packingCost = 12;
  Rectangle best = block;
  double leastTime = INFINITY;
  int64_t down = divideUp(whole.rows, largest.rows);
  int64_t across = divideUp(whole.columns, largest.columns);
  for (int64_t i = down; i <= down + cores; ++i) {
    for (int64_t j = across; j <= across + cores; ++j) {
      Rectangle tile = {roundUp(divideUp(whole.rows, i), block.rows),
                        roundUp(divideUp(whole.columns, j), block.columns)};
      int64_t tiles = batch * divideUp(whole.rows, tile.rows) *
                      divideUp(whole.columns, tile.columns);
      double time =
          static_cast<double>(divideUp(tiles, cores)) *
          static_cast<double>(tile.rows * tile.columns +
                              packingCost * (tile.rows + tile.columns));
      if (time < leastTime) {
        best = tile;
        leastTime = time;
      }
    }
  }
  return best;
}

/// The most lanes that no run of a tile's columns is too short for.
static int64_t getFinishLanes(const Problem &problem, const Matrices &matrices,
                              int64_t tileColumns) {
  int64_t axis = problem.getLastAxis(), width = problem.getExtent(axis);
  if (!problem.isConstant(axis))
    return 1;
  int64_t shortest = matrices.columnAxes == 1 << axis
                         ? (width - 1) % tileColumns + 1
                         : std::gcd(width, tileColumns);
  return std::min(floorPowerOfTwo(shortest), problem.getLanes(axis));
}

/// The points of `axes`, with each extent that is not constant rounded up.
static int64_t countRoughly(const Problem &problem, int64_t axes) {
  int64_t count = 1;
  for (int64_t axis = 0; axis < problem.getAxisCount(); ++axis) {
    int64_t extent = std::max<int64_t>(problem.getExtent(axis), 1);
    if (axes >> axis & 1)
      count *= problem.isConstant(axis) ? extent : ceilPowerOfTwo(extent);
  }
  return count;
}

Launch clove_rt::planContractionPanels(const Problem &problem,
                                       Tunables &tunables) {
  Matrices matrices(problem);
  int64_t windowAxes = (1 << problem.rank) - 1;
  int64_t tapAxes = (1 << problem.getAxisCount()) - 1 - windowAxes;
  int64_t wordTaps = problem.hasShortFactors ? 2 : 1;
  int64_t taps = countRoughly(problem, tapAxes);
  int64_t words =
      tunables.pick("TILE_DEPTH", taps <= 256 * wordTaps ? 256 : 128, 256);
  int64_t depth = divideUp(taps, divideUp(taps, wordTaps * words));
  bool isShallow = problem.areConstant(problem.rank, problem.getAxisCount()) &&
                   taps <= depth;

  Rectangle whole = {countRoughly(problem, matrices.rowAxes),
                     countRoughly(problem, matrices.columnAxes)};
  Rectangle block = pickBlock(whole, tunables);
  // Only the sums of a deep tile outlive their band.
  int64_t rowBlocks = isShallow ? 128 : 32;
  Rectangle largest = {
      block.rows * tunables.pick("ROW_BLOCKS", rowBlocks, rowBlocks),
      roundUp(16 * tunables.pick("COLUMN_BLOCKS", 8, 8), block.columns)};
  // Smaller tiles keep all cores busy where the counts are too high.
  int64_t cores = problem.getDevice().computeUnits *
                  (problem.areConstant(0, problem.rank) ? 1 : 4);
  Rectangle tile =
      pickTile(whole, block, largest,
               countRoughly(problem, windowAxes - matrices.rowAxes -
                                         matrices.columnAxes),
               cores);
  Launch launch = matrices.startLaunch(tile.rows, tile.columns, depth);

  int64_t rowFactor = 1 - matrices.columnFactor;
  bool rowsRunDeep = !isContiguous(problem, rowFactor, matrices.rowAxes);
  int64_t bandBlocks = tunables.pick("BAND_BLOCKS", rowsRunDeep ? 2 : 8, 32);
  launch.options["WORD_TAPS"] = wordTaps;
  launch.partFile = "contraction_panel";
  launch.parts = {
      rowsRunDeep
          ? planPanel(problem, launch, rowFactor, matrices.rowAxes, tapAxes)
          : planPanel(problem, launch, rowFactor, tapAxes, matrices.rowAxes),
      planPanel(problem, launch, matrices.columnFactor, tapAxes,
                matrices.columnAxes)};
  launch.options.insert(
      {{"ROW_PART", 1},
       {"COLUMN_PART", 2},
       {"ROWS_RUN_DEEP", rowsRunDeep},
       {"IS_SHALLOW", isShallow},
       {"WARMS_ROWS", pickWarming(problem, rowFactor, matrices.rowAxes,
                                  whole.columns, tunables)},
       {"WARMS_COLUMNS",
        !isShallow && pickWarming(problem, matrices.columnFactor,
                                  matrices.columnAxes, whole.rows, tunables)},
       {"BAND_ROWS", std::min(block.rows * bandBlocks, tile.rows)},
       {"BLOCK_ROWS", block.rows},
       {"BLOCK_COLUMNS", block.columns}});
  launch.setLanes(problem, problem.getLastAxis(),
                  getFinishLanes(problem, matrices, tile.columns));
  return launch;
}
