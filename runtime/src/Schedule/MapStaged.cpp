//===- MapStaged.cpp - Options for map_staged.cl --------------------------===//

#include "Planners.h"

#include <algorithm>
#include <numeric>

using namespace clove_rt;

/// Reads of this many bytes in a row use whole cache lines.
static constexpr int64_t lineBytes = 128;
/// Beyond this, sharing taps matters more than the order of stores.
static constexpr int64_t maxTaps = 32;
/// More than this would leave room for few groups in a compute unit.
static constexpr int64_t maxStageBytes = 24 << 10;

using Sizes = std::vector<int64_t>;

static int64_t multiply(const Sizes &sizes, int64_t begin, int64_t end) {
  return std::accumulate(sizes.begin() + begin, sizes.begin() + end, int64_t{1},
                         std::multiplies<>());
}

/// The window's axes, from the one that moves the main read least.
static Sizes getReadOrder(const Problem &problem) {
  // The work-items that share a looked-up row must be neighbours.
  bool keepsOrder = problem.looksUpRows();
  auto getStride = [&](int64_t axis) {
    int64_t stride = problem.getStride(axis);
    return stride && problem.getExtent(axis) > 1 && !keepsOrder ? stride
                                                                : INT64_MAX;
  };
  Sizes order;
  for (int64_t axis = problem.getLastAxis(); axis >= 0; --axis) {
    auto isFurther = [&](int64_t other) {
      return getStride(other) > getStride(axis);
    };
    order.insert(std::ranges::find_if(order, isFurther), axis);
  }
  return order;
}

namespace {
/// The sides of a tile, and where it lies in local memory.
struct Tile {
  /// About the smallest tile that has runs of these lengths.
  Tile(const Problem &problem, const Sizes &readOrder, int64_t lanes,
       int64_t readRun, int64_t resultRun);

  void cover(const Problem &problem, const Sizes &order, int64_t elements);
  void layOut(const Problem &problem, int64_t laneAxis);
  int64_t getRun() const { return multiply(sides, runAxis, sides.size()); }

  Sizes sides, pitches;
  int64_t runAxis, stageSize = 1;
  bool runsAreAligned = true;
};
} // namespace

Tile::Tile(const Problem &problem, const Sizes &readOrder, int64_t lanes,
           int64_t readRun, int64_t resultRun)
    : sides(problem.rank, 1), pitches(problem.rank),
      runAxis(problem.getLastAxis()) {
  Sizes resultOrder(problem.rank);
  std::iota(resultOrder.rbegin(), resultOrder.rend(), 0);
  cover(problem, readOrder, readRun);
  cover(problem, resultOrder, resultRun);
  for (auto [axis, unit] : {std::pair(runAxis, problem.getWordElements()),
                            std::pair(readOrder.front(), lanes)})
    sides[axis] =
        std::min(divideUp(sides[axis], unit) * unit, problem.getExtent(axis));
  layOut(problem, readOrder.front());
}

/// Grows the tile until it holds about `elements` neighbours along `order`.
void Tile::cover(const Problem &problem, const Sizes &order, int64_t elements) {
  for (int64_t axis : order) {
    int64_t extent = problem.getExtent(axis), side = floorPowerOfTwo(elements);
    // Equal sides leave little for the last tile to do again.
    if (!problem.isConstant(axis))
      side = std::min(side, floorPowerOfTwo(extent));
    else if (extent % side != 0 && extent < 16 * elements)
      side = divideUp(extent, std::max<int64_t>(extent / elements, 1));
    sides[axis] = std::max(sides[axis], side);
    if (sides[axis] < extent)
      return;
    elements = std::max<int64_t>(elements / extent, 1);
  }
}

void Tile::layOut(const Problem &problem, int64_t laneAxis) {
  // Lanes that land in different runs can be kept to different banks.
  while (runAxis > 0 && problem.isConstant(runAxis) &&
         sides[runAxis] == problem.getExtent(runAxis) &&
         !(runAxis - 1 == laneAxis && getRun() * problem.resultBytes % 8 == 0))
    --runAxis;

  int64_t word = problem.getWordElements();
  for (int64_t axis = problem.getLastAxis(); axis >= 0; --axis) {
    int64_t stride = problem.multiplyExtents(axis + 1, problem.rank);
    // An odd number of words moves each run to other banks.
    if (axis < runAxis && sides[axis] > 1) {
      stageSize += (stride - stageSize) & (word - 1);
      stageSize += stageSize % (2 * word) == 0 ? word : 0;
    }
    pitches[axis] = stageSize;
    stageSize *= sides[axis];
    if (axis == runAxis)
      runsAreAligned =
          getRun() % word == 0 && stride * problem.getExtent(axis) % word == 0;
  }
}

/// Both kinds of run grow in turn, until the reads are long enough.
static Tile chooseTile(const Problem &problem, const Sizes &readOrder,
                       int64_t lanes, int64_t area) {
  // A driver may take a little local memory for itself.
  int64_t room =
      std::min(problem.getDevice().localMemoryBytes - 128, maxStageBytes);
  int64_t readRun = 1, resultRun = 1;
  auto tryToGrow = [&](int64_t &run) {
    run *= 2;
    Tile tile(problem, readOrder, lanes, readRun, resultRun);
    bool fits = run <= area && multiply(tile.sides, 0, problem.rank) <= area &&
                tile.stageSize * problem.resultBytes <= room;
    run /= fits ? 1 : 2;
    return fits;
  };
  for (bool growsRead = true, growsResult = true; growsRead || growsResult;) {
    growsResult = growsResult && tryToGrow(resultRun);
    growsRead = growsRead && readRun * problem.getMainReadBytes() < lineBytes &&
                tryToGrow(readRun);
  }
  return Tile(problem, readOrder, lanes, readRun, resultRun);
}

/// Whether the read and the result part ways within a few bytes.
static bool isTurned(const Problem &problem) {
  int64_t next = problem.getLastAxis(), shared = 1;
  for (int64_t axis : getReadOrder(problem)) {
    if (problem.getExtent(axis) == 1)
      continue;
    while (problem.getExtent(next) == 1)
      --next;
    if (axis == next) {
      shared *= problem.getExtent(next--);
      continue;
    }
    // Overlapping reads come from the cache in any order. So do a few columns,
    // which one work-item of `map` covers alone.
    bool hasFullLanes = problem.getLanes(next) == problem.getFullLanes(next);
    bool overlaps = problem.getMainReadElements() < problem.getPoints() / 2;
    return (shared == 1 ||
            (shared * problem.getMainReadBytes() < 32 && !overlaps)) &&
           problem.getStride(next) >
               (hasFullLanes ? 2 : 1) * problem.getStride(axis) &&
           problem.multiplyExtents(axis + 1, problem.rank) > 4 * shared;
  }
  return false;
}

Fit clove_rt::fitMapStaged(const Problem &problem) {
  if (problem.isCPU() || problem.getTaps() > maxTaps ||
      problem.getDevice().localMemoryBytes < 1024)
    return Fit::Illegal;
  int64_t last = problem.getLastAxis(), lanes = problem.getLanes(last);
  bool isNarrow =
      lanes * problem.resultBytes <= (problem.looksUpRows() ? 2 : 1);
  bool gathers = isNarrow && problem.getTaps() == 1 && last > 0 &&
                 problem.getExtent(last) > lanes;
  // `map` has the registers for enough repeats of most kernels.
  bool isHeavy = problem.looksUpRows() ||
                 (problem.isCostly() && problem.getMainReadBytes() == 1);
  return (gathers && isHeavy) || isTurned(problem) ? Fit::Preferred
                                                   : Fit::Legal;
}

Launch clove_rt::planMapStaged(const Problem &problem, Tunables &tunables) {
  const DeviceTraits &device = problem.getDevice();
  Sizes order = getReadOrder(problem);
  int64_t axis = order.front(), lanes = 1;
  if (problem.axes[axis].hasLanes)
    lanes =
        tunables.pick("LANES", 4, std::min<int64_t>(problem.getLanes(axis), 4));
  int64_t items = tunables.pick("GROUP_SIZE", 256, device.maxGroupSize);

  // Narrow loads need many in flight, but small problems need all work-items,
  // and large ones a last wave of groups that is one of many.
  int64_t waves = problem.getPoints() / lanes / problem.getResidentItems();
  bool movesBytes = lanes * problem.getMainReadBytes() == 1 &&
                    !problem.isCostly() && !problem.looksUpRows();
  int64_t loads = tunables.pick(
      "LOADS",
      std::min({int64_t{lanes > 2    ? 16
                        : movesBytes ? 64
                                     : 32},
                128 / (lanes * problem.getMainReadBytes()),
                144 / (lanes * std::max<int64_t>(problem.getTaps(), 1)),
                std::max(std::min<int64_t>(waves, 8), waves / 8)}),
      64);
  Tile tile = chooseTile(problem, order, lanes, items * loads * lanes);

  // A warp that spans more than 32 points of a turned axis meets few banks.
  Sizes spread(problem.rank);
  int64_t used = 1;
  loads = 1;
  for (int64_t d : order) {
    int64_t slots = tile.sides[d] / (d == axis ? lanes : 1),
            room = items / used;
    if (d == axis && d != problem.getLastAxis() && lanes > 1)
      room =
          std::min(room, std::max(slots < 64 / lanes ? slots : 32 / lanes,
                                  items * tile.sides[d] /
                                      multiply(tile.sides, 0, problem.rank)));
    spread[d] = divideUp(slots, divideUp(slots, room));
    used *= spread[d];
    loads *= divideUp(slots, spread[d]);
  }

  Launch launch;
  launch.groupSize = std::min(divideUp(used, 32) * 32, items);
  for (int64_t d : order)
    launch.groupCount *= divideUp(problem.getExtent(d), tile.sides[d]);
  launch.lists = {{"READ_ORDER", order},
                  {"SPREAD", spread},
                  {"TILE", tile.sides},
                  {"PITCHES", tile.pitches}};
  // Wider stores would ask more of the pitches than the banks allow.
  int64_t word = problem.getWordElements();
  launch.options = {
      {"LOADS", loads},
      {"VEC_SIZE", word},
      {"RUN_AXIS", tile.runAxis},
      {"RUNS", multiply(tile.sides, 0, tile.runAxis)},
      {"RUN_VECTORS",
       divideUp(tile.getRun() + (tile.runsAreAligned ? 0 : word - 1), word)},
      {"RUNS_ARE_ALIGNED", tile.runsAreAligned},
      {"STAGE_SIZE", tile.stageSize}};
  launch.setLanes(problem,
                  problem.axes[axis].hasLanes ? axis : problem.getLastAxis(),
                  lanes);
  return launch;
}
