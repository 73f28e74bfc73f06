//===- Coordinates.cpp - Arithmetic on sizes and coordinates --------------===//
//
// Converters compute sizes in `i64` and cast data to `index` freely. Kernels
// need it the other way: `index` for all that follows from sizes and
// coordinates, so that accesses can be analysed, and for nothing else.
//
//===----------------------------------------------------------------------===//

#include "Sources.h"
#include "Stages.h"

#include "clove/Dialect/Kernel/Analysis/Ranges.h"
#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;

/// Whether `op` may compute on `index` values.
static bool isIndexArithmetic(Operation *op) {
  using Predicate = arith::CmpIPredicate;
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return !llvm::is_contained(
        {Predicate::ult, Predicate::ule, Predicate::ugt, Predicate::uge},
        compare.getPredicate());
  if (auto select = dyn_cast<arith::SelectOp>(op))
    return !dependsOnData(select.getCondition());
  return isa<arith::AddIOp, arith::SubIOp, arith::MulIOp, arith::DivSIOp,
             arith::RemSIOp, arith::MinSIOp, arith::MaxSIOp, math::AbsIOp>(op);
}

/// Whether no value of `op` wraps, as analyses of indices take for granted.
static bool isBounded(Operation *op) {
  auto bounded = [](Value value) {
    ConstantIntRanges range = clk::getRange(value);
    return range.smin().isSignedIntN(60) && range.smax().isSignedIntN(60);
  };
  return llvm::all_of(op->getOperands(), bounded) &&
         llvm::all_of(op->getResults(), bounded);
}

/// What `value` is an `index_cast` of, or null.
static Value getUncast(Value value) {
  auto cast = value.getDefiningOp<arith::IndexCastOp>();
  return cast ? cast.getIn() : Value();
}

static Value castIndex(OpBuilder &builder, Value value, Type type) {
  Location loc = value.getLoc();
  if (auto cast = value.getDefiningOp<arith::IndexCastUIOp>();
      cast && !type.isIndex())
    return convertScalarToDtype(builder, loc, cast.getIn(), type, true);
  if (Value source = getUncast(value))
    return getValueOrCreateCastToIndexLike(builder, loc, type, source);
  return builder.createOrFold<arith::IndexCastOp>(loc, type, value);
}

void linalg_import::retype(
    PatternRewriter &rewriter, Operation *op, Type from, Type to,
    function_ref<Value(OpBuilder &, Value, Type)> convert) {
  SmallVector<Value> operands(op->getOperands());
  for (Value &operand : operands)
    if (operand.getType() == from)
      operand = convert(rewriter, operand, to);
  Operation *copy = rewriter.clone(*op);
  rewriter.modifyOpInPlace(copy, [&] {
    copy->setOperands(operands);
    for (Value result : copy->getResults())
      if (result.getType() == from)
        result.setType(to);
  });
  SmallVector<Value> results(copy->getResults());
  for (Value &result : results)
    if (result.getType() == to)
      result = convert(rewriter, result, from);
  rewriter.replaceOp(op, results);
}

namespace {
struct NarrowToIndex : RewritePattern {
  explicit NarrowToIndex(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Type wide = rewriter.getI64Type();
    if (!llvm::is_contained(op->getOperandTypes(), wide) ||
        !isIndexArithmetic(op))
      return failure();
    bool hasIndex = false;
    for (Value operand : op->getOperands()) {
      if (operand.getType() != wide || matchPattern(operand, m_Constant()))
        continue;
      Value index = getUncast(operand);
      if (!index || getUncast(index) ||
          index.getDefiningOp<arith::IndexCastUIOp>())
        return failure();
      hasIndex = true;
    }
    if (!hasIndex || (op->getParentOfType<clk::KernelOp>() && !isBounded(op)))
      return failure();
    retype(rewriter, op, wide, rewriter.getIndexType(), castIndex);
    return success();
  }
};

struct WidenToInteger : RewritePattern {
  explicit WidenToInteger(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Type index = rewriter.getIndexType();
    if (!isa<arith::ArithDialect, math::MathDialect>(op->getDialect()) ||
        isa<arith::IndexCastOp, arith::IndexCastUIOp>(op) ||
        !llvm::is_contained(op->getOperandTypes(), index))
      return failure();
    auto kernel = op->getParentOfType<clk::KernelOp>();
    auto isInteger = [&](Value value) {
      return value.getType() == index &&
             isa_and_nonnull<arith::IndexCastOp, arith::IndexCastUIOp>(
                 value.getDefiningOp()) &&
             kernel->isAncestor(value.getDefiningOp());
    };
    if (!kernel ||
        (isIndexArithmetic(op) && llvm::none_of(op->getOperands(), isInteger)))
      return failure();
    retype(rewriter, op, index, rewriter.getI64Type(), castIndex);
    return success();
  }
};
} // namespace

/// Folds what the ranges decide, such as the wrapping of negative indices.
static LogicalResult foldByRange(arith::CmpIOp op, PatternRewriter &rewriter) {
  if (isa<ShapedType>(op.getType()))
    return failure();
  std::optional<APInt> known = clk::getRange(op).getConstantValue();
  if (!known)
    return failure();
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op, rewriter.getBoolAttr(known->isOne()));
  return success();
}

/// Splits an `index` into a value and a constant factor.
static std::pair<Value, int64_t> splitFactor(Value value) {
  if (auto product = value.getDefiningOp<arith::MulIOp>())
    if (std::optional<int64_t> factor = getConstantIntValue(product.getRhs()))
      return {product.getLhs(), *factor};
  if (std::optional<int64_t> factor = getConstantIntValue(value))
    return {Value(), *factor};
  return {value, 1};
}

/// Reshapes infer sizes as `(n * a) / b` and `(n * a) / (n * b)`.
static LogicalResult cancelFactors(arith::DivSIOp op,
                                   PatternRewriter &rewriter) {
  auto [top, topFactor] = splitFactor(op.getLhs());
  auto [bottom, bottomFactor] = splitFactor(op.getRhs());
  if (!op.getType().isIndex() || !top || (bottom && bottom != top) ||
      bottomFactor <= 0 || topFactor % bottomFactor)
    return failure();
  Value quotient = arith::ConstantIndexOp::create(rewriter, op.getLoc(),
                                                  topFactor / bottomFactor);
  if (!bottom)
    quotient = arith::MulIOp::create(rewriter, op.getLoc(), top, quotient);
  rewriter.replaceOp(op, quotient);
  return success();
}

/// Lets equal sizes be found equal, whether `affine` or `arith` spelled them.
static LogicalResult dropOverflowFlags(arith::MulIOp op,
                                       PatternRewriter &rewriter) {
  if (!op.getType().isIndex() ||
      op.getOverflowFlags() == arith::IntegerOverflowFlags::none)
    return failure();
  rewriter.modifyOpInPlace(
      op, [&] { op.setOverflowFlags(arith::IntegerOverflowFlags::none); });
  return success();
}

/// Makes `size == 1 ? 0 : i`, the broadcast of a dynamic size, linear in `i`.
static LogicalResult linearizeBroadcast(arith::SelectOp op,
                                        PatternRewriter &rewriter) {
  Value coordinate = op.getFalseValue();
  OpFoldResult extent = clk::getExtent(coordinate);
  auto compare = op.getCondition().getDefiningOp<arith::CmpIOp>();
  if (!extent || !matchPattern(op.getTrueValue(), m_Zero()) || !compare ||
      compare.getPredicate() != arith::CmpIPredicate::eq ||
      !matchPattern(compare.getRhs(), m_One()) ||
      op->getParentOfType<clk::KernelOp>().getRegion().isAncestor(
          compare.getLhs().getParentRegion()))
    return failure();
  if (extent == OpFoldResult(compare.getLhs())) {
    rewriter.replaceOp(op, coordinate);
    return success();
  }
  Value stride = arith::SelectOp::create(
      rewriter, op.getLoc(), compare, op.getTrueValue(),
      arith::ConstantIndexOp::create(rewriter, op.getLoc(), 1));
  rewriter.replaceOpWithNewOp<arith::MulIOp>(op, coordinate, stride);
  return success();
}

void linalg_import::populateCoordinatePatterns(RewritePatternSet &patterns) {
  patterns.add<NarrowToIndex, WidenToInteger>(patterns.getContext());
  patterns.add(linearizeBroadcast);
}

void linalg_import::populateSizePatterns(RewritePatternSet &patterns) {
  patterns.add(foldByRange);
  patterns.add(cancelFactors);
  patterns.add(dropOverflowFlags);
}

static void hoistSizes(clk::KernelOp kernel) {
  auto isSize = [&](Value value) {
    return !kernel.getRegion().isAncestor(value.getParentRegion()) &&
           (value.getType().isIndex() || value.getType().isInteger(1) ||
            isa<TensorType>(value.getType()));
  };
  kernel.getBody()->walk([&](Operation *op) {
    if (op->hasTrait<OpTrait::ConstantLike>() ||
        ((isa<tensor::DimOp>(op) || isIndexArithmetic(op)) &&
         llvm::all_of(op->getOperands(), isSize)))
      op->moveBefore(kernel);
  });
}

static void sinkOtherScalars(clk::KernelOp kernel) {
  SmallVector<OpOperand *> uses;
  visitUsedValuesDefinedAbove(kernel.getRegion(), kernel.getRegion(),
                              [&](OpOperand *use) { uses.push_back(use); });
  SetVector<Operation *> sunk;
  SmallVector<Value> pending =
      llvm::map_to_vector(uses, [](OpOperand *use) { return use->get(); });
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    Operation *op = value.getDefiningOp();
    if (!op || isa<ShapedType>(value.getType()) || op->getNumRegions() ||
        op->hasTrait<OpTrait::ConstantLike>() || !isMemoryEffectFree(op) ||
        (value.getType().isIndex() && !dependsOnData(value)))
      continue;
    if (sunk.insert(op))
      llvm::append_range(pending, op->getOperands());
  }
  auto builder = OpBuilder::atBlockBegin(kernel.getBody());
  IRMapping copies;
  for (Operation *op : topologicalSort(sunk))
    builder.clone(*op, copies);
  for (OpOperand *use : uses)
    use->set(copies.lookupOrDefault(use->get()));
}

void linalg_import::placeScalars(clk::KernelOp kernel) {
  hoistSizes(kernel);
  sinkOtherScalars(kernel);
}
