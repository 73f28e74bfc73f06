//===- ElementTypes.h - Element types and their numbers ---------*- C++ -*-===//

#ifndef CLOVE_DIALECT_CLOVE_IR_ELEMENTTYPES_H
#define CLOVE_DIALECT_CLOVE_IR_ELEMENTTYPES_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::clove {

/// Whether `type` is one of the quantized element types that Clove supports.
bool isQuantized(Type type);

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
