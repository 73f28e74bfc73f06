//===- RuntimeOps.h - The runtime dialect -----------------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_RUNTIME_IR_RUNTIMEOPS_H
#define CLOVE_DIALECT_RUNTIME_IR_RUNTIMEOPS_H

#include "clove/runtime/abi.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace mlir::clove::clrt {

/// The most bytes that a constant written as one value may expand to.
inline constexpr int64_t maxSplatBytes = int64_t(1) << 30;

/// How the runtime stores the elements of `type`, if it is a tensor that the
/// runtime can hold.
std::optional<clove_element_type> getElementType(Type type);

/// Reports on `op` if `getElementType` has no answer for `type`.
LogicalResult verifyTensorType(Operation *op, Type type);

/// Like `verifyTensorType`, for each argument and result.
LogicalResult verifySignature(Operation *op, FunctionType signature);

/// Reports on `op` if `value` cannot become one of a model's constants.
LogicalResult verifyData(Operation *op, ElementsAttr value);

} // namespace mlir::clove::clrt

#include "clove/Dialect/Runtime/IR/RuntimeOpsDialect.h.inc"

#define GET_ATTRDEF_CLASSES
#include "clove/Dialect/Runtime/IR/RuntimeAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "clove/Dialect/Runtime/IR/RuntimeOpsTypes.h.inc"

#define GET_OP_CLASSES
#include "clove/Dialect/Runtime/IR/RuntimeOps.h.inc"

#endif // CLOVE_DIALECT_RUNTIME_IR_RUNTIMEOPS_H
