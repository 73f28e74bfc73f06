//===- KernelToLoops.h - Kernels as loops for the host ----------*- C++ -*-===//

#ifndef CLOVE_CONVERSION_KERNELTOLOOPS_KERNELTOLOOPS_H
#define CLOVE_CONVERSION_KERNELTOLOOPS_KERNELTOLOOPS_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir::clove {

/// What the runtime needs to run one kernel on the host.
struct HostKernel {
  /// `scf` loops, shaped so that LLVM vectorizes them. Takes pointers to the
  /// fault record, the result and `tensors`, then `numbers`.
  OwningOpRef<func::FuncOp> function;
  SmallVector<Value> tensors;
  SmallVector<OpFoldResult> numbers;
  /// Fault `i` is a failure of `checks[i]`.
  SmallVector<clk::CheckOp> checks;
};

/// Outlines `kernel`. Numbers that need computing are computed just before it.
HostKernel outlineHostKernel(clk::KernelOp kernel);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELTOLOOPS_KERNELTOLOOPS_H
