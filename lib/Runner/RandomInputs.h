//===- RandomInputs.h - Random elements that a function accepts -*- C++ -*-===//

#ifndef CLOVE_LIB_RUNNER_RANDOMINPUTS_H
#define CLOVE_LIB_RUNNER_RANDOMINPUTS_H

#include "clove/Runner/Array.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::clove {

/// Draws the elements of the `arguments` of `function` that are `chosen`.
void fillRandomly(func::FuncOp function, ArrayRef<Array> arguments,
                  ArrayRef<size_t> chosen, uint64_t seed);

} // namespace mlir::clove

#endif // CLOVE_LIB_RUNNER_RANDOMINPUTS_H
