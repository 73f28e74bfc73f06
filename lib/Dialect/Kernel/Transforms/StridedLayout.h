//===- StridedLayout.h - An order for a constant's elements -----*- C++ -*-===//

#ifndef CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_STRIDEDLAYOUT_H
#define CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_STRIDEDLAYOUT_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"

#include <tuple>

namespace mlir::clove::clk {

/// A row-major array of `shape`, whose element at `i` is the source's at
/// `start + sum(i * strides)`.
struct StridedLayout {
  static StridedLayout getWhole(int64_t elements) {
    return {0, {elements}, {1}};
  }

  /// Saturates.
  int64_t countElements() const;
  bool isContiguous() const;
  /// Whether all elements lie in a source of that size.
  bool isWithin(int64_t elements) const;
  /// Writes the array to `target`. An element has `width` bytes.
  void gather(const char *source, char *target, unsigned width) const;

  bool operator<(const StridedLayout &other) const {
    return std::tie(start, shape, strides) <
           std::tie(other.start, other.shape, other.strides);
  }

  int64_t start = 0;
  SmallVector<int64_t> shape;
  SmallVector<int64_t> strides;
};

} // namespace mlir::clove::clk

#endif // CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_STRIDEDLAYOUT_H
