//===- Problem.h - One launch, as schedules see it --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_PROBLEM_H
#define CLOVE_RUNTIME_SCHEDULE_PROBLEM_H

#include "Schedule.h"
#include "Support/Sizes.h"
#include "clove/runtime/KernelFacts.h"

#include <optional>

namespace clove_rt {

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

  int64_t getAxisCount() const { return static_cast<int64_t>(axes.size()); }
  int64_t getLastAxis() const { return rank - 1; }
  int64_t getExtent(int64_t axis) const { return axes[axis].extent; }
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
  /// Whether some read of a large tensor is scattered along any axis.
  bool looksUpRows() const;

  /// The lanes along `axis` that fill the widest access worth making.
  int64_t getFullLanes(int64_t axis) const;
  /// Whether all `lanes` along `axis` always agree on every guard.
  bool isRegular(int64_t axis, int64_t lanes) const;
  /// Whether one vector may hold all of `axis`, and lanes that lie past it.
  bool mayOvershoot(int64_t axis) const;
  /// Whether `axis` is cheaper as one such vector than as two of `lanes`.
  bool prefersOvershoot(int64_t axis, int64_t lanes) const;
  /// The most lanes along `axis` that the device handles well: on a GPU, ones
  /// that are regular and never reach past the extent.
  int64_t getLanes(int64_t axis) const;
  /// On a CPU, the lanes that serve better where rows are short.
  std::optional<Fold> findFold() const;

private:
  const DeviceTraits &device;
  int64_t largestBaked = -1;
  std::optional<Read> mainRead;
};

/// The free choices of one schedule. Each is a power of two.
class Tunables {
public:
  explicit Tunables(Options forced) : forced(std::move(forced)) {}

  /// The forced value of `name` or else `preferred`, brought within `highest`.
  int64_t pick(const std::string &name, int64_t preferred, int64_t highest);
  /// The first of `choices` that agrees with all that is forced, or else the
  /// very first. All are suggested for tuning.
  size_t pickAmong(const std::vector<Options> &choices);

  const Options &getPicked() const { return picked; }
  /// Other values to force, which are worth timing.
  const std::vector<Options> &getSuggestions() const { return suggestions; }

private:
  Options forced;
  Options picked;
  std::vector<Options> suggestions;
};

/// The options of one kernel file.
struct Part {
  void setLanes(const Problem &problem, int64_t axis, int64_t lanes);
  void setLanes(const Fold &fold);

  Options options;
  /// Options with one number for each axis of the window.
  std::map<std::string, std::vector<int64_t>> lists;
};

/// A schedule's own options, and the range to launch it over.
struct Launch : Part {
  /// A file that must come before the schedule's own and its parts', if any.
  std::string_view sharedFile;
  /// Copies of `partFile` that the schedule calls. They are numbered from 1.
  std::vector<Part> parts;
  std::string_view partFile;
  int64_t groupCount = 1;
  int64_t groupSize = 1;
};

/// How well a kernel file fits a problem.
enum class Fit : uint8_t { Illegal, Legal, Preferred };

/// Each pair of functions speaks for the kernel file of its name.
Fit fitMap(const Problem &problem);
Launch planMap(const Problem &problem, Tunables &tunables);
Fit fitMapFolded(const Problem &problem);
Launch planMapFolded(const Problem &problem, Tunables &tunables);
Fit fitMapTiles(const Problem &problem);
Launch planMapTiles(const Problem &problem, Tunables &tunables);
Fit fitMapStaged(const Problem &problem);
Launch planMapStaged(const Problem &problem, Tunables &tunables);
Fit fitTransposeBlocks(const Problem &problem);
Launch planTransposeBlocks(const Problem &problem, Tunables &tunables);
Fit fitSlidingWindow(const Problem &problem);
Launch planSlidingWindow(const Problem &problem, Tunables &tunables);
Fit fitContractionGroups(const Problem &problem);
Launch planContractionGroups(const Problem &problem, Tunables &tunables);
Fit fitContractionPanels(const Problem &problem);
Launch planContractionPanels(const Problem &problem, Tunables &tunables);
Fit fitReduceTiles(const Problem &problem);
Launch planReduceTiles(const Problem &problem, Tunables &tunables);
Fit fitReduce(const Problem &problem);
Launch planReduce(const Problem &problem, Tunables &tunables);
Fit fitReduceRows(const Problem &problem);
Launch planReduceRows(const Problem &problem, Tunables &tunables);

/// The most taps that are summed one after another without losing accuracy.
inline constexpr int64_t maxSerialTaps = 1024;
/// What a CPU's work-item writes: enough to hide the cost of starting it.
inline constexpr int64_t cpuItemBytes = 64 << 10;
/// Up to here, `pick` in access.cl takes lanes out of whole vectors.
inline constexpr int64_t maxPickedStride = 4;

/// About `vectors`, but so that the last tile of a row holds a whole vector.
int64_t avoidShortLastTile(int64_t width, int64_t lanes, int64_t vectors);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_PROBLEM_H
