//===- IterationSpace.cpp - A window or taps, seen alike ------------------===//

#include "Rewrites.h"

using namespace mlir;
using namespace mlir::clove::clk;

SmallVector<IterationSpace, 2> IterationSpace::getAll(KernelOp kernel) {
  SmallVector<IterationSpace, 2> spaces = {IterationSpace(kernel)};
  if (ReduceOp reduction = kernel.getReduction())
    spaces.push_back(IterationSpace(reduction));
  return spaces;
}

SmallVector<OpFoldResult> IterationSpace::getExtents() const {
  if (auto kernel = dyn_cast<KernelOp>(op))
    return kernel.getWindow();
  return cast<ReduceOp>(op).getTaps();
}

void IterationSpace::setExtents(ArrayRef<OpFoldResult> extents) const {
  if (auto kernel = dyn_cast<KernelOp>(op))
    return kernel.setWindow(extents);
  cast<ReduceOp>(op).setTaps(extents);
}

unsigned IterationSpace::getAxis(unsigned dimension) const {
  return isa<KernelOp>(op) ? dimension
                           : op->getBlock()->getNumArguments() + dimension;
}
