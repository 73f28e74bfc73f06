//===- Definitions.h - The symbols that plans refer to ----------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_KERNELTORUNTIME_DEFINITIONS_H
#define CLOVE_LIB_CONVERSION_KERNELTORUNTIME_DEFINITIONS_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "clove/Dialect/Runtime/IR/RuntimeOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::clove {

/// `loc` as a user would want it in an error, such as `model.mlir:2:8`.
std::string describeLocation(Location loc);

/// A kernel's symbol, and what a launch passes to it.
struct KernelDefinition {
  StringAttr name;
  SmallVector<Value> tensors;
  SmallVector<OpFoldResult> numbers;
};

/// Adds symbols to a module. Equal data, hooks and host code are stored once.
class Definitions {
public:
  explicit Definitions(ModuleOp module);

  StringAttr defineData(Location loc, ElementsAttr value);
  /// Numbers that need computing are computed just before `kernel`.
  FailureOr<KernelDefinition> defineKernel(clk::KernelOp kernel);

private:
  StringAttr defineHooks(Location loc, StringRef source);
  StringAttr defineHostFunction(OwningOpRef<func::FuncOp> function);
  StringAttr makeName(StringRef stem);

  OpBuilder builder;
  DenseSet<StringAttr> takenNames;
  llvm::StringMap<unsigned> nextSuffixes;
  DenseMap<Attribute, StringAttr> namesOfValues;
  llvm::StringMap<StringAttr> namesOfFunctions;
};

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_KERNELTORUNTIME_DEFINITIONS_H
