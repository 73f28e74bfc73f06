//===- InputFile.cpp - The MLIR file that a tool is given -----------------===//

#include "InputFile.h"

#include "clove/Execution/Execution.h"
#include "clove/InitAll.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using llvm::WithColor;

/// MLIR would print these at `<unknown>:0`.
static LogicalResult printUnlocated(Diagnostic &diagnostic, StringRef tool) {
  if (!isa<UnknownLoc>(diagnostic.getLocation()) ||
      !diagnostic.getNotes().empty())
    return failure();
  if (diagnostic.getSeverity() == DiagnosticSeverity::Error)
    WithColor::error(llvm::errs(), tool) << diagnostic << '\n';
  else
    WithColor::warning(llvm::errs(), tool) << diagnostic << '\n';
  return success();
}

clove::InputFile::InputFile(StringRef path, StringLiteral tool)
    : unlocated(&context, [tool](Diagnostic &diagnostic) {
        return printUnlocated(diagnostic, tool);
      }) {
  DialectRegistry registry;
  registerAll(registry);
  context.appendDialectRegistry(registry);
  context.printOpOnDiagnostic(false);
  module = readModule(path, sources, context);
}
