//===- Launch.h - What a schedule decides -----------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_LAUNCH_H
#define CLOVE_RUNTIME_SCHEDULE_LAUNCH_H

#include "Problem.h"
#include "Tunables.h"

namespace clove_rt {

/// The options of one kernel file.
struct Part {
  void setLanes(const Problem &problem, int64_t axis, int64_t lanes);
  /// For a schedule that moves a row's last vector back until it fits. More
  /// lanes than `enough` are left to tuning.
  int64_t pickOverlappingLanes(const Problem &problem, int64_t axis,
                               int64_t enough, Tunables &tunables);
  void setLanes(const Fold &fold);

  Options options;
  /// Options with one number for each axis of the window.
  std::map<std::string, std::vector<int64_t>> lists;
};

/// A schedule's own options, and the range to launch it over.
struct Launch : Part {
  /// Deals out a grid so that a work-item gets about `itemElements` results.
  /// It has `tiles` along each of the window's first axes, and one along the
  /// others. See FOR_OWN_TILES.
  void setTiles(const Problem &problem, const std::vector<int64_t> &tiles,
                int64_t itemElements);

  /// A file that must come before the schedule's own and its parts', if any.
  std::string_view sharedFile;
  /// Copies of `partFile` that the schedule calls. They are numbered from 1.
  std::vector<Part> parts;
  std::string_view partFile;
  int64_t groupCount = 1;
  int64_t groupSize = 1;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_LAUNCH_H
