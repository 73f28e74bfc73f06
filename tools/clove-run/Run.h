//===- Run.h - One function, from source to results -------------*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_RUN_RUN_H
#define CLOVE_TOOLS_CLOVE_RUN_RUN_H

#include "Device.h"
#include "common/OutputFiles.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::clove {

/// Compiles and runs `entry`, prints what happened, and adds its results and
/// its report to `files`. Calls `dropSource`, if given, as soon as it has no
/// more need of `entry`.
llvm::Error runEntry(func::FuncOp entry, const RunOptions &options,
                     Device &device, OutputFiles &files,
                     function_ref<void()> dropSource = {});

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_RUN_RUN_H
