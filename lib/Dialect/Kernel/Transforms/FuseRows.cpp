//===- FuseRows.cpp - Reduce a row in the kernel that then maps it --------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/Cost.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_FUSEROWSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;
using arith::AtomicRMWKind;

/// Shorter rows are better reduced side by side, and longer ones in parts.
static constexpr int64_t shortestRow = 16, longestRow = 8191;

/// The 32-bit type in which `reduction` gives the same result, or null.
static Type getRowType(ReduceOp reduction) {
  Builder builder(reduction);
  Type type = reduction.getType();
  AtomicRMWKind kind = reduction.getKind();
  if (type.isF32() || (type.isF16() && kind != AtomicRMWKind::addf &&
                       kind != AtomicRMWKind::mulf))
    return builder.getF32Type();
  if (type.isInteger(32) ||
      (type.isInteger(1) &&
       (kind == AtomicRMWKind::andi || kind == AtomicRMWKind::ori)))
    return builder.getI32Type();
  return {};
}

/// Turns the taps of `reduction` into the last dimension of its kernel.
static void reduceAlongRow(ReduceOp reduction) {
  Value column = reduction->getBlock()->getArguments().back();
  Operation *yield = &reduction.getBody()->back();
  IRRewriter rewriter(reduction);
  rewriter.inlineBlockBefore(reduction.getBody(), reduction, column);
  auto convert = [&](Value value, Type type) {
    return convertScalarToDtype(rewriter, reduction.getLoc(), value, type,
                                /*isUnsignedCast=*/true);
  };
  Value total = ReduceRowOp::create(
      rewriter, reduction.getLoc(), reduction.getKind(),
      convert(yield->getOperand(0), getRowType(reduction)), column);
  rewriter.replaceOp(reduction, convert(total, reduction.getType()));
  rewriter.eraseOp(yield);
}

/// Whether `kernel` reads memory in order as its innermost axis moves.
static bool readsAlongRows(KernelOp kernel) {
  IndexAlgebra algebra(kernel);
  return llvm::all_of(algebra.getUses(), [&](const IndexAlgebra::Use &use) {
    Polynomial stride = use.index.getCoefficient(algebra.getNumAxes() - 1);
    return !isa<LoadOp>(use.user) || stride == 0 || stride == 1;
  });
}

/// Whether `producer` can be computed within each row of the kernel that has
/// `loads`: as one reduction of the row, or as the row's own elements.
static bool staysInRow(KernelOp producer, ArrayRef<LoadOp> loads) {
  auto consumer = loads.front()->getParentOfType<KernelOp>();
  IndexAlgebra algebra(consumer);
  unsigned last = algebra.getNumAxes() - 1;
  Polynomial position;
  for (unsigned axis = 0; axis < last; ++axis)
    position = position * algebra.getExtent(axis) +
               algebra.get(algebra.getValue(axis));

  size_t reductions = consumer.getRowReductions().size();
  if (ReduceOp reduction = producer.getReduction()) {
    if (reductions == maxRowReductions || !getRowType(reduction) ||
        algebra.get(reduction.getTaps()) !=
            SmallVector<Polynomial>{algebra.getExtent(last)})
      return false;
  } else {
    // Each pass over the row computes the elements again.
    if (reductions == 0 || estimateCost(*producer.getBody()) > roundTripCost)
      return false;
    position =
        position * algebra.getExtent(last) + Polynomial::getVariable(last);
  }
  return llvm::all_of(loads, [&](LoadOp load) {
    return !load.getMask() && algebra.getOffset(load) == position;
  });
}

/// Fuses and returns one producer that only `consumer` reads, or returns null.
static KernelOp fuseOneProducer(KernelOp consumer) {
  for (auto &[op, loads] : findProducers(consumer)) {
    auto producer = cast<KernelOp>(op);
    if (!canShareKernel(consumer, producer) || !isMemoryEffectFree(producer) ||
        !producer.getResult().hasNUses(loads.size()) ||
        !staysInRow(producer, loads) || !readsAlongRows(producer))
      continue;
    for (LoadOp load : loads) {
      inlineProducer(load, producer);
      if (ReduceOp reduction = consumer.getReduction())
        reduceAlongRow(reduction);
    }
    addSources(consumer, producer);
    return producer;
  }
  return {};
}

static bool hasSuitableRows(KernelOp kernel) {
  if (kernel.getHost() || kernel.getReduction() ||
      kernel.getStaticWindow().empty())
    return false;
  // A lone row of unknown length may be a whole tensor.
  ArrayRef<int64_t> window = kernel.getStaticWindow();
  return (ShapedType::isDynamic(window.back())
              ? window.size() > 1
              : shortestRow <= window.back() && window.back() <= longestRow) &&
         readsAlongRows(kernel);
}

namespace {
struct FuseRowsPass : clove::clk::impl::FuseRowsPassBase<FuseRowsPass> {
  void runOnOperation() override {
    KernelSimplifier simplifier(&getContext());
    SmallVector<KernelOp> kernels;
    getOperation()->walk([&](KernelOp kernel) { kernels.push_back(kernel); });
    DenseSet<Operation *> erased;
    for (KernelOp consumer : llvm::reverse(kernels)) {
      if (erased.contains(consumer) || !hasSuitableRows(consumer))
        continue;
      while (KernelOp producer = fuseOneProducer(consumer)) {
        erased.insert(producer);
        producer.erase();
        simplifyIndices(consumer);
        simplifier.cleanUp(consumer);
      }
    }
  }
};
} // namespace
