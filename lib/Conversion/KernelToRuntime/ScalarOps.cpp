//===- ScalarOps.cpp - Scalar code that is safe on the host ---------------===//

#include "ScalarOps.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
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

/// Squares and multiplies once for each bit, so that it vectorizes.
static void expandPower(math::IPowIOp op) {
  auto type = dyn_cast<IntegerType>(op.getType());
  if (!type)
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Value zero = arith::ConstantIntOp::create(builder, type, 0);
  Value one = arith::ConstantIntOp::create(builder, type, 1);
  Value power = one, square = op.getLhs(), bits = op.getRhs();
  for (unsigned bit = 0; bit < type.getWidth(); ++bit) {
    Value isSet =
        arith::CmpIOp::create(builder, Predicate::ne,
                              arith::AndIOp::create(builder, bits, one), zero);
    power = arith::MulIOp::create(
        builder, power, arith::SelectOp::create(builder, isSet, square, one));
    square = arith::MulIOp::create(builder, square, square);
    bits = arith::ShRUIOp::create(builder, bits, one);
  }
  // A negative power truncates to 0, unless the base is 1 or -1.
  Value isWhole =
      arith::CmpIOp::create(builder, Predicate::sge, op.getRhs(), zero);
  Value isUnit = arith::CmpIOp::create(
      builder, Predicate::eq, math::AbsIOp::create(builder, op.getLhs()), one);
  op.replaceAllUsesWith(
      arith::SelectOp::create(
          builder, arith::OrIOp::create(builder, isWhole, isUnit), power, zero)
          .getResult());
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
    else if (auto power = dyn_cast<math::IPowIOp>(op))
      expandPower(power);
    else if (isa<arith::DivSIOp, arith::RemSIOp, arith::CeilDivSIOp,
                 arith::FloorDivSIOp>(op))
      guardDivision(op, /*isSigned=*/true);
    else if (isa<arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp>(op))
      guardDivision(op, /*isSigned=*/false);
  });
}
