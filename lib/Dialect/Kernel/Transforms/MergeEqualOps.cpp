//===- MergeEqualOps.cpp - CSE in time linear in the kernels --------------===//

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/CSE.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_MERGEEQUALKERNELSPASS
#define GEN_PASS_DEF_MERGEEQUALOPSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

namespace {
struct EqualOps : DenseMapInfo<Operation *> {
  static unsigned getHashValue(Operation *op) {
    auto hashOperand = [&](Value value) {
      bool isInner = op->isAncestor(value.getParentRegion()->getParentOp());
      return isInner ? llvm::hash_code() : hash_value(value);
    };
    llvm::hash_code hash{};
    op->walk([&](Operation *part) {
      hash = llvm::hash_combine(
          hash, OperationEquivalence::computeHash(
                    part, hashOperand, OperationEquivalence::ignoreHashValue,
                    OperationEquivalence::IgnoreLocations));
    });
    return hash;
  }
  static bool isEqual(Operation *left, Operation *right) {
    auto isOp = [](Operation *op) {
      return op != getEmptyKey() && op != getTombstoneKey();
    };
    return left == right ||
           (isOp(left) && isOp(right) &&
            OperationEquivalence::isEquivalentTo(
                left, right, OperationEquivalence::IgnoreLocations));
  }
};

struct MergeEqualOpsPass
    : clove::clk::impl::MergeEqualOpsPassBase<MergeEqualOpsPass> {
  void runOnOperation() override { mergeEqualOps(getOperation()); }
};

struct MergeEqualKernelsPass
    : clove::clk::impl::MergeEqualKernelsPassBase<MergeEqualKernelsPass> {
  void runOnOperation() override;
};
} // namespace

/// Replaces `op` by an equal one among `seen`, or adds it to them.
static void merge(Operation &op, DenseSet<Operation *, EqualOps> &seen) {
  if (!op.getNumResults() || !isMemoryEffectFree(&op))
    return;
  if (auto [first, isNew] = seen.insert(&op); !isNew) {
    op.replaceAllUsesWith(*first);
    op.erase();
  }
}

void MergeEqualKernelsPass::runOnOperation() {
  getOperation()->walk([](Block *block) {
    DenseSet<Operation *, EqualOps> seen;
    for (KernelOp kernel :
         llvm::make_early_inc_range(block->getOps<KernelOp>()))
      merge(*kernel, seen);
  });
}

static void mergeInBlock(Block &block) {
  DenseSet<Operation *, EqualOps> seen;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (op.getNumRegions())
      mergeEqualOps(&op);
    else
      merge(op, seen);
  }
}

void clove::clk::mergeEqualOps(Operation *root) {
  if (isa<KernelOp>(root)) {
    IRRewriter rewriter(root->getContext());
    DominanceInfo dominance;
    return eliminateCommonSubExpressions(rewriter, dominance, root);
  }
  for (Region &region : root->getRegions())
    for (Block &block : region)
      mergeInBlock(block);
}
