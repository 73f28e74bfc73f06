//===- Map.cpp - Options for map.cl ---------------------------------------===//

#include "Planners.h"

#include <algorithm>
#include <numeric>

using namespace clove_rt;

/// Up to here, a work-item has the registers for the taps of several results.
static constexpr int64_t fewTaps = 9;

namespace {
struct Repetition {
  int64_t axis = 0;
  int64_t count = 1;
  int64_t step = 1;
};
} // namespace

/// A short axis whose reads interleave with the lanes', as in a shuffle. One
/// work-item that covers it uses all of what it loads.
static std::optional<Repetition> findInterleaved(const Problem &problem,
                                                 int64_t vector) {
  int64_t last = problem.getLastAxis();
  for (int64_t axis = last - 1; axis > 0; --axis) {
    int64_t inner = problem.multiplyExtents(axis + 1, problem.rank);
    if (problem.areConstant(axis, problem.rank) &&
        problem.getExtent(axis) <= 4 && problem.getStride(axis) == 1 &&
        problem.getStride(last) == problem.getExtent(axis) &&
        inner % vector == 0 && inner >= 32 * vector)
      return Repetition{axis, problem.getExtent(axis), 1};
  }
  return std::nullopt;
}

/// The outermost axis along which `count` repeats leave few work-items idle,
/// while `run` neighbouring elements still belong to neighbouring work-items.
static Repetition findRepetition(const Problem &problem, int64_t count,
                                 int64_t vector, int64_t run) {
  for (; count > 1; count /= 2) {
    for (int64_t axis = 0; axis < problem.rank; ++axis) {
      if (!problem.areConstant(std::max<int64_t>(axis, 1), problem.rank))
        continue;
      int64_t inner = problem.multiplyExtents(axis + 1, problem.rank);
      int64_t step = std::max(vector / std::gcd(inner, vector),
                              inner < run ? run / std::gcd(inner, run) : 1);
      int64_t extent = problem.getExtent(axis);
      if (extent % (count * step) == 0 ||
          (axis == 0 && extent >= 8 * count * step))
        return {axis, count, step};
    }
  }
  return {};
}

/// The most elements worth gathering into one store.
static int64_t chooseVector(const Problem &problem, int64_t lanes) {
  // Each group of lanes repeats all taps, which soon outweighs a wide store,
  // and a warp's strided loads should touch few lines.
  if (problem.getTaps() > 1)
    return std::max<int64_t>(
        lanes, problem.getTaps() <= fewTaps &&
                       problem.getStride(problem.getLastAxis()) <= 2
                   ? 2
                   : 1);
  // Rows from all over a table drive out ids that were read ahead.
  if (problem.looksUpRows())
    return std::max({lanes, problem.getWordElements(),
                     2 * problem.getExtent(problem.getLastAxis())});
  return 8 * lanes;
}

/// Repeats pay where indices are costly, loads are narrow or wait for others,
/// or one load does not make one whole store.
static int64_t chooseRepeats(const Problem &problem, int64_t lanes,
                             int64_t vector, int64_t full) {
  int64_t last = problem.getLastAxis();
  if (problem.getTaps() > 1) {
    if (problem.getTaps() > fewTaps || !problem.isNarrow(lanes))
      return 1;
    return problem.getTaps() * vector <= 8 ? 8 : 4;
  }
  if (lanes * problem.resultBytes == 1)
    return 8;
  if (vector / lanes * last >= 16 ||
      problem.getMainReadElements() * 32 < problem.getPoints())
    return 4;
  if (problem.looksUpRows())
    return 2;
  if (lanes * 2 < full && problem.resultBytes < 4)
    return 4;
  bool readsPart = problem.getMainReadElements() * 3 <= problem.getPoints() * 2;
  bool narrows = problem.getMainReadBytes() > problem.resultBytes;
  // A GPU divides 64-bit integers in a long routine, with no load in flight.
  bool stalls = problem.resultBytes == 8 && problem.isCostly();
  return readsPart || narrows || stalls || problem.getStride(last) > 1 ? 2 : 1;
}

Fit clove_rt::fitMap(const Problem &problem) {
  if (problem.getTaps() > maxSerialTaps)
    return Fit::Illegal;
  return problem.isCPU() ? Fit::Legal : Fit::Preferred;
}

Launch clove_rt::planMap(const Problem &problem, Tunables &tunables) {
  int64_t last = problem.getLastAxis(), points = problem.getPoints();
  int64_t full = std::min(problem.getFullLanes(last), floorPowerOfTwo(points));
  int64_t lanes = full;
  while (problem.axes[last].granule % lanes != 0 ||
         (last > 0 && problem.getExtent(last) % lanes != 0))
    lanes /= 2;
  while (lanes > 1 && problem.getTaps() > 1 && problem.getStride(last) > 1 &&
         !problem.readsClosely(lanes))
    lanes /= 2;
  // Packing two lanes that are loaded apart costs more than it saves.
  if (lanes == 2 && problem.getTaps() > 1 && problem.getStride(last) > 1)
    lanes = 1;
  int64_t vector =
      tunables.pick("VEC_SIZE", chooseVector(problem, lanes), full);
  lanes = std::min(lanes, vector);
  int64_t repeats = chooseRepeats(problem, lanes, vector, full);
  // Beyond the caches, a last wave of groups that is one of few wastes more
  // than repeats save.
  bool isLarge =
      problem.getMainReadElements() * problem.getMainReadBytes() > 64 << 20;
  int64_t waves = points / vector / problem.getResidentItems();
  repeats = tunables.pick(
      "REPEATS", std::min(repeats, isLarge ? waves / 8 : 2 * waves), 16);

  Launch launch;
  launch.groupSize =
      tunables.pick("GROUP_SIZE", 256, problem.getDevice().maxGroupSize);
  Repetition repetition =
      findInterleaved(problem, vector)
          .value_or(
              findRepetition(problem, repeats, vector,
                             std::min<int64_t>(launch.groupSize, 32) * vector));
  int64_t pitch = repetition.step *
                  problem.multiplyExtents(repetition.axis + 1, problem.rank);
  int64_t items = points / vector;
  if (repetition.count > 1) {
    items = divideUp(points, pitch * repetition.count) * (pitch / vector);
    launch.options["REPEATS"] = repetition.count;
    launch.options["REPEAT_AXIS"] = repetition.axis;
    launch.options["REPEAT_STEP"] = repetition.step;
  }
  launch.groupCount = divideUp(std::max(items, vector), launch.groupSize);

  bool isFixed = problem.areConstant(0, problem.rank);
  launch.options["VEC_SIZE"] = vector;
  launch.options["HAS_TAIL"] = points % vector != 0;
  launch.options["WITHIN_ROWS"] = problem.getExtent(last) % vector == 0;
  launch.options["RAGGED"] =
      repetition.count > 1 && repetition.axis == 0 &&
      (!isFixed || points % (pitch * repetition.count) != 0);
  launch.setLanes(problem, last, lanes);
  return launch;
}
