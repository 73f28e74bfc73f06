//===- Check.h - A device against the host ----------------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_CHECK_H
#define CLOVE_RUNNER_CHECK_H

#include "clove/Runner/Invocation.h"
#include "clove/Runner/Program.h"

namespace mlir::clove {

/// Runs every op of `entry` on `device` and on the host, with the same
/// operands, then holds `results`, which `device` gave for `inputs` under
/// `options`, against the host's. The first difference is an error at its op.
///
/// Returns the number of ops that were compared.
llvm::Expected<size_t> checkAgainstHost(func::FuncOp entry,
                                        const PipelineOptions &options,
                                        clove_context *device,
                                        ArrayRef<Array> inputs,
                                        ArrayRef<Array> results);

} // namespace mlir::clove

#endif // CLOVE_RUNNER_CHECK_H
