//===- Passes.h - Passes on kernels -----------------------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_H
#define CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::clove::clk {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_H
