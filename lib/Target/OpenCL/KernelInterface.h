//===- KernelInterface.h - What hooks and facts both refer to ---*- C++ -*-===//

#ifndef CLOVE_LIB_TARGET_OPENCL_KERNELINTERFACE_H
#define CLOVE_LIB_TARGET_OPENCL_KERNELINTERFACE_H

#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/runtime/KernelFacts.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::clove::opencl {

/// The numbered parts of one kernel.
struct KernelInterface {
  /// Gives the window a dimension if it has none, and builds each load's
  /// offset.
  explicit KernelInterface(clk::KernelOp kernel);

  /// The ops of the body that `roots` need, in order. What a reduction
  /// combines is left out.
  SmallVector<Operation *> getSlice(ArrayRef<Operation *> roots);

  clk::KernelOp kernel;
  clk::ReduceOp reduction;
  unsigned rank = 0;
  clk::IndexAlgebra algebra;
  llvm::MapVector<clk::LoadOp, Value> offsets;
  SetVector<Value> tensors;
  SmallVector<clk::CheckOp> checks;
  /// The scalars from above that the hooks have used so far.
  SetVector<Value> sizes;
  /// The axes that hooks are printed for.
  SetVector<unsigned> laneAxes;
  /// Where rows may be short, hooks are also printed for lanes that cover this
  /// axis and all those of the window after it.
  std::optional<unsigned> foldedAxis;
  /// If the reduction sums products, their two factors.
  SmallVector<Value, 2> factors;
};

/// Describes a kernel whose hooks have been printed.
clove_rt::KernelFacts<OpFoldResult> collectFacts(KernelInterface &interface);

} // namespace mlir::clove::opencl

#endif // CLOVE_LIB_TARGET_OPENCL_KERNELINTERFACE_H
