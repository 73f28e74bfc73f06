//===- TranslateToOpenCL.h - Kernel bodies as OpenCL C hooks ----*- C++ -*-===//

#ifndef CLOVE_TARGET_OPENCL_TRANSLATETOOPENCL_H
#define CLOVE_TARGET_OPENCL_TRANSLATETOOPENCL_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"

#include <string>

namespace mlir::clove {

/// What the runtime needs to launch one kernel on a device.
struct OpenCLKernel {
  /// OpenCL C. Holds no names or locations, so equal kernels have equal hooks.
  std::string hooks;
  /// The tensors read, in the order of the hooks' parameters.
  SmallVector<Value> tensors;
  /// The flat form of `clove_rt::KernelFacts`.
  SmallVector<OpFoldResult> numbers;
  /// Fault `i` is a failure of `checks[i]`.
  SmallVector<clk::CheckOp> checks;
};

/// Whether `op`, in the body of a kernel, can be translated.
bool hasOpenCLForm(Operation *op);

/// Translates `kernel`, whose body it may rewrite. Numbers that depend on
/// dynamic sizes are computed just before it. Reports what has no translation.
FailureOr<OpenCLKernel> translateToOpenCL(clk::KernelOp kernel);

} // namespace mlir::clove

#endif // CLOVE_TARGET_OPENCL_TRANSLATETOOPENCL_H
