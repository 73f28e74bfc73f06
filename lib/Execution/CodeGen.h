//===- CodeGen.h - The steps that JIT and AOT share -------------*- C++ -*-===//

#ifndef CLOVE_LIB_EXECUTION_CODEGEN_H
#define CLOVE_LIB_EXECUTION_CODEGEN_H

#include "clove/Execution/Execution.h"

namespace llvm::orc {
class JITTargetMachineBuilder;
} // namespace llvm::orc

namespace mlir::clove {

/// Runs the pipeline, and drops what is not part of the model.
LogicalResult lowerToLLVMDialect(ModuleOp module,
                                 const PipelineOptions &options);

/// Optimizes a lowered `module` and writes it as an object file.
LogicalResult emitObject(ModuleOp module,
                         llvm::orc::JITTargetMachineBuilder target,
                         llvm::raw_pwrite_stream &stream);

/// Reports `error` on `module`.
LogicalResult report(ModuleOp module, llvm::Error error);

} // namespace mlir::clove

#endif // CLOVE_LIB_EXECUTION_CODEGEN_H
