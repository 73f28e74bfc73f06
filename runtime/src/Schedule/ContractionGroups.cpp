//===- ContractionGroups.cpp - Options for contraction_groups.cl ----------===//

#include "Matrices.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace clove_rt;

namespace {
/// How a group covers its part of the matrices.
struct Tiling {
  int64_t getSplit() const { return groupSize * perItem / (rows * columns); }
  int64_t getItemRows() const { return perItem > 16 ? 8 : 4; }
  int64_t getItemColumns() const { return perItem / getItemRows(); }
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
};

/// How contraction_factor.cl loads one factor.
struct Loader {
  int64_t factor, lineAxes, lines;
  bool runsDeep;
  int64_t laneAxis, lanes, loaders;
  /// How often one work-item loads in a round.
  int64_t loads;
};

/// A tiling applied to one contraction.
class Layout {
public:
  Layout(const Matrices &matrices, const Tiling &tiling, int64_t innerBegin,
         int64_t innerEnd);

  double estimateCost() const;
  Launch getLaunch() const;

private:
  bool runsDeep(int64_t factor, int64_t lineAxes) const;
  Loader getLoader(int64_t factor, int64_t lineAxes, int64_t lines) const;
  bool dividesTaps() const { return innerEnd - innerBegin > 1; }

  const Matrices &matrices;
  const Problem &problem;
  Tiling tiling;
  /// The axes along which the taps of one tile differ.
  int64_t innerBegin, innerEnd;
  Loader rows, columns;
};
} // namespace

Layout::Layout(const Matrices &matrices, const Tiling &preferred,
               int64_t innerBegin, int64_t innerEnd)
    : matrices(matrices), problem(matrices.problem), tiling(preferred),
      innerBegin(innerBegin), innerEnd(innerEnd) {
  int64_t taps = problem.multiplyExtents(innerBegin, innerEnd);
  if (problem.areConstant(innerBegin, innerEnd) && taps > 0 &&
      taps < tiling.depth)
    tiling.depth = divideUp(taps, tiling.getSplit()) * tiling.getSplit();
  rows = getLoader(1 - matrices.columnFactor, matrices.rowAxes, tiling.rows);
  columns =
      getLoader(matrices.columnFactor, matrices.columnAxes, tiling.columns);
}

/// Whether `factor` is read contiguously along the taps of a tile.
bool Layout::runsDeep(int64_t factor, int64_t lineAxes) const {
  const Problem::Read *largest = nullptr;
  for (const Problem::Read &read : problem.reads)
    if ((read.factors >> factor & 1) &&
        (!largest || problem.tensorElements[read.tensor] >
                         problem.tensorElements[largest->tensor]))
      largest = &read;
  if (!largest)
    return false;
  // A convolution in NCHW is contiguous both ways, but for longer along a row.
  int64_t perLine = INT64_MAX;
  for (int64_t axis = 0; axis < problem.rank; ++axis)
    if (lineAxes >> axis & 1)
      perLine = std::min(perLine, std::abs(largest->strides[axis]));
  return perLine > 2 && std::abs(largest->strides[innerEnd - 1]) < perLine;
}

Loader Layout::getLoader(int64_t factor, int64_t lineAxes,
                         int64_t lines) const {
  bool isDeep = runsDeep(factor, lineAxes);
  int64_t axis = innerEnd - 1;
  if (!isDeep)
    for (axis = problem.getLastAxis(); axis > 0 && !(lineAxes >> axis & 1);)
      --axis;
  int64_t lanes = 4;
  if (!problem.axes[axis].hasLanes || !(isDeep || lineAxes)) {
    axis = problem.getLastAxis();
    lanes = 1;
  }
  // Wide loads must still leave something for each work-item.
  while (lanes > 1 && (!problem.isRegular(axis, lanes) ||
                       (isDeep && tiling.depth % lanes != 0) ||
                       lines * tiling.depth < lanes * tiling.groupSize / 2))
    lanes /= 2;

  // Neighbours should read neighbouring elements. Beyond that, a work-item
  // takes few taps if each needs a division, and else few lines.
  int64_t taps = isDeep ? tiling.depth / lanes : tiling.depth;
  int64_t slots = isDeep ? lines : lines / lanes;
  int64_t loaders = tiling.groupSize / ceilPowerOfTwo(taps);
  if (!isDeep)
    loaders = std::max(loaders, dividesTaps() ? 32 : tiling.groupSize);
  loaders = std::clamp<int64_t>(loaders, 1, std::min(slots, tiling.groupSize));
  int64_t loads = divideUp(taps, tiling.groupSize / loaders) * slots / loaders;
  return {factor, lineAxes, lines, isDeep, axis, lanes, loaders, loads};
}

/// About the cycles that the busiest compute unit takes. The weights are fitted
/// to the same measurements as the tilings.
double Layout::estimateCost() const {
  auto real = [](int64_t value) { return static_cast<double>(value); };
  double perItem = real(tiling.perItem), split = real(tiling.getSplit());
  double localReads =
      1 / real(tiling.getItemRows()) + 1 / real(tiling.getItemColumns());
  double perRound = real(tiling.depth) * perItem / split * (1 + localReads / 2);
  int64_t registers = tiling.perItem * 3 / 2 + 32;
  for (const Loader &loader : {rows, columns}) {
    perRound += real(loader.loads * (loader.lanes + (dividesTaps() ? 43 : 18)));
    registers += loader.loads * (loader.lanes + 1);
  }
  double rounds = real(
      problem.multiplyExtents(problem.rank, innerBegin) *
      divideUp(problem.multiplyExtents(innerBegin, innerEnd), tiling.depth) *
      problem.multiplyExtents(innerEnd, problem.getAxisCount()));
  double instructions =
      rounds * (perRound + 26) + perItem * (split > 1 ? 20 : 47);

  int64_t groups = divideUp(matrices.countTiles(tiling.rows, tiling.columns),
                            problem.getDevice().computeUnits);
  int64_t resident =
      std::clamp<int64_t>((64 << 10) / (tiling.groupSize * registers), 1,
                          (228 << 10) / (tiling.getLocalBytes() + 1024));
  double busy = real(groups * tiling.groupSize) / 128 * instructions;
  double waiting = 0.8 * real(divideUp(groups, resident)) * instructions;
  return std::hypot(busy, waiting);
}

Launch Layout::getLaunch() const {
  Launch launch =
      matrices.startLaunch(tiling.rows, tiling.columns, tiling.depth);
  launch.groupSize = tiling.groupSize;
  launch.options["INNER_TAP_AXES"] = (1 << innerEnd) - (1 << innerBegin);
  launch.partFile = "contraction_factor";
  for (const Loader &loader : {rows, columns}) {
    Part part = launch;
    part.options.insert({{"FACTOR", loader.factor},
                         {"LINE_AXES", loader.lineAxes},
                         {"TILE_LINES", loader.lines},
                         {"RUNS_DEEP", loader.runsDeep},
                         {"LOADERS", loader.loaders}});
    part.setLanes(problem, loader.laneAxis, loader.lanes);
    launch.parts.push_back(std::move(part));
  }
  launch.options.insert({{"ROW_PART", 1},
                         {"COLUMN_PART", 2},
                         {"ITEM_ROWS", tiling.getItemRows()},
                         {"ITEM_COLUMNS", tiling.getItemColumns()}});
  int64_t last = problem.getLastAxis();
  launch.setLanes(problem, last, std::gcd(problem.getExtent(last), 4));
  return launch;
}

/// The cheapest way to take the taps: along one axis at a time, or along all.
static Layout layOut(const Matrices &matrices, const Tiling &tiling) {
  int64_t rank = matrices.problem.rank, end = matrices.problem.getAxisCount();
  std::optional<Layout> best(std::in_place, matrices, tiling, rank, end);
  for (int64_t axis = rank; axis < end; ++axis)
    if (Layout layout(matrices, tiling, axis, axis + 1);
        layout.estimateCost() < best->estimateCost())
      best.emplace(layout);
  return *best;
}

/// Between them, these come within a few percent of the best tiling for
/// convolutions of many shapes on an H100.
static constexpr Tiling knownTilings[] = {
    {8, 32, 32, 64, 16},    {16, 16, 128, 256, 32}, {16, 32, 64, 128, 16},
    {32, 8, 64, 128, 32},   {32, 16, 64, 128, 32},  {32, 16, 64, 256, 16},
    {32, 32, 32, 128, 64},  {32, 64, 8, 64, 32},    {32, 128, 16, 128, 32},
    {64, 16, 64, 256, 32},  {64, 32, 8, 64, 32},    {64, 32, 16, 128, 64},
    {64, 128, 16, 128, 64}, {128, 32, 16, 128, 64}, {128, 64, 16, 128, 64}};

static bool isLegal(const Tiling &tiling, const DeviceTraits &device) {
  // A driver may take a little local memory for itself.
  return tiling.groupSize <= device.maxGroupSize &&
         tiling.getLocalBytes() + 64 <= device.localMemoryBytes;
}

/// The legal tilings, cheapest first.
static std::vector<Tiling> listTilings(const Matrices &matrices) {
  std::multimap<double, Tiling> byCost;
  for (const Tiling &tiling : knownTilings)
    if (isLegal(tiling, matrices.problem.getDevice()))
      byCost.emplace(layOut(matrices, tiling).estimateCost(), tiling);
  std::vector<Tiling> tilings;
  for (const auto &[cost, tiling] : byCost)
    tilings.push_back(tiling);
  return tilings;
}

Fit clove_rt::fitContractionGroups(const Problem &problem) {
  bool hasTiling = std::ranges::any_of(knownTilings, [&](const Tiling &tiling) {
    return isLegal(tiling, problem.getDevice());
  });
  return !problem.isCPU() && hasTiling ? Matrices::fit(problem) : Fit::Illegal;
}

Launch clove_rt::planContractionGroups(const Problem &problem,
                                       Tunables &tunables) {
  Matrices matrices(problem);
  std::vector<Tiling> tilings = listTilings(matrices);
  std::vector<Options> choices;
  for (const Tiling &tiling : tilings)
    choices.push_back(tiling.getOptions());
  return layOut(matrices, tilings[tunables.pickAmong(choices)]).getLaunch();
}
