//===- Lowerings.h - The kernels of each family of ops ----------*- C++ -*-===//
//
// A lowering of a family returns nothing for an op that is not in it.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_LIB_CONVERSION_CLOVETOKERNEL_LOWERINGS_H
#define CLOVE_LIB_CONVERSION_CLOVETOKERNEL_LOWERINGS_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"

namespace mlir::clove {

/// Applies the op's shape rule, which also makes its run-time checks.
inline Shapes getResultShapes(KernelBuilder &b, ShapeRuleOpInterface op) {
  return op.getResultShapes(b, b.sizesOf(op->getOperands()));
}

Value lowerElementwiseOp(KernelBuilder &b, Operation *op);

/// The clove ops that are not elementwise.
SmallVector<Value> lowerStructuredOp(KernelBuilder &b, Operation *op);

Value lowerMatmul(KernelBuilder &b, MatmulOp op);
Value lowerConvolution(KernelBuilder &b, Operation *op,
                       const SlidingWindow &window, int64_t groups);
Value lowerReduce(KernelBuilder &b, ReduceOp op);

/// Upstream's ops on tensors, where `whyNotTensorOp` has no objection.
Value lowerTensorOp(KernelBuilder &b, Operation *op);
std::optional<std::string> whyNotTensorOp(Operation *op);

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_CLOVETOKERNEL_LOWERINGS_H
