//===- Cost.h - What a kernel's ops cost a device ---------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_ANALYSIS_COST_H
#define CLOVE_DIALECT_KERNEL_ANALYSIS_COST_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"

namespace mlir::clove::clk {

/// What storing an element and reading it back costs, in simple operations.
inline constexpr double roundTripCost = 48;

/// Whether `op` takes a device many instructions.
bool isSlow(Operation *op);

/// The simple operations on data in `block`, its reduction aside.
double estimateCost(Block &block);

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_ANALYSIS_COST_H
