//===- Problem.cpp - One launch, as schedules see it ----------------------===//

#include "Problem.h"

#include <algorithm>
#include <cstdlib>

using namespace clove_rt;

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
    : device(device), specialized(request.specialize) {
  NumberReader reader{request.numbers};
  serialize(reader);
  auto getTraffic = [&](const Read &read) {
    return std::pair(read.inReduction,
                     tensorElements[read.tensor] * read.elementBytes);
  };
  for (const Read &read : reads)
    if (!mainRead || getTraffic(read) > getTraffic(*mainRead))
      mainRead = read;
}

int64_t Problem::multiplyExtents(int64_t begin, int64_t end) const {
  int64_t product = 1;
  for (int64_t axis = begin; axis < end; ++axis)
    if (__builtin_mul_overflow(product, getExtent(axis), &product))
      return INT64_MAX;
  return product;
}

bool Problem::isConstant(int64_t axis) const {
  return axes[axis].isStatic || (specialized && axis > 0);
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

bool Problem::hasScatteredReads(int64_t axis) const {
  return std::any_of(reads.begin(), reads.end(), [&](const Read &read) {
    return read.strides[axis] == scatteredStride;
  });
}

bool Problem::hasScatteredReads() const {
  for (int64_t axis = 0; axis < rank; ++axis)
    if (hasScatteredReads(axis))
      return true;
  return false;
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

int64_t Problem::getLanes(int64_t axis) const {
  int64_t lanes =
      std::min(getFullLanes(axis), floorPowerOfTwo(getExtent(axis)));
  while (!isCPU() && !isRegular(axis, lanes))
    lanes /= 2;
  return lanes;
}

int64_t Tunables::pick(const std::string &name, int64_t preferred,
                       int64_t highest) {
  auto choice = forced.find(name);
  int64_t value = choice == forced.end() ? preferred : choice->second;
  value = floorPowerOfTwo(std::min(value, highest));
  for (int64_t other : {value / 4, value / 2, value * 2, value * 4})
    suggestions.push_back({{name, other}});
  return picked[name] = value;
}

size_t Tunables::pickAmong(const std::vector<Options> &choices) {
  auto agrees = [&](const Options &choice) {
    return std::all_of(choice.begin(), choice.end(), [&](const auto &option) {
      auto value = forced.find(option.first);
      return value == forced.end() || value->second == option.second;
    });
  };
  size_t index =
      std::find_if(choices.begin(), choices.end(), agrees) - choices.begin();
  index %= choices.size();
  picked.insert(choices[index].begin(), choices[index].end());
  suggestions.insert(suggestions.end(), choices.begin(), choices.end());
  return index;
}

void Part::setLanes(const Problem &problem, int64_t axis, int64_t lanes) {
  options["LANE_AXIS"] = axis;
  options["LANES"] = lanes;
  options["ALWAYS_REGULAR"] = problem.isRegular(axis, lanes);
  options.emplace("VEC_SIZE", lanes);
}
