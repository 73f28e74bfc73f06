//===- MapStaged.cpp - Options for map_staged.cl --------------------------===//

#include "Problem.h"

#include <algorithm>
#include <numeric>

using namespace clove_rt;

/// A run of this many bytes wastes little of the sectors at its ends.
static constexpr int64_t runBytes = 256;
/// Beyond this, sharing taps matters more than the order of stores.
static constexpr int64_t maxTaps = 32;
static constexpr int64_t minLocalBytes = 4096;

using Sizes = std::vector<int64_t>;

static int64_t multiply(const Sizes &sizes, int64_t begin, int64_t end) {
  return std::accumulate(sizes.begin() + begin, sizes.begin() + end, int64_t{1},
                         std::multiplies<>());
}

/// Wider stores would ask more of the pitches than the banks allow.
static int64_t getWordElements(const Problem &problem) {
  return std::max<int64_t>(4 / problem.resultBytes, 1);
}

/// The window's axes, from the one that moves the main read least.
static Sizes getReadOrder(const Problem &problem) {
  Sizes order;
  for (int64_t axis = problem.getLastAxis(); axis >= 0; --axis) {
    auto getStride = [&](int64_t axis) {
      int64_t stride = problem.getStride(axis);
      return stride && problem.getExtent(axis) > 1 ? stride : INT64_MAX;
    };
    auto isFurther = [&](int64_t other) {
      return getStride(other) > getStride(axis);
    };
    order.insert(std::find_if(order.begin(), order.end(), isFurther), axis);
  }
  return order;
}

namespace {
/// The sides of a tile, and where it lies in local memory.
class Tile {
public:
  Tile(const Problem &problem, const Sizes &readOrder, int64_t lanes,
       int64_t area);

  int64_t getArea() const { return multiply(sides, 0, problem.rank); }
  void describe(Launch &launch) const;

  Sizes sides;

private:
  void cover(const Sizes &order, int64_t elements);

  const Problem &problem;
  int64_t laneAxis, lanes;
};
} // namespace

Tile::Tile(const Problem &problem, const Sizes &readOrder, int64_t lanes,
           int64_t area)
    : problem(problem), laneAxis(readOrder.front()), lanes(lanes) {
  Sizes resultOrder(problem.rank), best(problem.rank, 1);
  std::iota(resultOrder.rbegin(), resultOrder.rend(), 0);
  best[laneAxis] = lanes;
  // Both kinds of run grow in turn. Once they are long enough, room that is
  // left goes to the stores.
  int64_t reads = 1, stores = 1;
  auto tryToGrow = [&](int64_t &run) {
    run *= 2;
    sides.assign(problem.rank, 1);
    sides[laneAxis] = lanes;
    cover(readOrder, reads);
    cover(resultOrder, stores);
    if (getArea() <= area)
      best = sides;
    else
      run /= 2;
    return getArea() <= area && run < area;
  };
  for (bool growsReads = true, growsStores = true; growsReads || growsStores;) {
    growsStores = growsStores && tryToGrow(stores);
    growsReads = growsReads && reads * problem.getMainReadBytes() < runBytes &&
                 tryToGrow(reads);
  }
  sides = best;
}

/// Grows the tile until it holds about `elements` neighbours along `order`.
void Tile::cover(const Sizes &order, int64_t elements) {
  for (int64_t axis : order) {
    int64_t extent = problem.getExtent(axis), side = floorPowerOfTwo(elements);
    // Equal sides leave little for the last tile to do again.
    if (!problem.isConstant(axis))
      side = std::min(side, floorPowerOfTwo(extent));
    else if (extent % side != 0 && extent < 16 * elements)
      side = divideUp(extent, std::max<int64_t>(extent / elements, 1));
    int64_t unit = axis == laneAxis ? lanes : 1;
    if (axis == problem.getLastAxis())
      unit = std::max(unit, getWordElements(problem));
    side = std::min(divideUp(side, unit) * unit, extent);
    sides[axis] = std::max(sides[axis], side);
    if (sides[axis] < extent)
      return;
    elements = std::max<int64_t>(elements / extent, 1);
  }
}

void Tile::describe(Launch &launch) const {
  int64_t rank = problem.rank, bytes = problem.resultBytes;
  int64_t vector = getWordElements(problem), runAxis = rank - 1;
  // A run that fills whole sectors gains nothing from joining the next.
  auto getRun = [&] { return multiply(sides, runAxis, rank); };
  while (runAxis > 0 && problem.isConstant(runAxis) &&
         sides[runAxis] == problem.getExtent(runAxis) &&
         !(runAxis - 1 == laneAxis && getRun() * bytes % 32 == 0))
    --runAxis;

  // An odd number of words moves each run to other banks.
  Sizes pitches(rank);
  int64_t size = 1, starts = 0;
  launch.groupCount = 1;
  for (int64_t axis = rank - 1; axis >= 0; --axis) {
    int64_t stride = problem.multiplyExtents(axis + 1, rank);
    if (axis < runAxis && sides[axis] > 1) {
      size += (stride - size) & (vector - 1);
      size += size % (2 * vector) == 0 ? vector : 0;
    }
    pitches[axis] = size;
    size *= sides[axis];
    if (axis <= runAxis)
      starts |= axis < runAxis
                    ? stride
                    : stride * problem.getExtent(axis) | stride * sides[axis];
    launch.groupCount *= divideUp(problem.getExtent(axis), sides[axis]);
  }
  bool areAligned = starts % vector == 0;
  launch.lists.insert({{"TILE", sides}, {"PITCHES", pitches}});
  launch.options.insert(
      {{"VEC_SIZE", vector},
       {"RUN_AXIS", runAxis},
       {"RUNS", multiply(sides, 0, runAxis)},
       {"RUN_VECTORS",
        divideUp(getRun() + (areAligned ? 0 : vector - 1), vector)},
       {"RUNS_ARE_ALIGNED", areAligned},
       {"STAGE_SIZE", size}});
}

Fit clove_rt::fitMapStaged(const Problem &problem) {
  if (problem.isCPU() || problem.getTaps() > maxTaps ||
      problem.getDevice().localMemoryBytes < minLocalBytes)
    return Fit::Illegal;
  int64_t axis = getReadOrder(problem).front(), last = problem.getLastAxis();
  if (axis == last || problem.getStride(axis) != 1)
    return Fit::Legal;
  return problem.getStride(last) > 2 ? Fit::Preferred : Fit::Legal;
}

Launch clove_rt::planMapStaged(const Problem &problem, Tunables &tunables) {
  const DeviceTraits &device = problem.getDevice();
  Sizes order = getReadOrder(problem);
  int64_t axis = order.front(), lanes = 1;
  if (problem.axes[axis].hasLanes)
    lanes =
        tunables.pick("LANES", 4, std::min<int64_t>(problem.getLanes(axis), 4));
  int64_t items = tunables.pick("GROUP_SIZE", 256, device.maxGroupSize);

  // Narrow loads need many in flight, but small problems need all work-items.
  int64_t loadBytes = lanes * problem.getMainReadBytes() * problem.getTaps();
  int64_t loads = tunables.pick(
      "LOADS",
      std::min(std::min<int64_t>(128 / std::max<int64_t>(loadBytes, 1), 32),
               problem.getPoints() / lanes / problem.getResidentItems()),
      64);
  // Pitches can make a tile of short runs three times as large.
  Tile tile(problem, order, lanes,
            std::min(items * loads * lanes,
                     device.localMemoryBytes / 3 / problem.resultBytes));

  // A warp that spans more than 32 points of a turned axis meets few banks.
  Sizes spread(problem.rank);
  int64_t used = 1;
  loads = 1;
  for (int64_t d : order) {
    int64_t slots = tile.sides[d] / (d == axis ? lanes : 1),
            room = items / used;
    if (d == axis && d != problem.getLastAxis() && lanes > 1)
      room = std::min(room, 32 / lanes + (slots < 64 / lanes ? slots : 0));
    spread[d] = divideUp(slots, divideUp(slots, room));
    used *= spread[d];
    loads *= divideUp(slots, spread[d]);
  }

  Launch launch;
  launch.groupSize = std::min(divideUp(used, 32) * 32, items);
  launch.lists = {{"READ_ORDER", order}, {"SPREAD", spread}};
  launch.options["LOADS"] = loads;
  tile.describe(launch);
  launch.setLanes(problem,
                  problem.axes[axis].hasLanes ? axis : problem.getLastAxis(),
                  lanes);
  return launch;
}
