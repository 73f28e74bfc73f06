//===- Windows.h - Sliding windows and pooling ------------------*- C++ -*-===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_WINDOWS_H
#define CLOVE_CONVERSION_KERNELCOMMON_WINDOWS_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"

namespace mlir::clove {

/// A sliding window over one tensor. Coordinates `at` are in the tensor's
/// layout, with window numbers in the spatial dimensions.
class WindowReader {
public:
  /// Above the kernel. Checks that the window fits.
  WindowReader(KernelBuilder &b, const SlidingWindow &window, Value input);

  Value getInput() const { return input; }
  /// The input's shape, with the number of windows for each spatial size.
  const Shape &getShape() const { return shape; }
  Shape getTaps() const { return window.getTaps(); }
  /// The number of taps, for a window whose size is known.
  int64_t getTapCount() const;

  /// The element under `tap`, or `fallback` in the padding.
  Value load(ArrayRef<Index> at, ArrayRef<Index> tap, TypedAttr fallback) const;

  /// How many taps lie on the input, or with `withPadding` on the padded input.
  /// For a window whose size is known, like `mayBeEmpty`.
  Index countTaps(ArrayRef<Index> at, bool withPadding = false) const;
  /// Whether some window might have no tap on the input.
  bool mayBeEmpty() const;

private:
  /// Whether some tap of `axis` might lie more than `slack` past the input.
  bool mayOverhang(unsigned axis, int64_t slack) const;
  bool mayBeEmpty(unsigned axis) const;

  KernelBuilder &b;
  SlidingWindow window;
  Value input;
  Shape sizes, shape;
};

/// The exact sum, less `zeroPoint` for each, of the integers in the window at
/// `at`. An `i32`, or an `i64` where that might overflow.
Value sumIntegers(KernelBuilder &b, const WindowReader &reader,
                  ArrayRef<Index> at, int64_t zeroPoint);

/// As `clove.pool2d` and `clove.pool3d`.
Value buildPool(KernelBuilder &b, Type type, Value input, PoolKind kind,
                const SlidingWindow &window, bool includePadding);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_WINDOWS_H
