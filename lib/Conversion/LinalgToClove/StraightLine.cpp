//===- StraightLine.cpp - Code without branches or traps ------------------===//

#include "Sources.h"
#include "Stages.h"

#include "clove/Conversion/KernelCommon/Scalars.h"
#include "clove/Dialect/Kernel/Analysis/Ranges.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;

void linalg_import::wrapDataAsserts(Operation *root) {
  root->walk([&](cf::AssertOp op) {
    if (op->getParentOp() != root || !dependsOnData(op.getArg()))
      return;
    OpBuilder builder(op);
    ArrayRef<OpFoldResult> scalar;
    clk::KernelOp::create(builder, op.getLoc(),
                          RankedTensorType::get({}, builder.getI1Type()),
                          scalar, scalar, op->getName().getStringRef(),
                          [&](OpBuilder &inner, Location, ValueRange) {
                            inner.clone(*op);
                            return op.getArg();
                          });
    op.erase();
  });
}

static void lowerAssert(cf::AssertOp op) {
  OpBuilder builder(op);
  Location loc = op.getLoc();
  // The text must not read as a placeholder.
  std::string message = llvm::join(llvm::split(op.getMsg(), "{}"), "{ }");
  if (!op->getParentOfType<clk::KernelOp>()) {
    clk::RequireOp::create(builder, loc, op.getArg(), message, ValueRange());
    return op.erase();
  }
  Value value = arith::ConstantIntOp::create(builder, loc, 0, 32);
  if (auto compare = op.getArg().getDefiningOp<arith::CmpIOp>()) {
    value = compare.getLhs();
    if (!value.getType().isInteger(32))
      value = getValueOrCreateCastToIndexLike(builder, loc,
                                              builder.getI64Type(), value);
    message += " (got {})";
  }
  clk::CheckOp::create(builder, loc, op.getArg(), message, value);
  op.erase();
}

/// Runs both branches, which nothing in them can make unsafe by now.
static void flattenIf(scf::IfOp op) {
  if (!op->getParentOfType<clk::KernelOp>())
    return;
  OpBuilder builder(op);
  Location loc = op.getLoc();
  Value skipped[] = {
      arith::XOrIOp::create(builder, loc, op.getCondition(),
                            arith::ConstantIntOp::create(builder, loc, 1, 1)),
      op.getCondition()};
  for (auto [region, isSkipped] : llvm::zip(op->getRegions(), skipped)) {
    if (region.empty())
      continue;
    for (Operation &nested :
         llvm::make_early_inc_range(region.front().without_terminator())) {
      if (auto check = dyn_cast<clk::CheckOp>(nested))
        check.getConditionMutable().assign(arith::OrIOp::create(
            builder, loc, check.getCondition(), isSkipped));
      nested.moveBefore(op);
    }
  }
  for (auto [index, result] : llvm::enumerate(op.getResults()))
    result.replaceAllUsesWith(arith::SelectOp::create(
        builder, loc, op.getCondition(), op.thenYield().getOperand(index),
        op.elseYield().getOperand(index)));
  op.erase();
}

static Value guardDivision(KernelBuilder &b, Operation *op) {
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  Type type = rhs.getType();
  if (!type.isIntOrIndex())
    return {};
  ConstantIntRanges range = clk::getRange(rhs);
  if (range.smin().isStrictlyPositive() || range.smax().slt(-1))
    return {};
  auto kernel = op->getParentOfType<clk::KernelOp>();
  bool isSize =
      type.isIndex() && range.smin().isZero() &&
      !(kernel && kernel.getRegion().isAncestor(rhs.getParentRegion()));
  if (isSize) {
    // A size of 0, which leaves no element that could show the quotient.
    op->setOperand(1, arith::MaxSIOp::create(
                          b, rhs, arith::ConstantIndexOp::create(b, 1)));
    return {};
  }
  if (type.isIndex()) {
    lhs = arith::IndexCastOp::create(b, b.getI64Type(), lhs);
    rhs = arith::IndexCastOp::create(b, b.getI64Type(), rhs);
  }
  Value result =
      divideIntegers(b, lhs, rhs, isa<arith::DivUIOp, arith::RemUIOp>(op));
  if (isa<arith::RemSIOp, arith::RemUIOp>(op))
    result =
        arith::SubIOp::create(b, lhs, arith::MulIOp::create(b, result, rhs));
  return getValueOrCreateCastToIndexLike(b, b.getLoc(), type, result);
}

/// torch-mlir casts to unsigned bytes with `fptosi`, and counts on it to wrap.
static Value wrapShortCast(KernelBuilder &b, arith::FPToSIOp op) {
  if (!op.getType().isInteger(8) && !op.getType().isInteger(16))
    return {};
  return resizeInteger(
      b, arith::FPToSIOp::create(b, b.getI32Type(), op.getIn()), op.getType());
}

/// The analyses of indices know `maxsi`.
static void expandAbs(math::AbsIOp op) {
  if (!op.getType().isIndex())
    return;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Value negated = arith::SubIOp::create(b, arith::ConstantIndexOp::create(b, 0),
                                        op.getOperand());
  op.replaceAllUsesWith(
      b.createOrFold<arith::MaxSIOp>(op.getOperand(), negated));
  op.erase();
}

static SmallVector<Value> guard(KernelBuilder &b, Operation *op) {
  Value result =
      TypeSwitch<Operation *, Value>(op)
          .Case([&](tensor::ExtractOp op) { return lowerExtract(b, op); })
          .Case<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp>(
              [&](Operation *op) { return guardDivision(b, op); })
          .Case([&](arith::FPToSIOp op) { return wrapShortCast(b, op); })
          .Default(Value());
  return result ? SmallVector<Value>{result} : SmallVector<Value>();
}

LogicalResult linalg_import::makeStraightLine(Operation *root) {
  if (failed(KernelBuilder::lowerInOrder(root, guard)))
    return failure();
  root->walk([](Operation *op) {
    TypeSwitch<Operation *>(op)
        .Case<cf::AssertOp>(lowerAssert)
        .Case<scf::IfOp>(flattenIf)
        .Case<math::AbsIOp>(expandAbs);
  });
  return success();
}
