//===- KernelOps.h - The kernel dialect -------------------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_IR_KERNELOPS_H
#define CLOVE_DIALECT_KERNEL_IR_KERNELOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace mlir::clove::clk {

/// The most tensors that one kernel may read. OpenCL promises only 1,024 bytes
/// of arguments.
inline constexpr unsigned maxTensorsPerKernel = 24;

/// The most `clk.reduce_row` ops in one kernel, as the runtime's `State` holds.
inline constexpr unsigned maxRowReductions = 4;

/// Builds the value at the given coordinates.
using BodyBuilder = function_ref<Value(OpBuilder &, Location, ValueRange)>;

/// The signless type in which `type`, or its elements, are stored.
Type getStorageType(Type type);

/// The bytes that one element of `type` takes in memory.
unsigned getStorageBytes(Type type);

/// The sizes of `tensor`, taken from the op that made it where that says them.
SmallVector<OpFoldResult> getSizes(OpBuilder &builder, Location loc,
                                   Value tensor);

/// The tensor under any `clk.view`s that made `tensor`.
Value skipViews(Value tensor);

class ReduceOp;
class ReduceRowOp;

} // namespace mlir::clove::clk

#include "clove/Dialect/Kernel/IR/KernelOpsDialect.h.inc"

#define GET_OP_CLASSES
#include "clove/Dialect/Kernel/IR/KernelOps.h.inc"

#endif // CLOVE_DIALECT_KERNEL_IR_KERNELOPS_H
