//===- ScalarOps.cpp - Scalar code that is safe on the host ---------------===//

#include "ScalarOps.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using Predicate = arith::CmpIPredicate;

static void expandInBounds(clove::clk::InBoundsOp op) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Value size = builder.createOrFold<arith::MaxSIOp>(
      op.getSize(), arith::ConstantIndexOp::create(builder, 0));
  op.replaceAllUsesWith(
      builder.createOrFold<arith::CmpIOp>(Predicate::ult, op.getIndex(), size));
  op.erase();
}

/// Divides by 1 wherever the division would trap.
static void guardDivision(Operation *op, bool isSigned) {
  Value dividend = op->getOperand(0), divisor = op->getOperand(1);
  Type type = divisor.getType();
  std::optional<int64_t> known = getConstantIntValue(divisor);
  if (!type.isIntOrIndex() || (known && known != 0 && known != -1))
    return;

  ImplicitLocOpBuilder builder(op->getLoc(), op);
  unsigned width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                                  : type.getIntOrFloatBitWidth();
  auto constant = [&](const APInt &number) {
    return arith::ConstantOp::create(builder, IntegerAttr::get(type, number));
  };
  auto equals = [&](Value value, const APInt &number) -> Value {
    return arith::CmpIOp::create(builder, Predicate::eq, value,
                                 constant(number));
  };
  Value traps = equals(divisor, APInt::getZero(width));
  if (isSigned) {
    Value isLowest = equals(dividend, APInt::getSignedMinValue(width));
    Value overflows = arith::AndIOp::create(
        builder, isLowest, equals(divisor, APInt::getAllOnes(width)));
    traps = arith::OrIOp::create(builder, traps, overflows);
  }
  op->setOperand(1, arith::SelectOp::create(
                        builder, traps, constant(APInt(width, 1)), divisor));
}

void clove::legalizeScalarOps(Operation *root) {
  root->walk([](Operation *op) {
    if (auto test = dyn_cast<clk::InBoundsOp>(op))
      expandInBounds(test);
    else if (isa<arith::DivSIOp, arith::RemSIOp, arith::CeilDivSIOp,
                 arith::FloorDivSIOp>(op))
      guardDivision(op, /*isSigned=*/true);
    else if (isa<arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp>(op))
      guardDivision(op, /*isSigned=*/false);
  });
}
