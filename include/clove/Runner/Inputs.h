//===- Inputs.h - The arguments of a run ------------------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_INPUTS_H
#define CLOVE_RUNNER_INPUTS_H

#include "clove/Runner/Array.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

#include <vector>

namespace mlir::clove {

struct InputOptions {
  /// For each argument, a `.npy` file, `random` or `random:2x3`. If there are
  /// none, an argument takes its `clove.example` attribute, else `random`.
  std::vector<std::string> sources;
  /// The size of each `?` of a random input that has no shape.
  int64_t dynamicSize = 1;
  uint64_t seed = 0;
};

struct Inputs {
  std::vector<Array> arrays;
  /// The numbers of the arguments that were drawn at random.
  SmallVector<size_t> random;
};

/// Reads or draws the arguments of `function`, which compiled to `definition`.
llvm::Expected<Inputs> makeInputs(func::FuncOp function,
                                  const clove_function_def &definition,
                                  const InputOptions &options);

} // namespace mlir::clove

#endif // CLOVE_RUNNER_INPUTS_H
