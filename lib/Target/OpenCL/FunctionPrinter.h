//===- FunctionPrinter.h - Print scalar code for many lanes -----*- C++ -*-===//

#ifndef CLOVE_LIB_TARGET_OPENCL_FUNCTIONPRINTER_H
#define CLOVE_LIB_TARGET_OPENCL_FUNCTIONPRINTER_H

#include "KernelInterface.h"

namespace mlir::clove::opencl {

/// Prints the statements of a hook that computes `value` at `LANES`
/// neighbouring points along `laneAxis`, runs `checks`, and returns the value
/// through `spellReturn`. The reduction's result is the variable `reduced`.
LogicalResult printHookBody(KernelInterface &interface, unsigned laneAxis,
                            Value value, ArrayRef<Operation *> checks,
                            function_ref<std::string(StringRef)> spellReturn,
                            raw_ostream &os);

} // namespace mlir::clove::opencl

#endif // CLOVE_LIB_TARGET_OPENCL_FUNCTIONPRINTER_H
