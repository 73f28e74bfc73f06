//===- ReduceBytes.cpp - Reduce bytes before they are dequantized ---------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/Matchers.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_REDUCEBYTESPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;
using arith::AtomicRMWKind;

namespace {
/// A tap that adds `(byte - zeroPoint) * scale` where its load's mask holds,
/// and the reduction's identity elsewhere.
struct DequantizedTap {
  int getLowest() const { return isSigned ? -128 : 0; }

  LoadOp load;
  bool isSigned = false;
  int zeroPoint = 0;
  float scale = 1;
};
} // namespace

/// If `value` is `OpTy(x, constant)`, replaces it by `x`.
template <typename OpTy>
static float peelConstant(Value &value, float neutral) {
  auto op = value.getDefiningOp<OpTy>();
  FloatAttr constant;
  if (!op || !matchPattern(op.getRhs(), m_Constant(&constant)))
    return neutral;
  value = op.getLhs();
  return constant.getValue().convertToFloat();
}

static std::optional<DequantizedTap> matchTap(ReduceOp reduction) {
  Value value = reduction.getBody()->back().getOperand(0), mask;
  if (auto select = value.getDefiningOp<arith::SelectOp>()) {
    OpBuilder builder(reduction);
    TypedAttr identity = arith::getIdentityValueAttr(
        reduction.getKind(), reduction.getType(), builder, reduction.getLoc());
    Attribute otherwise;
    if (!matchPattern(select.getFalseValue(), m_Constant(&otherwise)) ||
        otherwise != identity)
      return std::nullopt;
    value = select.getTrueValue();
    mask = select.getCondition();
  }

  DequantizedTap tap;
  tap.scale = peelConstant<arith::MulFOp>(value, 1);
  float zeroPoint = peelConstant<arith::SubFOp>(value, 0);
  Operation *convert = value.getDefiningOp();
  if (!isa_and_nonnull<arith::SIToFPOp, arith::UIToFPOp>(convert))
    return std::nullopt;
  // The byte may be widened first.
  Operation *widen = convert->getOperand(0).getDefiningOp();
  if (isa<arith::SIToFPOp>(convert) &&
      isa_and_nonnull<arith::ExtSIOp, arith::ExtUIOp>(widen))
    convert = widen;
  tap.isSigned = isa<arith::SIToFPOp, arith::ExtSIOp>(convert);
  tap.load = convert->getOperand(0).getDefiningOp<LoadOp>();
  float steps = zeroPoint - static_cast<float>(tap.getLowest());
  if (!tap.load || !tap.load.getType().isInteger(8) || !tap.load->hasOneUse() ||
      tap.load->getParentOp() != reduction || tap.load.getMask() != mask ||
      !(tap.scale > 0 && tap.scale < 1e30F) ||
      !(steps >= 0 && steps <= 255 && zeroPoint == std::floor(zeroPoint)))
    return std::nullopt;
  tap.zeroPoint = static_cast<int>(zeroPoint);
  return tap;
}

/// Whether one tap lies inside `mask` for every result. `free` has the taps
/// that no other guard has been given a value for.
static bool alwaysHasTap(Value mask, IndexAlgebra &algebra,
                         llvm::SmallBitVector &free) {
  if (auto both = mask.getDefiningOp<arith::AndIOp>())
    return alwaysHasTap(both.getLhs(), algebra, free) &&
           alwaysHasTap(both.getRhs(), algebra, free);
  auto guard = mask.getDefiningOp<InBoundsOp>();
  if (!guard)
    return false;
  Polynomial index = algebra.get(guard.getIndex());
  for (unsigned tap : free.set_bits()) {
    Polynomial step = index.getCoefficient(tap);
    Polynomial first = index - step * Polynomial::getVariable(tap);
    int64_t extent = algebra.getExtent(tap).getConstant().value_or(0);
    for (int64_t t = 0; step != 0 && t < extent; ++t) {
      if (algebra.isInBounds(first + step * t, algebra.get(guard.getSize()))) {
        free.reset(tap);
        return true;
      }
    }
  }
  return false;
}

static void reduceBytes(KernelOp kernel) {
  ReduceOp reduction = kernel.getReduction();
  if (!reduction || !reduction.getType().isF32() ||
      !reduction.getDynamicTaps().empty())
    return;
  IndexAlgebra algebra(kernel);
  int64_t taps = *algebra.getProduct(reduction.getTaps()).getConstant();
  bool sums = reduction.getKind() == AtomicRMWKind::addf;
  // The sum of this many bytes fits 16 bits.
  if ((!sums && reduction.getKind() != AtomicRMWKind::maximumf) || taps < 1 ||
      taps > UINT16_MAX / 255)
    return;
  std::optional<DequantizedTap> tap = matchTap(reduction);
  if (!tap)
    return;
  // The lowest byte can stand for padding only beside a real element.
  llvm::SmallBitVector free(algebra.getNumAxes());
  free.set(kernel.getStaticWindow().size(), free.size());
  Value mask = tap->load.getMask();
  if (!sums && mask && !alwaysHasTap(mask, algebra, free))
    return;

  ImplicitLocOpBuilder builder(reduction.getLoc(), tap->load);
  auto buildInteger = [&](int64_t value, unsigned width) -> Value {
    return arith::ConstantIntOp::create(
        builder, builder.getIntegerType(width),
        APInt(width, value, /*isSigned=*/true, /*implicitTrunc=*/true));
  };
  if (mask)
    tap->load.getFallbackMutable().assign(
        buildInteger(sums ? tap->zeroPoint : tap->getLowest(), 8));

  // A sum is of steps above the lowest byte, which are never negative.
  Operation *yield = reduction.getBody()->getTerminator();
  builder.setInsertionPoint(yield);
  int origin = sums ? tap->getLowest() : 0;
  auto widen = [&](Value value, Type type) {
    return convertScalarToDtype(builder, builder.getLoc(), value, type,
                                /*isUnsignedCast=*/sums || !tap->isSigned);
  };
  Value steps =
      builder.createOrFold<arith::XOrIOp>(tap->load, buildInteger(origin, 8));
  yield->setOperand(0, widen(steps, builder.getI16Type()));
  reduction.setKind(sums ? AtomicRMWKind::addi : AtomicRMWKind::maxs);
  reduction.setNoWrap(sums);
  reduction.getResult().setType(builder.getI16Type());

  builder.setInsertionPointAfter(reduction);
  Value total = widen(reduction, builder.getI32Type());
  int64_t offset = (sums ? taps : 1) * (tap->zeroPoint - origin);
  Value real = arith::SIToFPOp::create(
      builder, builder.getF32Type(),
      arith::SubIOp::create(builder, total, buildInteger(offset, 32)));
  Value scale =
      arith::ConstantOp::create(builder, builder.getF32FloatAttr(tap->scale));
  reduction.getResult().replaceAllUsesExcept(
      arith::MulFOp::create(builder, real, scale), total.getDefiningOp());
  eraseDeadOps(kernel);
}

namespace {
struct ReduceBytesPass
    : clove::clk::impl::ReduceBytesPassBase<ReduceBytesPass> {
  void runOnOperation() override { getOperation()->walk(reduceBytes); }
};
} // namespace
