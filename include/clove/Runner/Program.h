//===- Program.h - A module's entry points, compiled ------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_PROGRAM_H
#define CLOVE_RUNNER_PROGRAM_H

#include "clove/Execution/Execution.h"
#include "clove/Support/Error.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::clove {

/// The entry point called `name`, with or without its `@`. If `name` is empty,
/// `main` or else the only one.
llvm::Expected<func::FuncOp> findEntry(ModuleOp module, StringRef name);

/// A copy of the module around `entry`, in which it is the only entry point.
OwningOpRef<ModuleOp> isolateEntry(func::FuncOp entry);

/// One function, compiled.
class Program {
public:
  /// `entry` must be an entry point. Its module stays as it is.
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
