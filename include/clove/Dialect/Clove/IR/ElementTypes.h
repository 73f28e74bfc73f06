//===- ElementTypes.h - Element types and their numbers ---------*- C++ -*-===//

#ifndef CLOVE_DIALECT_CLOVE_IR_ELEMENTTYPES_H
#define CLOVE_DIALECT_CLOVE_IR_ELEMENTTYPES_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::clove {

/// Whether `type` is one of the quantized element types that Clove supports.
bool isQuantized(Type type);

/// Whether `type` is a per-axis quantized type that weights may have.
bool isQuantizedPerAxis(Type type);

/// The most steps between a stored value and the zero point of a `type` for
/// which one of the above holds.
int64_t getMostSteps(Type type);

/// The scale of a per-tensor quantized `type`, else 1.
double getScale(Type type);
/// The zero point of a per-tensor quantized `type`, else 0.
int64_t getZeroPoint(Type type);

/// Whether the stored bits of an integer or quantized `type` are unsigned.
bool isUnsigned(Type type);

/// The value of an integer or float attribute.
double getReal(Attribute number);

/// How `real` is stored in an element of `type`. Floats round to nearest even;
/// integers truncate and saturate, with NaN as 0.
TypedAttr getStoredValue(double real, Type type);

/// The same for an integer or float attribute; integers lose no precision.
TypedAttr getStoredValue(Attribute number, Type type);

/// The stored form of the lowest value of `type`, which for floats is `-inf`.
TypedAttr getLowestValue(Type type);

} // namespace mlir::clove

#endif // CLOVE_DIALECT_CLOVE_IR_ELEMENTTYPES_H
