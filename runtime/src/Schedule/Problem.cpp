//===- Problem.cpp - One launch, as schedules see it ----------------------===//

#include "Problem.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

using namespace clove_rt;

int64_t clove_rt::chooseBlock(int64_t taps) {
  return std::max<int64_t>(
      ceilPowerOfTwo(static_cast<int64_t>(std::sqrt(taps))), 256);
}

int64_t clove_rt::avoidShortLastTile(int64_t width, int64_t lanes,
                                     int64_t vectors) {
  auto isShort = [&](int64_t rest) { return 0 < rest && rest < lanes; };
  while (isShort(width % (vectors * lanes)))
    ++vectors;
  return vectors;
}

namespace {
struct NumberReader {
  void transfer(int64_t &number) { number = numbers.at(next++); }
  template <typename List>
  void resize(List &list) {
    list.resize(numbers.at(next++));
  }

  const std::vector<int64_t> &numbers;
  size_t next = 0;
};
} // namespace

Problem::Problem(const KernelRequest &request, const DeviceTraits &device)
    : device(device) {
  NumberReader reader{request.numbers};
  serialize(reader);
  // Short rows are many times slower with a loop each, which only large
  // launches notice.
  if (auto forced = device.overrides.find("LARGEST_BAKED");
      forced != device.overrides.end())
    largestBaked = std::max<int64_t>(forced->second, -1);
  else if (request.baked == BakedSizes::All)
    largestBaked = INT64_MAX;
  else if (request.baked == BakedSizes::Short && getPoints() >= 1 << 16)
    largestBaked = 16;
  auto getTraffic = [&](const Read &read) {
    return std::pair(read.inReduction,
                     tensorElements[read.tensor] * read.elementBytes);
  };
  for (const Read &read : reads)
    if (!mainRead || getTraffic(read) > getTraffic(*mainRead))
      mainRead = read;
}

std::vector<int64_t> Problem::getExtents(int64_t end) const {
  std::vector<int64_t> extents(end);
  for (int64_t axis = 0; axis < end; ++axis)
    extents[axis] = getExtent(axis);
  return extents;
}

int64_t Problem::multiplyExtents(int64_t begin, int64_t end) const {
  int64_t product = 1;
  for (int64_t axis = begin; axis < end; ++axis)
    if (__builtin_mul_overflow(product, getExtent(axis), &product))
      return INT64_MAX;
  return product;
}

bool Problem::isConstant(int64_t axis) const {
  return axes[axis].isStatic || (axis > 0 && isBaked(getExtent(axis)));
}

bool Problem::areConstant(int64_t begin, int64_t end) const {
  for (int64_t axis = begin; axis < end; ++axis)
    if (!isConstant(axis))
      return false;
  return true;
}

int64_t Problem::getStride(int64_t axis) const {
  return mainRead ? std::abs(mainRead->strides[axis]) : 0;
}

std::optional<int64_t> Problem::findContiguousAxis() const {
  if (getStride(getLastAxis()) <= 1)
    return std::nullopt;
  for (int64_t axis = 0; axis < getLastAxis(); ++axis)
    if (getStride(axis) == 1)
      return axis;
  return std::nullopt;
}

bool Problem::runsAlongTaps() const {
  int64_t tap = getAxisCount() - 1, last = getLastAxis();
  return getStride(tap) == 1 && getExtent(tap) >= 8 &&
         (getStride(last) >= 8 || getExtent(last) == 1);
}

bool Problem::hasScatteredReads(int64_t axis) const {
  return std::ranges::any_of(reads, [&](const Read &read) {
    return read.strides[axis] == scatteredStride;
  });
}

bool Problem::hasLookups(int64_t elements) const {
  return std::ranges::any_of(reads, [&](const Read &read) {
    return tensorElements[read.tensor] > elements &&
           std::ranges::count(read.strides, scatteredStride);
  });
}

int64_t Problem::getFullLanes(int64_t axis) const {
  // A register pair on a CPU, one access on a GPU.
  int64_t vectorBytes = isCPU() ? 64 : 16;
  int64_t lanes = axis < rank ? vectorBytes / resultBytes : 16;
  for (const Read &read : reads) {
    if (read.strides[axis] == 0)
      continue;
    // Small tensors stay in the cache; only the promised alignment limits them.
    bool isSmall = tensorElements[read.tensor] * 8 < getPoints();
    lanes = std::min(lanes, (isSmall ? 64 : vectorBytes) / read.elementBytes);
  }
  return std::min<int64_t>(lanes, 16);
}

bool Problem::isRegular(int64_t axis, int64_t lanes) const {
  return axes[axis].granule % lanes == 0 && getExtent(axis) % lanes == 0;
}

bool Problem::isEven(int64_t axis) const {
  return axes[axis].granule == 0 && !hasScatteredReads(axis);
}

bool Problem::mayOvershoot(int64_t axis) const {
  return isConstant(axis) && isEven(axis);
}

bool Problem::prefersOvershoot(int64_t axis, int64_t lanes) const {
  return mayOvershoot(axis) && getStride(axis) <= 1 &&
         lanes < getExtent(axis) && getExtent(axis) < 2 * lanes &&
         2 * lanes <= getFullLanes(axis);
}

int64_t Problem::getLanes(int64_t axis) const {
  int64_t lanes =
      std::min(getFullLanes(axis), floorPowerOfTwo(getExtent(axis)));
  while (!isCPU() && !isRegular(axis, lanes))
    lanes /= 2;
  return lanes;
}

int64_t Problem::getOverlappingLanes(int64_t axis) const {
  int64_t lanes = getLanes(axis);
  // Narrow elements come faster as words that are shifted into place, unless a
  // short row would compute most of them twice.
  if (lanes * getMainReadBytes() >= 4 || getStride(axis) != 1 ||
      !isEven(axis) || getExtent(axis) < 7)
    return lanes;
  return std::min(getFullLanes(axis), floorPowerOfTwo(getExtent(axis)));
}

int64_t Problem::getItemResults() const {
  return std::min(cpuItemBytes / std::max<int64_t>(getTaps(), 1),
                  getPoints() / getFewestItems());
}

std::optional<Fold> Problem::findFold() const {
  if (!isCPU() || foldedAxis < 0 || !areConstant(foldedAxis + 1, rank))
    return std::nullopt;
  Fold fold = {foldedAxis, getExtent(foldedAxis),
               multiplyExtents(foldedAxis + 1, rank)};
  // A longer row is served well enough by a vector of its own, and sooner so in
  // a window, whose guards then need no masks.
  bool isWindow = std::ranges::any_of(axes, [](const Axis &axis) {
    return 0 < axis.slideStep && axis.slideStep <= axis.extent;
  });
  int64_t rowBytes = isWindow ? 16 : 32;
  if (fold.width == 0 || fold.width >= rowBytes / resultBytes)
    return std::nullopt;
  for (int64_t axis = foldedAxis; axis < rank; ++axis)
    fold.rows = std::min(fold.rows, getFullLanes(axis) / fold.width);
  int64_t lanes = fold.getLanes();
  auto isPicked = [&](const Read &read) {
    int64_t span =
        std::abs(read.strides[foldedAxis]) * ((lanes - 1) / fold.width);
    for (int64_t axis = foldedAxis + 1; axis < rank; ++axis)
      span += std::abs(read.strides[axis]) * (getExtent(axis) - 1);
    return span < maxPickedStride * lanes;
  };
  // Costly arithmetic gains more from full vectors than gathering them costs.
  if (fold.rows < 2 || !(isCostly() || std::ranges::all_of(reads, isPicked)))
    return std::nullopt;
  return fold;
}
