//===- LinalgToClove.cpp - Imports linalg on tensors as kernels -----------===//

#include "Stages.h"

#include "clove/Conversion/Passes.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir::clove {
#define GEN_PASS_DEF_LINALGTOCLOVE
#include "clove/Conversion/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;

static bool needsImport(Operation *op) {
  return isa_and_nonnull<linalg::LinalgDialect, affine::AffineDialect>(
             op->getDialect()) ||
         isa<cf::AssertOp>(op);
}

static LogicalResult decomposeSoftmax(linalg::SoftmaxOp op,
                                      PatternRewriter &rewriter) {
  if (!op.hasPureTensorSemantics() ||
      !isa<FloatType>(op.getInputOperandType().getElementType()))
    return failure();
  FailureOr<SmallVector<Value>> results = op.decomposeOperation(rewriter);
  if (failed(results))
    return failure();
  rewriter.replaceOp(op, *results);
  return success();
}

/// Makes `c ? total + x : total` the plain reduction `total + (c ? x : 0)`.
static LogicalResult selectTerm(arith::SelectOp op, PatternRewriter &rewriter) {
  Operation *combiner = op.getTrueValue().getDefiningOp();
  auto owner = dyn_cast<linalg::LinalgOp>(op->getParentOp());
  Value total = op.getFalseValue();
  if (!owner || owner.getNumReductionLoops() == 0 ||
      !llvm::is_contained(owner.getRegionOutputArgs(), total) ||
      !isa_and_nonnull<arith::AddFOp, arith::AddIOp, arith::MaximumFOp,
                       arith::MinimumFOp, arith::MaxSIOp, arith::MinSIOp>(
          combiner) ||
      llvm::count(combiner->getOperands(), total) != 1)
    return failure();
  Value neutral = arith::ConstantOp::create(
      rewriter, op.getLoc(), *arith::getNeutralElement(combiner));
  Value term = combiner->getOperand(combiner->getOperand(0) == total);
  IRMapping selected;
  selected.map(term, arith::SelectOp::create(rewriter, op.getLoc(),
                                             op.getCondition(), term, neutral));
  rewriter.replaceOp(op, rewriter.clone(*combiner, selected));
  return success();
}

/// Patterns that leave equal sizes as equal values, in `arith`.
static RewritePatternSet getSizePatterns(MLIRContext *context) {
  RewritePatternSet patterns(context);
  for (RegisteredOperationName name : context->getRegisteredOperations())
    if (isa<arith::ArithDialect, clk::KernelDialect>(name.getDialect()))
      name.getCanonicalizationPatterns(patterns, context);
  context->getLoadedDialect<clk::KernelDialect>()->getCanonicalizationPatterns(
      patterns);
  tensor::DimOp::getCanonicalizationPatterns(patterns, context);
  memref::populateResolveRankedShapedTypeResultDimsPatterns(patterns);
  populateAffineToStdConversionPatterns(patterns);
  populateSizePatterns(patterns);
  return patterns;
}

static RewritePatternSet getBodyPatterns(MLIRContext *context) {
  RewritePatternSet patterns = getSizePatterns(context);
  arith::populateCeilFloorDivExpandOpsPatterns(patterns);
  populateMathAlgebraicSimplificationPatterns(patterns);
  populateCoordinatePatterns(patterns);
  populatePrecisionPatterns(patterns);
  return patterns;
}

/// Runs twice, since sizes that CSE has merged let more patterns apply.
static void simplify(Operation *root, const FrozenRewritePatternSet &patterns) {
  for (int round = 0; round < 2; ++round) {
    (void)applyPatternsGreedily(
        root, patterns, GreedyRewriteConfig().setUseTopDownTraversal(true));
    clk::mergeEqualOps(root);
    root->walk(placeScalars);
  }
}

/// Consumers come first, so that they see their producers as linalg ops.
static LogicalResult convertLinalgOps(Operation *root) {
  SmallVector<Operation *> ops;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == root)
      return WalkResult::advance();
    ops.push_back(op);
    return WalkResult::skip();
  });
  for (Operation *op : llvm::reverse(ops)) {
    if (isOpTriviallyDead(op)) {
      op->erase();
    } else if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
      if (failed(convertToKernels(structured)))
        return failure();
    } else if (isa_and_nonnull<linalg::LinalgDialect>(op->getDialect())) {
      return op->emitOpError("has no indexing maps, so Clove has no kernel "
                             "for it");
    }
  }
  return success();
}

static LogicalResult checkBody(clk::KernelOp kernel) {
  auto checkTensor = [&](Type type, Operation *op) {
    std::optional<std::string> reason = whyNotTensorType(type);
    if (!reason || getElementTypeOrSelf(type).isF64())
      return WalkResult::advance();
    return WalkResult(emitError(op->getLoc(), *reason));
  };
  WalkResult result = kernel.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == kernel)
      return checkTensor(kernel.getType(), op);
    if (auto load = dyn_cast<clk::LoadOp>(op))
      return checkTensor(load.getTensor().getType(), op);
    if (isa_and_nonnull<arith::ArithDialect, math::MathDialect,
                        clk::KernelDialect>(op->getDialect()))
      return WalkResult::advance();
    return WalkResult(op->emitOpError(
        "is not supported in the body of a linalg op, which may hold 'arith' "
        "and 'math' ops, 'scf.if', 'tensor.extract' and 'cf.assert'"));
  });
  return failure(result.wasInterrupted());
}

namespace {
struct LinalgToClove : clove::impl::LinalgToCloveBase<LinalgToClove> {
  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet patterns(context);
    patterns.add(decomposeSoftmax);
    patterns.add(selectTerm);
    linalgPatterns = std::move(patterns);
    sizePatterns = getSizePatterns(context);
    bodyPatterns = getBodyPatterns(context);
    return success();
  }

  void runOnOperation() override {
    getOperation()->walk<WalkOrder::PreOrder>([&](func::FuncOp function) {
      WalkResult found = function.walk([](Operation *op) {
        return needsImport(op) ? WalkResult::interrupt()
                               : WalkResult::advance();
      });
      if (found.wasInterrupted() && failed(import(function)))
        signalPassFailure();
      return WalkResult::skip();
    });
  }

  LogicalResult import(func::FuncOp function) {
    (void)applyPatternsGreedily(function, linalgPatterns);
    narrowVariances(function);
    if (failed(convertLinalgOps(function)))
      return failure();
    wrapDataAsserts(function);
    simplify(function, bodyPatterns);
    if (failed(makeStraightLine(function)))
      return failure();
    simplify(function, sizePatterns);

    WalkResult result = function.walk(
        [](clk::KernelOp kernel) { return WalkResult(checkBody(kernel)); });
    return failure(result.wasInterrupted());
  }

  FrozenRewritePatternSet linalgPatterns, sizePatterns, bodyPatterns;
};
} // namespace
