//===- Passes.h - Passes on kernels -----------------------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_H
#define CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::clove::clk {

/// What `--clove-merge-equal-ops` does.
void mergeEqualOps(Operation *root);

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_H
