//===- Transpose.cpp - Options for transpose.cl ---------------------------===//

#include "Problem.h"

#include <algorithm>
#include <numeric>

using namespace clove_rt;

/// The side of a tile that touches only whole cache lines.
static constexpr int64_t lineBytes = 128;
/// Beyond this, sharing taps matters more than the order of stores.
static constexpr int64_t maxTaps = 32;

static std::optional<int64_t> findDepthAxis(const Problem &problem) {
  for (int64_t axis = 0; axis < problem.getLastAxis(); ++axis)
    if (problem.axes[axis].hasLanes && problem.getStride(axis) == 1)
      return axis;
  return std::nullopt;
}

Fit clove_rt::fitTranspose(const Problem &problem) {
  std::optional<int64_t> axis = findDepthAxis(problem);
  if (!axis || problem.isCPU() || problem.getTaps() > maxTaps ||
      problem.getDevice().localMemoryBytes < 4096)
    return Fit::Illegal;
  // Where either side is short, neighbouring work-items share lines anyway.
  int64_t depth = problem.getExtent(*axis);
  int64_t columns = problem.multiplyExtents(*axis + 1, problem.rank);
  return problem.getStride(problem.getLastAxis()) > 4 && depth > 4 &&
                 columns > 8 && depth * columns > 512
             ? Fit::Preferred
             : Fit::Legal;
}

Launch clove_rt::planTranspose(const Problem &problem, Tunables &tunables) {
  int64_t axis = *findDepthAxis(problem), bytes = problem.resultBytes;
  int64_t width = problem.multiplyExtents(axis + 1, problem.rank);
  int64_t lanes = problem.getLanes(axis), vector = std::gcd(width, 16 / bytes);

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
                             ceilPowerOfTwo(width));
  columns =
      std::max(tunables.pick("TILE_COLUMNS", columns, room / depth), vector);

  Launch launch;
  launch.groupSize =
      tunables.pick("GROUP_SIZE", 256, problem.getDevice().maxGroupSize);
  launch.groupCount = problem.multiplyExtents(0, axis) *
                      divideUp(problem.getExtent(axis), depth) *
                      divideUp(width, columns);
  launch.options = {
      {"VEC_SIZE", vector}, {"TILE_DEPTH", depth}, {"TILE_COLUMNS", columns}};
  launch.setLanes(problem, axis, lanes);
  return launch;
}
