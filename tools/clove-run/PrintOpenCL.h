//===- PrintOpenCL.h - A program, shortened for a reader --------*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_RUN_PRINTOPENCL_H
#define CLOVE_TOOLS_CLOVE_RUN_PRINTOPENCL_H

#include "mlir/Support/LLVM.h"

namespace mlir::clove {

/// Prints what is particular to each kernel of `program`: its options and its
/// hooks. The text of the runtime's own files becomes an `#include`.
void printKernels(StringRef program, raw_ostream &stream);

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_RUN_PRINTOPENCL_H
