//===- CodeGen.h - The steps that JIT and AOT share -------------*- C++ -*-===//

#ifndef CLOVE_LIB_EXECUTION_CODEGEN_H
#define CLOVE_LIB_EXECUTION_CODEGEN_H

#include "clove/Execution/Execution.h"
#include "mlir/IR/AsmState.h"

namespace llvm::orc {
class JITTargetMachineBuilder;
} // namespace llvm::orc

namespace mlir::clove {

/// Weights, which bypass LLVM: it would copy them several times.
struct Constant {
  /// The external symbol that stands for them in the module.
  std::string symbol;
  uint64_t alignment;
  /// Owned if the pipeline made them, else borrowed from the module's context.
  AsmResourceBlob bytes;
};

/// Runs the pipeline, drops what is not part of the model, and takes the
/// constants out.
FailureOr<std::vector<Constant>>
lowerToLLVMDialect(ModuleOp module, const PipelineOptions &options);

/// Optimizes a lowered `module` and writes it as an object file.
LogicalResult emitObject(ModuleOp module,
                         llvm::orc::JITTargetMachineBuilder target,
                         llvm::raw_pwrite_stream &stream);

/// Reports `error` on `module`.
LogicalResult report(ModuleOp module, llvm::Error error);

} // namespace mlir::clove

#endif // CLOVE_LIB_EXECUTION_CODEGEN_H
