//===- Scalars.h - Arithmetic on stored elements ----------------*- C++ -*-===//
//
// Values here have storage types; a `Type` beside one is the tensor's element
// type, which says how to read it. Nothing built here traps or is poison.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_SCALARS_H
#define CLOVE_CONVERSION_KERNELCOMMON_SCALARS_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"

namespace mlir::clove {

/// The real value of one step of `type`: its scale if quantized, else 1.
double getScale(Type type);
/// The zero point of `type` if quantized, else 0.
int64_t getZeroPoint(Type type);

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

/// The larger or smaller of two elements of `type`; NaN if either is.
Value maxElement(KernelBuilder &b, Value lhs, Value rhs, Type type);
Value minElement(KernelBuilder &b, Value lhs, Value rhs, Type type);

/// Truncates and wraps, and gives 0 for a zero divisor.
Value divideIntegers(KernelBuilder &b, Value lhs, Value rhs, bool isUnsigned);

/// Truncates and wraps.
Value powIntegers(KernelBuilder &b, Value base, Value exponent,
                  bool isUnsigned);

/// `1 / (1 + e^-x)` in `f32`.
Value sigmoid(KernelBuilder &b, Value x);

/// A kernel of `type` that applies `scalar` to the elements of `operands`,
/// which broadcast as in NumPy.
Value buildElementwise(KernelBuilder &b, Type type, ValueRange operands,
                       function_ref<Value(ArrayRef<Value>)> scalar);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_SCALARS_H
