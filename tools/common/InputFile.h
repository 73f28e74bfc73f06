//===- InputFile.h - The MLIR file that a tool is given ---------*- C++ -*-===//

#ifndef CLOVE_TOOLS_COMMON_INPUTFILE_H
#define CLOVE_TOOLS_COMMON_INPUTFILE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/SourceMgr.h"

namespace mlir::clove {

/// A module in a context of its own, whose diagnostics go to standard error.
class InputFile {
public:
  /// Diagnostics without a location start with the name `tool`.
  InputFile(StringRef path, StringLiteral tool);

  /// Null if the file could not be read, which has then been reported.
  ModuleOp getModule() const { return module.get(); }

private:
  MLIRContext context{MLIRContext::Threading::DISABLED};
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler located{sources, &context};
  ScopedDiagnosticHandler unlocated;
  OwningOpRef<ModuleOp> module;
};

} // namespace mlir::clove

#endif // CLOVE_TOOLS_COMMON_INPUTFILE_H
