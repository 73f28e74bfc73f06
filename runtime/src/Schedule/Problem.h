//===- Problem.h - One launch, as schedules see it --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_PROBLEM_H
#define CLOVE_RUNTIME_SCHEDULE_PROBLEM_H

#include "Schedule.h"
#include "Support/Sizes.h"
#include "clove/runtime/KernelFacts.h"

#include <algorithm>
#include <optional>

namespace clove_rt {

inline constexpr int64_t cpuLineBytes = 64;
/// A tensor of this size is taken not to stay in a CPU's caches.
inline constexpr int64_t cpuCacheBytes = 32 << 20;

/// Lanes that hold `rows` neighbours along `axis`, each with all the `width`
/// points of the axes after it.
struct Fold {
  int64_t getLanes() const { return ceilPowerOfTwo(rows * width); }

  int64_t axis = 0;
  int64_t rows = 1;
  int64_t width = 1;
};

/// A kernel's facts on one device, and the questions that schedules ask.
class Problem : public KernelFacts<int64_t> {
public:
  Problem(const KernelRequest &request, const DeviceTraits &device);

  const DeviceTraits &getDevice() const { return device; }
  bool isCPU() const { return device.prefersCPUSchedules; }
  /// The work-items that keep a GPU busy.
  int64_t getResidentItems() const { return device.computeUnits * 2048; }
  /// Those that keep a CPU's cores evenly busy.
  int64_t getFewestItems() const { return device.computeUnits * 4; }

  int64_t getAxisCount() const { return std::ssize(axes); }
  int64_t getLastAxis() const { return rank - 1; }
  int64_t getExtent(int64_t axis) const { return axes[axis].extent; }
  /// Those of the axes before `end`.
  std::vector<int64_t> getExtents(int64_t end) const;
  int64_t multiplyExtents(int64_t begin, int64_t end) const;
  int64_t getPoints() const { return multiplyExtents(0, rank); }
  int64_t getTaps() const { return multiplyExtents(rank, getAxisCount()); }

  /// Whether the program's text holds the extent of `axis`. No option may
  /// follow any other extent closely, or each shape would need a new program.
  bool isConstant(int64_t axis) const;
  bool areConstant(int64_t begin, int64_t end) const;
  /// Whether a dynamic size of this value is written there.
  bool isBaked(int64_t size) const {
    return -largestBaked <= size && size <= largestBaked;
  }

  /// The distance, in elements, that the read with the most traffic moves by
  /// along `axis`.
  int64_t getStride(int64_t axis) const;
  int64_t getMainReadElements() const {
    return mainRead ? tensorElements[mainRead->tensor] : 0;
  }
  int64_t getMainReadBytes() const {
    return mainRead ? mainRead->elementBytes : resultBytes;
  }
  /// The axis along which the main read is contiguous, if the last is not.
  std::optional<int64_t> findContiguousAxis() const;
  /// Whether neighbouring taps, and not neighbouring results, are neighbours in
  /// the main read.
  bool runsAlongTaps() const;
  /// Whether data decides where some read goes as `axis` moves.
  bool hasScatteredReads(int64_t axis) const;
  /// Whether some read of a tensor of more than `elements` is scattered along
  /// any axis.
  bool hasLookups(int64_t elements = 0) const;
  /// A table of a byte's values stays in the cache.
  bool looksUpRows() const { return hasLookups(256); }

  /// Whether neighbouring windows along `slideAxis` share values of `tap`.
  bool overlaps(int64_t tap) const {
    const Axis &facts = axes[tap];
    return 0 < facts.slideStep && facts.slideStep < facts.extent &&
           getExtent(facts.slideAxis) > 1;
  }
  /// Whether they weight those values, each with another factor.
  bool isWeighted(int64_t tap) const {
    return axes[tap].factors & ~axes[axes[tap].slideAxis].factors;
  }

  /// The lanes along `axis` that fill the widest access worth making.
  int64_t getFullLanes(int64_t axis) const;
  /// Whether all `lanes` along `axis` always agree on every guard.
  bool isRegular(int64_t axis, int64_t lanes) const;
  /// Whether each guard stays, and each read has one stride, all along `axis`.
  bool isEven(int64_t axis) const;
  /// Whether one vector may hold all of `axis`, and lanes that lie past it.
  bool mayOvershoot(int64_t axis) const;
  /// Whether `axis` is cheaper as one such vector than as two of `lanes`.
  bool prefersOvershoot(int64_t axis, int64_t lanes) const;
  /// The most lanes along `axis` that the device handles well: on a GPU, ones
  /// that are regular and never reach past the extent.
  int64_t getLanes(int64_t axis) const;
  /// The same, where the last vector of a row may overlap the one before.
  int64_t getOverlappingLanes(int64_t axis) const;
  /// Whether a GPU needs many loads of `lanes` in flight.
  bool isNarrow(int64_t lanes) const { return lanes * getMainReadBytes() <= 4; }
  /// Whether a warp's load touches few lines, if each work-item takes `lanes`
  /// neighbouring results.
  bool readsClosely(int64_t lanes) const {
    return lanes * getStride(getLastAxis()) * getMainReadBytes() <= 32;
  }
  /// Whether computing a tap or an element takes longer than loading it.
  bool isCostly() const { return cost > 12; }
  /// The elements of the result in 32 bits, or 1.
  int64_t getWordElements() const { return divideUp(4, resultBytes); }
  /// The results of a reduction that are worth a CPU's work-item, as far as
  /// that leaves work for all cores.
  int64_t getItemResults() const;
  /// The coordinates that a CPU's cache line of the main read holds, or `lanes`
  /// if those are more.
  int64_t getLineStep(int64_t lanes) const {
    return std::max(lanes, cpuLineBytes / getMainReadBytes());
  }
  /// On a CPU, the lanes that serve better where rows are short.
  std::optional<Fold> findFold() const;

private:
  const DeviceTraits &device;
  int64_t largestBaked = -1;
  std::optional<Read> mainRead;
};

/// The most taps that are summed one after another without losing accuracy.
inline constexpr int64_t maxSerialTaps = 1024;
/// What a CPU's work-item writes: enough to hide the cost of starting it.
inline constexpr int64_t cpuItemBytes = 64 << 10;
/// Up to here, `pick` in access.cl takes lanes out of whole vectors.
inline constexpr int64_t maxPickedStride = 4;

/// How many of `taps` to sum at a time, so that a long sum stays accurate.
int64_t chooseBlock(int64_t taps);

/// About `vectors`, but so that the last tile of a row holds a whole vector.
int64_t avoidShortLastTile(int64_t width, int64_t lanes, int64_t vectors);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_PROBLEM_H
