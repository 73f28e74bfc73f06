//===- Lowerings.h - The kernels of each family of ops ----------*- C++ -*-===//
//
// Each lowering returns nothing for an op that is not of its family.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_LIB_CONVERSION_CLOVETOKERNEL_LOWERINGS_H
#define CLOVE_LIB_CONVERSION_CLOVETOKERNEL_LOWERINGS_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"

namespace mlir::clove {

Value lowerElementwiseOp(KernelBuilder &b, Operation *op);

/// The clove ops that are not elementwise.
SmallVector<Value> lowerStructuredOp(KernelBuilder &b, Operation *op);

/// Upstream's ops on tensors, where `whyNotTensorOp` has no objection.
Value lowerTensorOp(KernelBuilder &b, Operation *op);
std::optional<std::string> whyNotTensorOp(Operation *op);

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_CLOVETOKERNEL_LOWERINGS_H
