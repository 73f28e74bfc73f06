//===- LimitInlining.cpp - Refuses calls that multiply past all use -------===//

#include "clove/Transforms/Passes.h"

#include "mlir/Analysis/CallGraph.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/PostOrderIterator.h"

namespace mlir::clove {
#define GEN_PASS_DEF_LIMITINLININGPASS
#include "clove/Transforms/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;

namespace {
struct LimitInliningPass
    : clove::impl::LimitInliningPassBase<LimitInliningPass> {
  using Base::Base;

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
            << " ops; the limit is " << maxOps.getValue();
        return signalPassFailure();
      }
      sizes[node] = size;
    }
  }
};
} // namespace
