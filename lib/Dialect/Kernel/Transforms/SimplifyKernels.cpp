//===- SimplifyKernels.cpp - Bring kernel bodies into normal form ---------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_SIMPLIFYKERNELSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

/// Whether `mask` is false wherever `condition` is.
static bool implies(Value mask, Value condition) {
  auto both = mask.getDefiningOp<arith::AndIOp>();
  return mask == condition || (both && (implies(both.getLhs(), condition) ||
                                        implies(both.getRhs(), condition)));
}

namespace {
/// Lets a masked load stand for the select around it.
struct FoldSelectIntoLoad : OpRewritePattern<arith::SelectOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SelectOp select,
                                PatternRewriter &rewriter) const override {
    auto load = select.getTrueValue().getDefiningOp<LoadOp>();
    if (!load || !load.getMask() || !load->hasOneUse() ||
        load->getBlock() != select->getBlock())
      return failure();
    if (load.getMask() != select.getCondition() &&
        !(load.getFallback() == select.getFalseValue() &&
          implies(load.getMask(), select.getCondition())))
      return failure();
    auto merged = cast<LoadOp>(rewriter.clone(*load));
    merged.getFallbackMutable().assign(select.getFalseValue());
    rewriter.replaceOp(select, merged);
    return success();
  }
};

/// Drops a select whose other side is thrown away later on, as happens to each
/// op that is fused beneath a pad.
struct DropInnerSelect : OpRewritePattern<arith::SelectOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SelectOp select,
                                PatternRewriter &rewriter) const override {
    SetVector<Operation *> affected;
    affected.insert(select);
    for (size_t i = 0; i < affected.size(); ++i) {
      for (OpOperand &use : affected[i]->getUses()) {
        Operation *user = use.getOwner();
        auto outer = dyn_cast<arith::SelectOp>(user);
        if (outer && &use == &outer.getTrueValueMutable() &&
            implies(outer.getCondition(), select.getCondition()))
          continue;
        // A select also keeps divisors and indices within range.
        if (!isTotal(user))
          return failure();
        affected.insert(user);
      }
    }
    rewriter.replaceOp(select, select.getTrueValue());
    return success();
  }
};

/// Widens the two sides of a select where that undoes a narrowing which need
/// not round, as between a fused `f16` op and the padding around it.
struct WidenSelect : OpRewritePattern<arith::ExtFOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::ExtFOp widen,
                                PatternRewriter &rewriter) const override {
    auto select = widen.getIn().getDefiningOp<arith::SelectOp>();
    if (!select || !matchPattern(select.getFalseValue(), m_Constant()))
      return failure();
    auto widenSide = [&](Value side) {
      return arith::ExtFOp::create(rewriter, widen.getLoc(), widen.getType(),
                                   side, widen.getFastmathAttr());
    };
    Value whenTrue = widenSide(select.getTrueValue());
    Value whenFalse = widenSide(select.getFalseValue());
    rewriter.replaceOpWithNewOp<arith::SelectOp>(widen, select.getCondition(),
                                                 whenTrue, whenFalse);
    return success();
  }
};

/// Finds the halves of a clamp that converters spell as a compare and a select.
struct FoldSelectToBound : OpRewritePattern<arith::SelectOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SelectOp select,
                                PatternRewriter &rewriter) const override {
    auto compare = select.getCondition().getDefiningOp<arith::CmpFOp>();
    Value bound = select.getTrueValue(), value = select.getFalseValue();
    FloatAttr constant;
    if (!compare || compare.getLhs() != value || compare.getRhs() != bound ||
        !matchPattern(bound, m_Constant(&constant)) ||
        constant.getValue().isNaN())
      return failure();
    // Both forms turn NaN into the bound.
    if (compare.getPredicate() == arith::CmpFPredicate::ULT)
      rewriter.replaceOpWithNewOp<arith::MaxNumFOp>(select, value, bound);
    else if (compare.getPredicate() == arith::CmpFPredicate::UGT)
      rewriter.replaceOpWithNewOp<arith::MinNumFOp>(select, value, bound);
    else
      return failure();
    return success();
  }
};

/// Gives `fpowi` the 32-bit exponent that both back ends need. Beyond that
/// range only the exponent's sign and parity matter.
struct NarrowExponent : OpRewritePattern<math::FPowIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(math::FPowIOp power,
                                PatternRewriter &rewriter) const override {
    Value exponent = power.getRhs();
    if (!exponent.getType().isInteger(64))
      return failure();
    Location loc = power.getLoc();
    auto buildConstant = [&](int64_t value) -> Value {
      return arith::ConstantIntOp::create(rewriter, loc, value, 64);
    };
    Value parity =
        arith::AndIOp::create(rewriter, loc, exponent, buildConstant(1));
    Value even = arith::SubIOp::create(rewriter, loc, exponent, parity);
    even =
        arith::MaxSIOp::create(rewriter, loc, even, buildConstant(INT32_MIN));
    even = arith::MinSIOp::create(rewriter, loc, even,
                                  buildConstant(INT32_MAX - 1));
    Value narrow = arith::TruncIOp::create(
        rewriter, loc, rewriter.getI32Type(),
        arith::AddIOp::create(rewriter, loc, even, parity));
    rewriter.modifyOpInPlace(power,
                             [&] { power.getRhsMutable().assign(narrow); });
    return success();
  }
};

struct SimplifyKernelsPass
    : clove::clk::impl::SimplifyKernelsPassBase<SimplifyKernelsPass> {
  void runOnOperation() override {
    KernelSimplifier simplifier(&getContext());
    getOperation()->walk([&](KernelOp kernel) { simplifier.simplify(kernel); });
    eraseDeadOps(getOperation());
  }
};
} // namespace

KernelSimplifier::KernelSimplifier(MLIRContext *context) {
  RewritePatternSet set(context);
  set.add<DropInnerSelect, FoldSelectIntoLoad, FoldSelectToBound,
          NarrowExponent, WidenSelect>(context);
  CheckOp::getCanonicalizationPatterns(set, context);
  patterns = std::move(set);
}

/// Moves a copy of each scalar constant to the top of the body, where equal
/// ones can be merged.
static void gatherConstants(KernelOp kernel) {
  auto builder = OpBuilder::atBlockBegin(kernel.getBody());
  DenseMap<Attribute, Value> constants;
  kernel.getBody()->walk([&](Operation *op) {
    for (OpOperand &operand : op->getOpOperands()) {
      auto constant = operand.get().getDefiningOp<arith::ConstantOp>();
      if (!constant || isa<ShapedType>(constant.getType()))
        continue;
      Value &shared = constants[constant.getValue()];
      if (!shared)
        shared = builder.clone(*constant)->getResult(0);
      operand.set(shared);
    }
  });
}

void KernelSimplifier::cleanUp(KernelOp kernel) const {
  auto mergeEqualOps = [&] {
    gatherConstants(kernel);
    IRRewriter rewriter(kernel.getContext());
    DominanceInfo dominance;
    eliminateCommonSubExpressions(rewriter, dominance, kernel);
  };
  mergeEqualOps();

  SmallVector<Operation *> ops;
  kernel.getBody()->walk([&](Operation *op) { ops.push_back(op); });
  bool changed = false;
  (void)applyOpPatternsGreedily(ops, patterns,
                                GreedyRewriteConfig()
                                    .setScope(&kernel.getRegion())
                                    .enableConstantCSE(false),
                                &changed);
  if (changed) {
    mergeEqualOps();
    eraseDeadOps(kernel);
  }
}

void KernelSimplifier::simplify(KernelOp kernel) const {
  do {
    simplifyIndices(kernel);
    cleanUp(kernel);
  } while (splitDividedDimension(kernel));
}

bool clove::clk::isTotal(Operation *op) {
  // Upstream calls a remainder pure, though a CPU traps on a divisor of 0.
  return op->getNumResults() == 1 && !op->getNumRegions() && isPure(op) &&
         !isa<arith::RemSIOp, arith::RemUIOp, arith::FloorDivSIOp>(op);
}

void clove::clk::eraseDeadOps(Operation *root) {
  root->walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (op != root && !isa<SymbolOpInterface>(op) && isOpTriviallyDead(op))
      op->erase();
  });
}
