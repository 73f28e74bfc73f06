//===- EntryPoints.h - The functions that a model offers --------*- C++ -*-===//

#ifndef CLOVE_CONVERSION_KERNELTORUNTIME_ENTRYPOINTS_H
#define CLOVE_CONVERSION_KERNELTORUNTIME_ENTRYPOINTS_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::clove {

/// The public functions that take or return a tensor, in the model's order.
SmallVector<func::FuncOp> getEntryPoints(ModuleOp module);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELTORUNTIME_ENTRYPOINTS_H
