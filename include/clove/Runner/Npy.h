//===- Npy.h - NumPy's file format ------------------------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_NPY_H
#define CLOVE_RUNNER_NPY_H

#include "clove/Runner/Array.h"

namespace llvm {
class WritableMemoryBuffer;
} // namespace llvm

namespace mlir::clove {

/// Reads a `.npy` file of format 1.0 to 3.0, in either byte and axis order,
/// that must hold a `wanted`. The array uses `file` in place where it can.
llvm::Expected<Array> parseNpy(std::shared_ptr<llvm::WritableMemoryBuffer> file,
                               const ArrayType &wanted);

/// Maps the file at `path` and parses it. Errors name the file.
llvm::Expected<Array> readNpy(StringRef path, const ArrayType &wanted);

void writeNpy(raw_ostream &stream, const Array &array);

} // namespace mlir::clove

#endif // CLOVE_RUNNER_NPY_H
