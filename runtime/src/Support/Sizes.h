//===- Sizes.h - Element types and size arithmetic --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SUPPORT_SIZES_H
#define CLOVE_RUNTIME_SUPPORT_SIZES_H

#include <bit>
#include <cstdint>

namespace clove_rt {

/// The alignment at which kernels may use their widest accesses.
constexpr int64_t fastAlignment = 64;

/// No tensor or plan is larger, so a sum of two sizes cannot overflow.
constexpr int64_t maxBytes = int64_t(1) << 60;

/// 0 and "?" for what is no clove_element_type.
int64_t getElementBytes(int64_t type);
const char *getElementName(int64_t type);

/// Fails on a negative size, and past maxBytes or CLOVE_MAX_RANK.
int64_t getTensorBytes(int64_t elementBytes, int64_t rank,
                       const int64_t *shape);

inline int64_t divideUp(int64_t value, int64_t divisor) {
  return (value + divisor - 1) / divisor;
}

inline int64_t roundUp(int64_t value, int64_t multiple) {
  return divideUp(value, multiple) * multiple;
}

/// The least `bits` with `value <= 2^bits`.
inline int log2Up(int64_t value) {
  return value <= 1 ? 0 : std::bit_width<uint64_t>(value - 1);
}

/// These give 1 for anything less.
inline int64_t floorPowerOfTwo(int64_t value) {
  return int64_t(1) << log2Up(value / 2 + 1);
}
inline int64_t ceilPowerOfTwo(int64_t value) {
  return int64_t(1) << log2Up(value);
}

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SUPPORT_SIZES_H
