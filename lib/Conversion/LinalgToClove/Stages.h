//===- Stages.h - The steps from linalg to kernels --------------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_LINALGTOCLOVE_STAGES_H
#define CLOVE_LIB_CONVERSION_LINALGTOCLOVE_STAGES_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::linalg {
class LinalgOp;
} // namespace mlir::linalg

namespace mlir::clove::linalg_import {

/// Computes in `f32` the two-pass variances that torch-mlir widens to `f64`.
void narrowVariances(Operation *root);

/// Adds patterns that compute in `f32` for `f16`, and for `f64` where the
/// result does not need it.
void populatePrecisionPatterns(RewritePatternSet &patterns);

/// Between `f16` and `f32`, in a way that need not round once fused.
Value resizeFloat(OpBuilder &builder, Value value, Type type);

/// Makes `op` compute in `to` what it computed in `from`.
void retype(PatternRewriter &rewriter, Operation *op, Type from, Type to,
            function_ref<Value(OpBuilder &, Value, Type)> convert);

/// Replaces `op` by one kernel for each used result. The bodies still hold
/// `tensor.extract`, `cf.assert` and whatever else the body of `op` held.
LogicalResult convertToKernels(linalg::LinalgOp op);

/// Adds patterns that simplify arithmetic on sizes.
void populateSizePatterns(RewritePatternSet &patterns);

/// Adds patterns that do arithmetic on sizes and coordinates in `index`, and
/// arithmetic on data in `i64`, which lets a device's `index` have 32 bits.
void populateCoordinatePatterns(RewritePatternSet &patterns);

/// Leaves above `kernel` its constants and the `index` values that depend on
/// sizes alone, and computes its other scalars in its body.
void placeScalars(clk::KernelOp kernel);

/// A load in place of `op` that stays in bounds, or null outside a kernel.
Value lowerExtract(KernelBuilder &b, tensor::ExtractOp op);

/// Moves each `cf.assert` that depends on data into a kernel.
void wrapDataAsserts(Operation *root);

/// Lowers asserts and `scf.if`, and guards the ops that could trap.
LogicalResult makeStraightLine(Operation *root);

} // namespace mlir::clove::linalg_import

#endif // CLOVE_LIB_CONVERSION_LINALGTOCLOVE_STAGES_H
