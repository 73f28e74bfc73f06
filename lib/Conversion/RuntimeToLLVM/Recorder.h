//===- Recorder.h - A plan as calls into the runtime ------------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_RECORDER_H
#define CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_RECORDER_H

#include "Globals.h"

namespace mlir::clove {

/// What a call passes for each symbol: the address of a `clove_kernel_def`, or
/// the index of a constant.
using SymbolValues = DenseMap<StringAttr, Attribute>;

/// Moves the body of `plan` into a `clove_function_def::record`. Its scalar ops
/// are left to convert.
LLVM::LLVMFuncOp buildRecorder(clrt::PlanOp plan, Globals &globals,
                               const SymbolValues &symbols);

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_RECORDER_H
