//===- Transpose.cpp - Options for transpose.cl ---------------------------===//

#include "Problem.h"

#include <algorithm>

using namespace clove_rt;

/// The side of a tile that touches only whole cache lines.
static constexpr int64_t lineBytes = 128;

static std::optional<int64_t> findDepthAxis(const Problem &problem) {
  for (int64_t axis = 0; axis < problem.getLastAxis(); ++axis)
    if (problem.axes[axis].hasLanes && problem.getStride(axis) == 1)
      return axis;
  return std::nullopt;
}

Fit clove_rt::fitTranspose(const Problem &problem) {
  std::optional<int64_t> depth = findDepthAxis(problem);
  int64_t last = problem.getLastAxis();
  if (!depth || problem.isCPU() || problem.getAxisCount() > problem.rank ||
      problem.getDevice().localMemoryBytes < 4096)
    return Fit::Illegal;
  // Where either side is short, neighbouring work-items share lines anyway.
  return problem.getStride(last) > 4 && problem.getExtent(*depth) > 4 &&
                 problem.getExtent(last) > 8
             ? Fit::Preferred
             : Fit::Legal;
}

Launch clove_rt::planTranspose(const Problem &problem, Tunables &tunables) {
  int64_t axis = *findDepthAxis(problem), last = problem.getLastAxis();
  int64_t bytes = problem.resultBytes;
  int64_t lanes = problem.getLanes(axis), vector = 16 / bytes;
  while (problem.getExtent(last) % vector != 0)
    vector /= 2;

  // Half of the local memory leaves room for the rows' padding.
  int64_t room =
      std::min<int64_t>(problem.getDevice().localMemoryBytes / 2, 16 << 10) /
      bytes;
  int64_t area = std::min(room, std::max<int64_t>(4096 / bytes, 2048));
  int64_t depth =
      std::min(lineBytes / bytes, ceilPowerOfTwo(problem.getExtent(axis)));
  depth = std::max(tunables.pick("TILE_DEPTH", depth, room / 16),
                   std::max<int64_t>(lanes, 4));
  int64_t columns = std::min(std::max(lineBytes / bytes, area / depth),
                             ceilPowerOfTwo(problem.getExtent(last)));
  columns =
      std::max(tunables.pick("TILE_COLUMNS", columns, room / depth), vector);

  Launch launch;
  launch.groupSize =
      tunables.pick("GROUP_SIZE", 256, problem.getDevice().maxGroupSize);
  launch.groupCount = problem.getPoints() / problem.getExtent(axis) /
                      problem.getExtent(last) *
                      ceilDiv(problem.getExtent(axis), depth) *
                      ceilDiv(problem.getExtent(last), columns);
  launch.options = {
      {"VEC_SIZE", vector}, {"TILE_DEPTH", depth}, {"TILE_COLUMNS", columns}};
  launch.setLanes(problem, axis, lanes);
  return launch;
}
