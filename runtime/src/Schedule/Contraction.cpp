//===- Contraction.cpp - Options for the contraction_*.cl files -----------===//

#include "Problem.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// How a GPU's group covers its part of the matrices.
struct Tiling {
  int64_t getSplit() const { return groupSize * perItem / (rows * columns); }
  int64_t getItemRows() const { return perItem > 16 ? 8 : 4; }
  int64_t getItemColumns() const { return perItem / getItemRows(); }
  /// What one work-item loads for each stage.
  int64_t getLoads() const { return (rows + columns) * depth / groupSize; }
  int64_t getLocalBytes() const {
    return std::max(8 * depth * (rows + columns + 8),
                    getSplit() > 1 ? 4 * groupSize * perItem : 0);
  }
  Options getOptions() const {
    return {{"TILE_ROWS", rows},
            {"TILE_COLUMNS", columns},
            {"TILE_DEPTH", depth},
            {"GROUP_SIZE", groupSize},
            {"PER_ITEM", perItem}};
  }

  int64_t rows, columns, depth, groupSize;
  /// The sums that one work-item holds.
  int64_t perItem;
  double cost = 0;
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
      batch * divideUp(rows, tileRows) * divideUp(columns, tileColumns);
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

/// Between them, these come within a few percent of the best tiling for
/// convolutions of many shapes on an H100.
static constexpr Tiling knownTilings[] = {
    {8, 8, 64, 128, 16},    {8, 64, 64, 256, 16},   {16, 8, 128, 128, 16},
    {16, 8, 128, 128, 32},  {16, 32, 64, 128, 32},  {16, 64, 32, 128, 64},
    {32, 32, 16, 128, 64},  {32, 32, 64, 256, 32},  {32, 64, 8, 64, 64},
    {32, 64, 8, 128, 32},   {32, 64, 16, 128, 64},  {32, 128, 8, 64, 64},
    {64, 32, 32, 128, 64},  {64, 128, 16, 128, 64}, {128, 32, 16, 256, 32},
    {128, 128, 16, 256, 64}};

static bool isLegal(const Tiling &tiling, const DeviceTraits &device) {
  // A driver may take a little local memory for itself.
  return tiling.groupSize <= device.maxGroupSize &&
         tiling.getLocalBytes() + 64 <= device.localMemoryBytes;
}

/// About the cycles that the busiest compute unit takes. The weights are fitted
/// to the same measurements.
static double estimateCost(const Matrices &matrices, const Tiling &tiling) {
  const Problem &problem = matrices.problem;
  auto real = [](int64_t value) { return static_cast<double>(value); };
  double perItem = real(tiling.perItem), split = real(tiling.getSplit());
  double localReads =
      1 / real(tiling.getItemRows()) + 1 / real(tiling.getItemColumns());
  // With several axes, taps have guards and must be divided.
  int64_t perColumn = problem.getAxisCount() > problem.rank + 1 ? 20 : 12;
  double perRound = real(tiling.depth) *
                    (perItem / split * (1 + 1.7 * localReads) +
                     real(15 * tiling.rows + perColumn * tiling.columns) /
                         real(tiling.groupSize));
  double rounds = real(divideUp(problem.getTaps(), tiling.depth));
  double instructions =
      rounds * (perRound + 4) + perItem * (split > 1 ? 8 + 25 / split : 17);

  int64_t groups =
      divideUp(matrices.batch * divideUp(matrices.rows, tiling.rows) *
                   divideUp(matrices.columns, tiling.columns),
               problem.getDevice().computeUnits);
  int64_t registers = tiling.perItem * 3 / 2 + 2 * tiling.getLoads() + 32;
  int64_t resident = std::min((64 << 10) / (tiling.groupSize * registers),
                              (228 << 10) / (tiling.getLocalBytes() + 1024));
  double busy = real(groups * tiling.groupSize) / 128 * instructions;
  double waiting =
      real(divideUp(groups, resident)) * (instructions + 130 * rounds);
  return std::hypot(busy, waiting);
}

/// The legal tilings, cheapest first.
static std::vector<Tiling> listTilings(const Matrices &matrices) {
  std::vector<Tiling> tilings;
  for (Tiling tiling : knownTilings) {
    tiling.cost = estimateCost(matrices, tiling);
    if (isLegal(tiling, matrices.problem.getDevice()))
      tilings.push_back(tiling);
  }
  std::sort(tilings.begin(), tilings.end(),
            [](const Tiling &a, const Tiling &b) { return a.cost < b.cost; });
  return tilings;
}

Fit clove_rt::fitContractionGroups(const Problem &problem) {
  auto fits = [&](const Tiling &tiling) {
    return isLegal(tiling, problem.getDevice());
  };
  if (problem.isCPU() ||
      std::none_of(std::begin(knownTilings), std::end(knownTilings), fits))
    return Fit::Illegal;
  return fitContraction(problem);
}

Launch clove_rt::planContractionGroups(const Problem &problem,
                                       Tunables &tunables) {
  Matrices matrices(problem);
  std::vector<Tiling> tilings = listTilings(matrices);
  std::vector<Options> choices;
  for (const Tiling &tiling : tilings)
    choices.push_back(tiling.getOptions());
  const Tiling &best = tilings[tunables.pickAmong(choices)];

  Launch launch = matrices.startLaunch(best.rows, best.columns, best.depth);
  launch.groupSize = best.groupSize;
  launch.options["VEC_SIZE"] =
      std::gcd(problem.getExtent(problem.getLastAxis()), 4);
  launch.options["ITEM_ROWS"] = best.getItemRows();
  launch.options["ITEM_COLUMNS"] = best.getItemColumns();
  auto setLoaders = [&](const std::string &side, int64_t factor, int64_t tile) {
    // Few taps for each work-item save indexing; neighbours should still read
    // neighbouring elements.
    bool runsDeep = matrices.runsDeep(factor);
    int64_t fewest = runsDeep ? 1 : std::min<int64_t>(tile, 16);
    launch.options[side + "S_RUN_DEEP"] = runsDeep;
    launch.options[side + "_LOADERS"] =
        std::max(best.groupSize / best.depth, fewest);
  };
  setLoaders("ROW", 1 - matrices.columnFactor, best.rows);
  setLoaders("COLUMN", matrices.columnFactor, best.columns);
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
  bool isFixed = problem.areConstant(0, problem.getAxisCount());
  auto getTile = [&](int64_t count, int64_t block, int64_t blocks) {
    count = isFixed ? count : ceilPowerOfTwo(count);
    return divideUp(divideUp(count, divideUp(count, block * blocks)), block) *
           block;
  };
  int64_t rows = getTile(matrices.rows, 6, tunables.pick("ROW_BLOCKS", 32, 32));
  int64_t columns =
      getTile(matrices.columns, 16, tunables.pick("COLUMN_BLOCKS", 8, 8));
  while (rows > 48 && matrices.startLaunch(rows, columns, 1).groupCount <
                          2 * problem.getDevice().computeUnits)
    rows = divideUp(rows, 12) * 6;
  // An odd depth keeps the rows of a panel out of each other's cache sets.
  int64_t depth = getTile(std::max<int64_t>(problem.getTaps(), 1), 1,
                          tunables.pick("TILE_DEPTH", 128, 128));
  return matrices.startLaunch(rows, columns, depth | 1);
}
