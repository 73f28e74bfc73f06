//===- Precision.cpp - The float types that kernels compute in ------------===//
//
// A Python float is an `f64`, so torch-mlir's output has them where the model
// has none. Few devices do, and many store `f16` but cannot compute in it.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::clove;

static FloatAttr roundTo(Type type, APFloat value, llvm::RoundingMode mode) {
  bool losesInfo = false;
  value.convert(cast<FloatType>(type).getFloatSemantics(), mode, &losesInfo);
  return FloatAttr::get(type, value);
}

/// Upstream folds only the truncations that are exact.
static LogicalResult foldTruncation(arith::TruncFOp op,
                                    PatternRewriter &rewriter) {
  FloatAttr constant;
  if (op.getRoundingmode() || !matchPattern(op.getIn(), m_Constant(&constant)))
    return failure();
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op,
      roundTo(op.getType(), constant.getValue(), APFloat::rmNearestTiesToEven));
  return success();
}

static LogicalResult convertDirectly(arith::TruncFOp op,
                                     PatternRewriter &rewriter) {
  auto source = op.getIn().getDefiningOp<arith::SIToFPOp>();
  if (op.getRoundingmode() || !source || !source.getType().isF64())
    return failure();
  rewriter.replaceOpWithNewOp<arith::SIToFPOp>(op, op.getType(),
                                               source.getIn());
  return success();
}

/// Compares a widened value as it is, with the neighbour of the constant that
/// gives the same answer.
static LogicalResult narrowComparison(arith::CmpFOp op,
                                      PatternRewriter &rewriter) {
  using Predicate = arith::CmpFPredicate;
  auto widened = op.getLhs().getDefiningOp<arith::ExtFOp>();
  FloatAttr constant;
  if (!widened || !widened.getType().isF64() ||
      !matchPattern(op.getRhs(), m_Constant(&constant)))
    return failure();
  Type type = widened.getIn().getType();
  FloatAttr below =
      roundTo(type, constant.getValue(), APFloat::rmTowardNegative);
  FloatAttr above =
      roundTo(type, constant.getValue(), APFloat::rmTowardPositive);
  FloatAttr bound = below;
  switch (op.getPredicate()) {
  case Predicate::OGE:
  case Predicate::UGE:
  case Predicate::OLT:
  case Predicate::ULT:
    bound = above;
    break;
  case Predicate::OEQ:
  case Predicate::UNE:
    if (below != above)
      bound = FloatAttr::get(type,
                             APFloat::getNaN(below.getValue().getSemantics()));
    break;
  case Predicate::ONE:
  case Predicate::UEQ:
    if (below != above)
      return failure();
    break;
  default:
    break;
  }
  rewriter.replaceOpWithNewOp<arith::CmpFOp>(
      op, op.getPredicate(), widened.getIn(),
      arith::ConstantOp::create(rewriter, op.getLoc(), bound));
  return success();
}

/// Divides integers as integers, where torch-mlir floors their `f64` quotient.
static LogicalResult divideIntegers(arith::FPToSIOp op,
                                    PatternRewriter &rewriter) {
  auto floor = op.getIn().getDefiningOp<math::FloorOp>();
  if (!floor || !floor.getType().isF64())
    return failure();
  auto quotient = floor.getOperand().getDefiningOp<arith::DivFOp>();
  if (!quotient)
    return failure();
  SmallVector<OpFoldResult> integers;
  for (Value operand : quotient->getOperands()) {
    auto cast = operand.getDefiningOp<arith::SIToFPOp>();
    FloatAttr constant;
    llvm::APSInt integer(op.getType().getIntOrFloatBitWidth(), false);
    bool isExact = false;
    if (cast && cast.getIn().getType() == op.getType())
      integers.push_back(cast.getIn());
    else if (matchPattern(operand, m_Constant(&constant)) &&
             constant.getValue().convertToInteger(
                 integer, APFloat::rmTowardZero, &isExact) == APFloat::opOK)
      integers.push_back(IntegerAttr::get(op.getType(), integer));
    else
      return failure();
  }
  rewriter.replaceOpWithNewOp<arith::FloorDivSIOp>(
      op, getValueOrCreateConstantIntOp(rewriter, op.getLoc(), integers[0]),
      getValueOrCreateConstantIntOp(rewriter, op.getLoc(), integers[1]));
  return success();
}

Value linalg_import::resizeFloat(OpBuilder &builder, Value value, Type type) {
  if (value.getType() == type)
    return value;
  auto contract = arith::FastMathFlagsAttr::get(builder.getContext(),
                                                arith::FastMathFlags::contract);
  if (type.isF32())
    return arith::ExtFOp::create(builder, value.getLoc(), type, value,
                                 contract);
  return arith::TruncFOp::create(builder, value.getLoc(), type, value, nullptr,
                                 contract);
}

namespace {
/// Computes in `f32` what an op computes in `f16`, as named ops do.
struct WidenHalves : RewritePattern {
  explicit WidenHalves(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context) {}

  static bool computes(Operation *op) {
    // A clamp, and not a mask that only moves its elements.
    if (auto select = dyn_cast<arith::SelectOp>(op))
      return select.getCondition().getDefiningOp<arith::CmpFOp>();
    return isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp,
               arith::CmpFOp>(op) ||
           (isa_and_nonnull<math::MathDialect>(op->getDialect()) &&
            !isa<math::AbsFOp>(op));
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Type half = rewriter.getF16Type();
    if (!llvm::is_contained(op->getOperandTypes(), half) || !computes(op))
      return failure();
    linalg_import::retype(rewriter, op, half, rewriter.getF32Type(),
                          linalg_import::resizeFloat);
    return success();
  }
};
} // namespace

void linalg_import::populatePrecisionPatterns(RewritePatternSet &patterns) {
  patterns.add<WidenHalves>(patterns.getContext());
  patterns.add(foldTruncation);
  patterns.add(convertDirectly);
  patterns.add(narrowComparison);
  patterns.add(divideIntegers);
}
