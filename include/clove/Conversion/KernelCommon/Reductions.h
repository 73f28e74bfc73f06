//===- Reductions.h - Contractions and reductions over axes -----*- C++ -*-===//
//
// Each function makes a tensor of `type`, and checks its own sizes.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_REDUCTIONS_H
#define CLOVE_CONVERSION_KERNELCOMMON_REDUCTIONS_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"

namespace mlir::clove {

/// One side of a contraction. Floats are multiplied and summed in `f32`, and
/// integers, less the zero point, in `i32`.
struct Factor {
  Value tensor;
  int64_t zeroPoint = 0;

  /// The stored element that adds nothing to a sum.
  TypedAttr getZero() const;
};

/// The sum over `taps` of the product of the stored elements that `loadPair`
/// reads from `lhs` and `rhs`.
Value contract(KernelBuilder &b, const Factor &lhs, const Factor &rhs,
               ArrayRef<Index> taps,
               function_ref<std::pair<Value, Value>(ArrayRef<Index>)> loadPair);

/// `sum` plus the stored element `bias`, in the type of `sum`.
Value addBias(KernelBuilder &b, Value sum, Value bias);

/// Turns the sum for one output channel into a stored element.
using Epilogue = function_ref<Value(Value sum, Index channel)>;

/// As `clove.matmul`.
Value buildMatmul(KernelBuilder &b, Type type, const Factor &lhs,
                  const Factor &rhs, bool transposeRhs, Epilogue epilogue);

/// As `clove.conv2d` and `clove.conv3d`.
Value buildConvolution(KernelBuilder &b, Type type, const Factor &input,
                       const Factor &filter, const SlidingWindow &window,
                       Index groups, Epilogue epilogue);

/// The same with one group for each of `C` channels, which come last, and a
/// filter `[K..., C, M]` for `M` outputs in each.
Value buildDepthwiseConvolution(KernelBuilder &b, Type type,
                                const Factor &input, const Factor &filter,
                                const SlidingWindow &window, Epilogue epilogue);

/// The elements of a tensor that one element of a reduction is made of.
struct Fiber {
  /// Of the result.
  ArrayRef<Index> at;
  ArrayRef<Index> taps;
  KernelBuilder::Body load;
};

/// Builds each element of the result, which lacks `axes` or with `keepDims` has
/// size 1 there, with `combine`.
Value buildReduction(KernelBuilder &b, Type type, Value input,
                     ArrayRef<int64_t> axes, bool keepDims,
                     function_ref<Value(const Fiber &)> combine);

/// Combines stored floats or plain integers of `type` with `kind`, in at least
/// `f32` or `i32`, and returns a stored element.
Value reduceElements(KernelBuilder &b, arith::AtomicRMWKind kind,
                     const Fiber &fiber, Type type);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_REDUCTIONS_H
