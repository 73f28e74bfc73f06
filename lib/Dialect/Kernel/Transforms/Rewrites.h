//===- Rewrites.h - Steps that the passes on kernels share ------*- C++ -*-===//

#ifndef CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_REWRITES_H
#define CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_REWRITES_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::clove::clk {

/// A kernel's window or its reduction's taps.
class IterationSpace {
public:
  /// The window, then the taps if there are any.
  static SmallVector<IterationSpace, 2> getAll(KernelOp kernel);

  Block &getBody() const { return op->getRegion(0).front(); }
  SmallVector<OpFoldResult> getExtents() const;
  void setExtents(ArrayRef<OpFoldResult> extents) const;
  /// The number that `IndexAlgebra` gives to `dimension`.
  unsigned getAxis(unsigned dimension) const;

private:
  explicit IterationSpace(Operation *op) : op(op) {}

  Operation *op;
};

/// Simplifies one kernel at a time, in time that depends on its size alone.
class KernelSimplifier {
public:
  explicit KernelSimplifier(MLIRContext *context);

  /// Folds the body and removes what is repeated or unused.
  void cleanUp(KernelOp kernel) const;
  /// Also simplifies indices, and splits dimensions to avoid division.
  void simplify(KernelOp kernel) const;

private:
  FrozenRewritePatternSet patterns;
};

/// Makes indices canonical and folds those that their ranges decide.
void simplifyIndices(KernelOp kernel);

/// Splits one dimension whose coordinate is divided, if there is one.
bool splitDividedDimension(KernelOp kernel);

/// Merges all neighbouring dimensions that can be merged.
void collapseWindow(KernelOp kernel, const KernelSimplifier &simplifier);

/// Replaces `load` by the body of `producer`, whose result it reads.
void inlineProducer(LoadOp load, KernelOp producer);

/// The kernels that `consumer` reads, each with those reads.
llvm::MapVector<Operation *, SmallVector<LoadOp>>
findProducers(KernelOp consumer);

/// Whether one kernel can run and hold both bodies.
bool canShareKernel(KernelOp consumer, KernelOp producer);

/// Lets `consumer` stand for the ops of `producer` too.
void addSources(KernelOp consumer, KernelOp producer);

inline size_t countTensors(ValueRange values) {
  return llvm::count_if(values.getTypes(), llvm::IsaPred<TensorType>);
}

/// Whether `op` has one result and is harmless for any operands.
bool isTotal(Operation *op);

/// Erases the unused ops under `root` that have no effect.
void eraseDeadOps(Operation *root);

} // namespace mlir::clove::clk

#endif // CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_REWRITES_H
