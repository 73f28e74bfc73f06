//===- Reduce.cpp - Options for reduce.cl ---------------------------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

/// Up to here, one work-item can start all its loads at once.
static constexpr int64_t fewTaps = 32;

/// Whether rows of results are so short that neighbouring taps are close too.
static bool interleavesTaps(const Problem &problem, int64_t lanes) {
  int64_t last = problem.getLastAxis(), width = problem.getExtent(last);
  return problem.getStride(last) == 1 && width <= 2 * lanes &&
         problem.getStride(problem.getAxisCount() - 1) == width;
}

Fit clove_rt::fitReduce(const Problem &problem) {
  if (problem.isCPU() || problem.getAxisCount() == problem.rank)
    return Fit::Illegal;
  int64_t last = problem.getLastAxis(), lanes = problem.getLanes(last);
  int64_t enoughItems = 4 * problem.getResidentItems();
  // Where neighbours take short runs in turn, `map` reads whole lines.
  bool takesTurns = problem.getAxisCount() > problem.rank + 1 &&
                    problem.getStride(last) > 1 && problem.readsClosely(1);
  if (takesTurns && problem.getTaps() <= maxSerialTaps &&
      problem.getPoints() >= enoughItems)
    return Fit::Legal;
  bool needsHelp =
      problem.isNarrow(lanes) || problem.getPoints() / lanes < enoughItems;
  // Pools' windows are short runs, between which results are neighbours again.
  bool sharesLines = problem.runsAlongTaps() ||
                     (interleavesTaps(problem, lanes) &&
                      problem.getExtent(problem.getAxisCount() - 1) >= 8);
  return problem.getTaps() > maxSerialTaps ||
                 (sharesLines && problem.getTaps() >= 16) ||
                 (problem.getTaps() > fewTaps && needsHelp)
             ? Fit::Preferred
             : Fit::Legal;
}

Launch clove_rt::planReduce(const Problem &problem, Tunables &tunables) {
  Launch launch;
  bool alongTaps = problem.runsAlongTaps();
  int64_t axis = alongTaps ? problem.getAxisCount() - 1 : problem.getLastAxis();
  int64_t width = problem.getExtent(axis);
  int64_t lanes = launch.pickOverlappingLanes(
      problem, axis, alongTaps ? 16 : 32 / problem.accumulatorBytes, tunables);
  int64_t accumulatorBytes = lanes * problem.accumulatorBytes;

  int64_t tiles = problem.getPoints(), taps = problem.getTaps();
  int64_t &alongLanes = alongTaps ? taps : tiles;
  if (width > 0)
    alongLanes = alongLanes / width * divideUp(width, lanes);

  bool splitsFirst = alongTaps || interleavesTaps(problem, lanes);
  const DeviceTraits &device = problem.getDevice();
  // Neighbours must read whole lines between them, and a group's last wave
  // should be one of several.
  int64_t lineItems =
      std::clamp<int64_t>(128 / (lanes * problem.getMainReadBytes()), 1, 32);
  int64_t sharers =
      splitsFirst ? 1
                  : ceilPowerOfTwo(std::min(divideUp(width, lanes), lineItems));
  // A work-item's own taps should outweigh combining its lanes.
  bool straddles = launch.options["STRADDLES"];
  int64_t ownTaps = straddles                              ? 16
                    : lanes > 8 || problem.isNarrow(lanes) ? 8
                                                           : 4;
  // A warp's loads touch few lines even unshared, if all taps fill half of one.
  bool isShort = problem.getTaps() * problem.getMainReadBytes() <= 64;
  int64_t fewest = splitsFirst && !isShort
                       ? std::min({lineItems, taps / 2,
                                   std::max<int64_t>(taps / ownTaps, 4)})
                       : 1;
  int64_t waves = alongTaps || accumulatorBytes <= 16 ? 8 : 4;
  if (!alongTaps && (problem.isNarrow(lanes) || straddles))
    waves = 32;
  int64_t filling =
      std::min(waves * problem.getResidentItems() / tiles, taps / 8);
  launch.groupSize = tunables.pick(
      "GROUP_SIZE", std::clamp<int64_t>(filling * sharers / 2, 256, 1024),
      std::min(device.maxGroupSize,
               device.localMemoryBytes / accumulatorBytes));
  int64_t split = tunables.pick(
      "SPLIT", std::max(fewest, std::min(filling, launch.groupSize / sharers)),
      launch.groupSize);

  launch.groupCount = divideUp(tiles, launch.groupSize / split);
  int64_t unroll = problem.isNarrow(lanes) ? 16 : accumulatorBytes > 32 ? 2 : 4;
  // Sharing each row saves a division for each tap, if it leaves few parts
  // idle.
  int64_t lastTap = problem.getAxisCount() - 1;
  int64_t row = divideUp(problem.getExtent(lastTap), alongTaps ? lanes : 1);
  bool splitsRows = lastTap > problem.rank && problem.isConstant(lastTap) &&
                    row > 0 && divideUp(row, split) * split <= row + row / 4;
  launch.options.insert(
      {{"SPLIT", split},
       {"SPLIT_FIRST", splitsFirst},
       {"SPLITS_ROWS", splitsRows},
       {"BLOCK", chooseBlock(taps / split)},
       {"TAP_UNROLL", tunables.pick("TAP_UNROLL", unroll, 16)}});
  return launch;
}
