//===- Contraction.h - Recognize sums of products ---------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_ANALYSIS_CONTRACTION_H
#define CLOVE_DIALECT_KERNEL_ANALYSIS_CONTRACTION_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"

namespace mlir::clove::clk {

/// The two factors of each tap, if `kernel` sums 32-bit products; else none.
SmallVector<Value, 2> findFactors(KernelOp kernel);

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_ANALYSIS_CONTRACTION_H
