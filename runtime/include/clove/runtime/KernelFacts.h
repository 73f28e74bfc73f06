//===- KernelFacts.h - What the compiler knows of a kernel ------*- C++ -*-===//
//
// The compiler fills these in and the runtime picks a schedule from them. They
// travel as a flat list of numbers, whose order `serialize` defines for both.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_RUNTIME_KERNELFACTS_H
#define CLOVE_RUNTIME_KERNELFACTS_H

#include <cstdint>
#include <vector>

namespace clove_rt {

/// The stride of a read whose position comes from other data.
inline constexpr int64_t scatteredStride = INT32_MAX;

/// `Number` is whatever may depend on dynamic sizes: an SSA value or constant
/// in the compiler, an integer in the runtime.
template <typename Number>
struct KernelFacts {
  /// A dimension of the window or of the taps.
  struct Axis {
    Number extent{};
    int64_t isStatic = 0;
    /// Whether the hooks can compute neighbours along this axis as one vector.
    int64_t hasLanes = 0;
    /// Within each aligned run of a power of two that divides this, no guard
    /// changes and each read has one stride.
    Number granule{};
    /// For a tap: `load_tap` depends on it and on the window's axis `slideAxis`
    /// only through `at[slideAxis] * slideStep + tap`. A step of 0 means none.
    /// In a contraction this is said of the factors that depend on that axis.
    int64_t slideAxis = 0;
    int64_t slideStep = 0;
    /// In a contraction, bit `i` is set if factor `i` depends on this axis.
    int64_t factors = 0;
  };

  struct Read {
    int64_t tensor = 0;
    int64_t elementBytes = 0;
    int64_t inReduction = 0;
    /// In a contraction, bit `i` is set if factor `i` needs this read.
    int64_t factors = 0;
    /// In elements, one for each axis. Only an estimate where it varies.
    std::vector<Number> strides;
    /// For each axis, a power of two that divides this also divides the offset
    /// wherever that coordinate is 0.
    std::vector<Number> alignments;
  };

  /// The first `rank` axes are the window's, the rest are taps.
  int64_t rank = 0;
  /// How often each row of the window is reduced before it is computed.
  int64_t rowReductions = 0;
  std::vector<Axis> axes;
  std::vector<Read> reads;
  std::vector<Number> tensorElements;
  /// The values of the hooks' `SIZE_0`, `SIZE_1` and so on.
  std::vector<Number> sizes;
  int64_t isStatic = 0;
  int64_t resultBytes = 0;
  int64_t resultIsFloat = 0;
  /// 0 if there is no reduction.
  int64_t accumulatorBytes = 0;
  /// Whether both factors of a contraction are integers that fit a `short`.
  int64_t hasShortFactors = 0;
  /// The simple operations that one tap costs, or an element that has none.
  int64_t cost = 0;
  /// Unless -1, the hooks can also compute a few neighbours along this axis,
  /// with all points of the window's axes after it, as one vector.
  int64_t foldedAxis = -1;
  /// Whether any value in the body is a 64-bit integer.
  int64_t usesInt64 = 0;
  /// No index is larger than this.
  Number indexLimit{};

  /// Passes each field to `archive`, which reads or writes it. Its `resize`
  /// reads or writes the length of a list.
  template <typename Archive>
  void serialize(Archive &archive) {
    auto list = [&](auto &items, auto serializeItem) {
      archive.resize(items);
      for (auto &item : items)
        serializeItem(item);
    };
    auto fields = [&](auto &...field) { (archive.transfer(field), ...); };
    fields(rank, isStatic, resultBytes, resultIsFloat, accumulatorBytes,
           rowReductions, hasShortFactors, cost, foldedAxis, usesInt64,
           indexLimit);
    list(axes, [&](Axis &axis) {
      fields(axis.extent, axis.isStatic, axis.hasLanes, axis.granule,
             axis.slideAxis, axis.slideStep, axis.factors);
    });
    list(reads, [&](Read &read) {
      fields(read.tensor, read.elementBytes, read.inReduction, read.factors);
      list(read.strides, fields);
      list(read.alignments, fields);
    });
    list(tensorElements, fields);
    list(sizes, fields);
  }
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_KERNELFACTS_H
