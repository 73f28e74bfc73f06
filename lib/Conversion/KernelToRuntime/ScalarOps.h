//===- ScalarOps.h - Scalar code that is safe on the host -------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_KERNELTORUNTIME_SCALAROPS_H
#define CLOVE_LIB_CONVERSION_KERNELTORUNTIME_SCALAROPS_H

#include "mlir/IR/Operation.h"

namespace mlir::clove {

/// Expands `clk.in_bounds` and `math.ipowi` under `root`, and keeps divisions
/// from trapping. A plan runs on after a failed size check, and a kernel
/// computes the indices of reads that it masks, so both may divide by 0 and
/// then ignore the result.
void legalizeScalarOps(Operation *root);

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_KERNELTORUNTIME_SCALAROPS_H
