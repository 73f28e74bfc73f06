//===- ScalarCode.h - Loops and arithmetic as LLVM ops ----------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_SCALARCODE_H
#define CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_SCALARCODE_H

#include "mlir/IR/Operation.h"

namespace mlir::clove {

/// Converts `functions`, and nothing else in their module, to the LLVM dialect.
LogicalResult convertScalarCode(MLIRContext *context,
                                ArrayRef<Operation *> functions);

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_SCALARCODE_H
