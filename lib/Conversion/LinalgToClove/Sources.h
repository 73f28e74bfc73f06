//===- Sources.h - What a scalar value is computed from ---------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_LINALGTOCLOVE_SOURCES_H
#define CLOVE_LIB_CONVERSION_LINALGTOCLOVE_SOURCES_H

#include "mlir/IR/Value.h"

namespace mlir::clove::linalg_import {

/// Whether `isSource` holds for `value` or a scalar that it is computed from.
bool dependsOn(Value value, function_ref<bool(Value)> isSource);

/// Whether `value` is computed from the elements of a tensor.
bool dependsOnData(Value value);

} // namespace mlir::clove::linalg_import

#endif // CLOVE_LIB_CONVERSION_LINALGTOCLOVE_SOURCES_H
