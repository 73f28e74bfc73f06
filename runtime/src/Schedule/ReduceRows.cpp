//===- ReduceRows.cpp - Options for reduce_rows.cl ------------------------===//

#include "Planners.h"

#include <algorithm>

using namespace clove_rt;

Fit clove_rt::fitReduceRows(const Problem &problem) {
  return problem.rowReductions ? Fit::Preferred : Fit::Illegal;
}

Launch clove_rt::planReduceRows(const Problem &problem, Tunables &tunables) {
  Launch launch;
  int64_t axis = problem.getLastAxis(), width = problem.getExtent(axis);
  int64_t lanes = problem.getLanes(axis);
  launch.setLanes(problem, axis, tunables.pick("LANES", lanes, lanes));

  const DeviceTraits &device = problem.getDevice();
  int64_t rows = width ? problem.getPoints() / width : 0;
  int64_t rowsPerTeam = 1, split = 1;
  if (problem.isCPU()) {
    rowsPerTeam =
        tunables.pick("ROWS", 4096 / std::max<int64_t>(width, 1), 256);
  } else {
    // A work-item should start a few loads at once, and a team read whole
    // lines.
    int64_t vectors = width / lanes;
    int64_t most = std::min(device.maxGroupSize, device.localMemoryBytes / 16);
    split = tunables.pick(
        "SPLIT",
        std::clamp<int64_t>(vectors / 2, std::min<int64_t>(vectors, 8),
                            rows < device.computeUnits ? 1024 : 256),
        most);
    launch.groupSize = std::max(split, tunables.pick("GROUP_SIZE", 128, most));
  }
  launch.groupCount = divideUp(rows, rowsPerTeam * launch.groupSize / split);
  launch.options.insert({{"ROW_REDUCTIONS", problem.rowReductions},
                         {"SPLIT", split},
                         {"ROWS", rowsPerTeam}});
  return launch;
}
