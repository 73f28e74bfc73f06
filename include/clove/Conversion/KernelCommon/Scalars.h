//===- Scalars.h - Arithmetic on stored elements ----------------*- C++ -*-===//
//
// Values here have storage types; a `Type` beside one is the tensor's element
// type, which says how to read it. Nothing built here traps or is poison.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_SCALARS_H
#define CLOVE_CONVERSION_KERNELCOMMON_SCALARS_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"
#include "clove/Dialect/Clove/IR/ElementTypes.h"

namespace mlir::clove {

/// Computes on operands that all have the element type `type`.
using Scalar = Value (*)(KernelBuilder &b, ArrayRef<Value> x, Type type);

/// The `Scalar` that is one op of `arith` or `math`.
template <typename OpTy>
Value apply(KernelBuilder &b, ArrayRef<Value> x, Type) {
  return OpTy::create(b, x[0].getType(), ValueRange(x),
                      ArrayRef<NamedAttribute>());
}

/// `value * factor` in `f32`, also where `factor` is past the range of `f32`.
Value scaleBy(KernelBuilder &b, Value value, double factor);

/// A float or quantized element as an `f32` count of `unit`.
Value toReal(KernelBuilder &b, Value stored, Type type, double unit = 1);

/// An `f32` count of `unit` as a float or quantized element. An `f16` may keep
/// its precision for a fused `toReal`.
Value fromReal(KernelBuilder &b, Value real, Type type, double unit = 1,
               bool mayBeNaN = true);

/// Extends or truncates an integer to `type`.
Value resizeInteger(KernelBuilder &b, Value value, Type type,
                    bool isUnsigned = false);

/// An element of type `from` as one of type `to`, as in `clove.cast`.
Value castElement(KernelBuilder &b, Value stored, Type from, Type to);

/// Truncates and wraps, and gives 0 for a zero divisor.
Value divideIntegers(KernelBuilder &b, Value lhs, Value rhs, bool isUnsigned);

// These are all `Scalar`s.

/// The larger or smaller of two elements; NaN if either is.
Value maxElement(KernelBuilder &b, ArrayRef<Value> x, Type type);
Value minElement(KernelBuilder &b, ArrayRef<Value> x, Type type);
Value absInteger(KernelBuilder &b, ArrayRef<Value> x, Type type);
Value negInteger(KernelBuilder &b, ArrayRef<Value> x, Type type);
Value divInteger(KernelBuilder &b, ArrayRef<Value> x, Type type);
/// Truncates and wraps.
Value powInteger(KernelBuilder &b, ArrayRef<Value> x, Type type);
/// `1 / (1 + e^-x)` in `f32`.
Value sigmoid(KernelBuilder &b, ArrayRef<Value> x, Type type);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_SCALARS_H
