//===- LimitInlining.cpp - Refuses calls that multiply past all use -------===//

#include "LimitInlining.h"

#include "mlir/Analysis/CallGraph.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace mlir;

namespace {
struct LimitInlining : PassWrapper<LimitInlining, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LimitInlining)

  static constexpr int64_t maxOps = 1'000'000;

  StringRef getArgument() const override { return "clove-limit-inlining"; }

  void runOnOperation() override {
    markAllAnalysesPreserved();
    const CallGraph &graph = getAnalysis<CallGraph>();
    SymbolTableCollection symbols;
    // Callees come first. Recursion counts as nothing here, and is refused
    // later.
    DenseMap<const CallGraphNode *, int64_t> sizes;
    for (const CallGraphNode *node : llvm::post_order(&graph)) {
      if (node->isExternal())
        continue;
      int64_t size = 0;
      node->getCallableRegion()->walk([&](Operation *op) {
        auto call = dyn_cast<CallOpInterface>(op);
        size += call ? sizes.lookup(graph.resolveCallable(call, symbols)) : 1;
      });
      if (size > maxOps) {
        emitError(node->getCallableRegion()->getLoc())
            << "with its calls inlined, this function has " << size
            << " ops; the limit is " << maxOps;
        return signalPassFailure();
      }
      sizes[node] = size;
    }
  }
};
} // namespace

std::unique_ptr<Pass> clove::createLimitInliningPass() {
  return std::make_unique<LimitInlining>();
}
