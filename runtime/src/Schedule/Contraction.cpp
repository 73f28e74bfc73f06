//===- Contraction.cpp - Options for the contraction_*.cl files -----------===//

#include "Problem.h"

#include <algorithm>

using namespace clove_rt;

namespace {
/// A contraction seen as a batch of matrix products.
struct Matrices {
  explicit Matrices(const Problem &problem);

  /// Whether `factor` is read contiguously along the taps.
  bool runsDeep(int64_t factor) const;
  Launch startLaunch(int64_t tileRows, int64_t tileColumns,
                     int64_t tileDepth) const;

  const Problem &problem;
  int64_t columnFactor;
  int64_t rowAxes = 0, columnAxes = 0;
  int64_t batch = 1, rows = 1, columns = 1;
};

struct Tiling {
  int64_t rows, columns, itemRows, itemColumns;
};
} // namespace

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

bool Matrices::runsDeep(int64_t factor) const {
  const Problem::Read *largest = nullptr;
  for (const Problem::Read &read : problem.reads)
    if ((read.factors >> factor & 1) &&
        (!largest || problem.tensorElements[read.tensor] >
                         problem.tensorElements[largest->tensor]))
      largest = &read;
  if (!largest || largest->strides.back() != 1)
    return false;
  // A convolution in NCHW is contiguous both ways, but for longer along a row.
  int64_t axes = factor == columnFactor ? columnAxes : rowAxes;
  for (int64_t axis = 0; axis < problem.rank; ++axis)
    if ((axes >> axis & 1) && largest->strides[axis] <= 2)
      return false;
  return true;
}

Launch Matrices::startLaunch(int64_t tileRows, int64_t tileColumns,
                             int64_t tileDepth) const {
  Launch launch;
  launch.sharedFile = "contraction";
  launch.groupCount =
      batch * ceilDiv(rows, tileRows) * ceilDiv(columns, tileColumns);
  launch.options = {{"COLUMN_FACTOR", columnFactor}, {"ROW_AXES", rowAxes},
                    {"COLUMN_AXES", columnAxes},     {"TILE_ROWS", tileRows},
                    {"TILE_COLUMNS", tileColumns},   {"TILE_DEPTH", tileDepth}};
  launch.setLanes(problem, problem.getLastAxis(), 1);
  return launch;
}

static Fit fitContraction(const Problem &problem) {
  int64_t factors = problem.axes[problem.getLastAxis()].factors;
  if ((factors != 1 && factors != 2) || problem.getAxisCount() > 30)
    return Fit::Illegal;
  // With few rows or columns, nothing that is staged would be used again.
  Matrices matrices(problem);
  return matrices.rows >= 4 && matrices.columns >= 4 ? Fit::Preferred
                                                     : Fit::Legal;
}

//===----------------------------------------------------------------------===//
// GPUs
//===----------------------------------------------------------------------===//

static constexpr int64_t groupSize = 256;

/// Larger tiles give each work-item more results, and so more reuse.
static Tiling getTiling(int64_t rows, int64_t columns) {
  int64_t perItem = rows * columns / groupSize;
  return {rows, columns, perItem >= 16 ? 8 : 4, perItem >= 64 ? 8 : 4};
}

/// The instructions for each tap on the busiest compute unit.
static double estimateCost(const Matrices &matrices, const Tiling &tiling) {
  int64_t units = matrices.problem.getDevice().computeUnits;
  int64_t groups = matrices.batch * ceilDiv(matrices.rows, tiling.rows) *
                   ceilDiv(matrices.columns, tiling.columns);
  double localReads = 2.0 / static_cast<double>(tiling.itemRows) +
                      2.0 / static_cast<double>(tiling.itemColumns);
  double products = static_cast<double>(tiling.rows * tiling.columns);
  auto loads = static_cast<double>(8 * tiling.rows + 14 * tiling.columns);
  // A unit with a single group has nothing to do while that one waits.
  double rounds = static_cast<double>(ceilDiv(groups, units)) + 0.4;
  return rounds * (products * (1 + localReads) + loads);
}

Fit clove_rt::fitContractionGroups(const Problem &problem) {
  const DeviceTraits &device = problem.getDevice();
  if (problem.isCPU() || device.maxGroupSize < groupSize ||
      device.localMemoryBytes < 32 << 10)
    return Fit::Illegal;
  return fitContraction(problem);
}

Launch clove_rt::planContractionGroups(const Problem &problem,
                                       Tunables &tunables) {
  Matrices matrices(problem);
  Tiling best = getTiling(16, 16);
  for (int64_t rows = 16; rows <= 128; rows *= 2)
    for (int64_t columns = 16; columns <= 128; columns *= 2)
      if (Tiling tiling = getTiling(rows, columns);
          estimateCost(matrices, tiling) < estimateCost(matrices, best))
        best = tiling;
  best = getTiling(
      std::max<int64_t>(tunables.pick("TILE_ROWS", best.rows, 128), 16),
      std::max<int64_t>(tunables.pick("TILE_COLUMNS", best.columns, 128), 16));

  // Every work-item loads at least one element, and sums at least one tap.
  int64_t split =
      groupSize * best.itemRows * best.itemColumns / (best.rows * best.columns);
  int64_t shallowest = std::max(
      {split, groupSize / std::min(best.rows, best.columns), int64_t{8}});
  int64_t deepest =
      floorPowerOfTwo((32 << 10) / (8 * (best.rows + best.columns + 8)));
  int64_t depth = std::min(8 * split, ceilPowerOfTwo(problem.getTaps()));
  depth = std::max(tunables.pick("TILE_DEPTH", depth, deepest), shallowest);

  Launch launch = matrices.startLaunch(best.rows, best.columns, depth);
  launch.groupSize = groupSize;
  int64_t vector = 4;
  while (problem.getExtent(problem.getLastAxis()) % vector != 0)
    vector /= 2;
  launch.options["VEC_SIZE"] = vector;
  launch.options.insert(
      {{"ITEM_ROWS", best.itemRows},
       {"ITEM_COLUMNS", best.itemColumns},
       {"ROWS_RUN_DEEP", matrices.runsDeep(1 - matrices.columnFactor)},
       {"COLUMNS_RUN_DEEP", matrices.runsDeep(matrices.columnFactor)}});
  return launch;
}

//===----------------------------------------------------------------------===//
// CPUs
//===----------------------------------------------------------------------===//

Fit clove_rt::fitContractionPanels(const Problem &problem) {
  return problem.isCPU() ? fitContraction(problem) : Fit::Illegal;
}

Launch clove_rt::planContractionPanels(const Problem &problem,
                                       Tunables &tunables) {
  Matrices matrices(problem);
  // Splits `count` into even tiles of up to `blocks` blocks of `block`.
  auto getTile = [](int64_t count, int64_t block, int64_t blocks) {
    return ceilDiv(ceilDiv(count, ceilDiv(count, block * blocks)), block) *
           block;
  };
  int64_t rows = getTile(matrices.rows, 6, tunables.pick("ROW_BLOCKS", 32, 32));
  int64_t columns =
      getTile(matrices.columns, 16, tunables.pick("COLUMN_BLOCKS", 8, 8));
  while (rows > 48 && matrices.startLaunch(rows, columns, 1).groupCount <
                          2 * problem.getDevice().computeUnits)
    rows = ceilDiv(rows, 12) * 6;
  // An odd depth keeps the rows of a panel out of each other's cache sets.
  int64_t depth = getTile(std::max<int64_t>(problem.getTaps(), 1), 1,
                          tunables.pick("TILE_DEPTH", 128, 128));
  return matrices.startLaunch(rows, columns, depth | 1);
}
