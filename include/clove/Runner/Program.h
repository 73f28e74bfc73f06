//===- Program.h - A module's entry points, compiled ------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_PROGRAM_H
#define CLOVE_RUNNER_PROGRAM_H

#include "clove/Execution/Execution.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/Error.h"

namespace mlir::clove {

/// A failure whose diagnostics were already emitted on the MLIR context.
class ReportedError : public llvm::ErrorInfo<ReportedError> {
public:
  static char ID;
  void log(raw_ostream &stream) const override { stream << "see above"; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

/// Prints `error`, unless it was reported, and returns the status to exit with.
int reportExitStatus(llvm::Error error, StringRef tool);

/// The public functions of `module` that have a body.
SmallVector<func::FuncOp> getEntries(ModuleOp module);

/// The entry called `name`. If that is empty, `main` or else the only one.
llvm::Expected<func::FuncOp> findEntry(ModuleOp module, StringRef name);

/// A copy of the module around `entry`, in which no other function is public.
OwningOpRef<ModuleOp> isolateEntry(func::FuncOp entry);

/// One function, compiled.
class Program {
public:
  /// Leaves the module of `entry` as it is.
  static llvm::Expected<Program> compile(func::FuncOp entry,
                                         const PipelineOptions &options);

  const clove_model_def *getModel() const { return model.getDefinition(); }
  const clove_function_def &getFunction() const {
    return *getModel()->functions;
  }

private:
  explicit Program(CompiledModel model) : model(std::move(model)) {}

  CompiledModel model;
};

} // namespace mlir::clove

#endif // CLOVE_RUNNER_PROGRAM_H
