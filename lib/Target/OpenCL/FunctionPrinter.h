//===- FunctionPrinter.h - Print scalar code for many lanes -----*- C++ -*-===//

#ifndef CLOVE_LIB_TARGET_OPENCL_FUNCTIONPRINTER_H
#define CLOVE_LIB_TARGET_OPENCL_FUNCTIONPRINTER_H

#include "KernelInterface.h"

namespace mlir::clove::opencl {

/// The points that one call of a hook computes: neighbours along `axis`, and if
/// they are folded, with all points of the window's axes after it.
struct Lanes {
  unsigned axis = 0;
  bool areFolded = false;
};

/// Prints the statements of a hook that computes `value` at `LANES` points,
/// runs `checks`, and returns the value through `spellReturn`. The reduction's
/// result is the variable `reduced`.
LogicalResult printHookBody(KernelInterface &interface, Lanes lanes,
                            Value value, ArrayRef<Operation *> checks,
                            function_ref<std::string(StringRef)> spellReturn,
                            raw_ostream &os);

} // namespace mlir::clove::opencl

#endif // CLOVE_LIB_TARGET_OPENCL_FUNCTIONPRINTER_H
