//===- Ranges.h - What is known about a scalar value ------------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_LINALGTOCLOVE_RANGES_H
#define CLOVE_LIB_CONVERSION_LINALGTOCLOVE_RANGES_H

#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace mlir::clove::linalg_import {

/// No dimension of a tensor in memory is longer.
inline constexpr int64_t maxSize = int64_t{1} << 40;

/// The values that an integer or index may take.
ConstantIntRanges getRange(Value value);

/// The extent that `value` runs over if it is a coordinate or a tap, else null.
OpFoldResult getExtent(Value value);

/// Whether `isSource` holds for `value` or a scalar that it is computed from.
bool dependsOn(Value value, function_ref<bool(Value)> isSource);

/// Whether `value` is computed from the elements of a tensor.
bool dependsOnData(Value value);

} // namespace mlir::clove::linalg_import

#endif // CLOVE_LIB_CONVERSION_LINALGTOCLOVE_RANGES_H
