//===- MergeEqualOps.cpp - CSE in time linear in the kernels --------------===//

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/CSE.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_MERGEEQUALOPSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

namespace {
struct EqualOps : DenseMapInfo<Operation *> {
  static unsigned getHashValue(Operation *op) {
    return OperationEquivalence::computeHash(
        op, OperationEquivalence::directHashValue,
        OperationEquivalence::ignoreHashValue,
        OperationEquivalence::IgnoreLocations);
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
} // namespace

static void mergeInBlock(Block &block) {
  DenseSet<Operation *, EqualOps> seen;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (op.getNumRegions()) {
      mergeEqualOps(&op);
    } else if (op.getNumResults() && isMemoryEffectFree(&op)) {
      auto [first, isNew] = seen.insert(&op);
      if (isNew)
        continue;
      op.replaceAllUsesWith(*first);
      op.erase();
    }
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
