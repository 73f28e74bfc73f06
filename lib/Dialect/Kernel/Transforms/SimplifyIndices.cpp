//===- SimplifyIndices.cpp - Fold indices by their ranges -----------------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove::clk;

/// Splitting stops here; what is left is still right, only slower.
static constexpr unsigned maxSplitRank = 16;

/// Whether `op` divides an index that is not negative. Unsigned division is
/// only built where a negative dividend is masked off.
static bool isFloorDivision(Operation *op, IndexAlgebra &algebra) {
  if (!isa<arith::DivUIOp, arith::RemUIOp, arith::DivSIOp, arith::RemSIOp>(
          op) ||
      !op->getResult(0).getType().isIndex())
    return false;
  return isa<arith::DivUIOp, arith::RemUIOp>(op) ||
         (algebra.isNonNegative(algebra.get(op->getOperand(0))) &&
          algebra.isNonNegative(algebra.get(op->getOperand(1))));
}

namespace {
/// Each method returns a simpler value for its op, or null.
class IndexFolder {
public:
  IndexFolder(IndexAlgebra &algebra, Operation *op)
      : algebra(algebra), builder(op->getLoc(), op) {}

  Value fold(Operation *op) {
    if (op->getNumOperands() != 2 || !op->getOperand(0).getType().isIndex())
      return {};
    Polynomial lhs = algebra.get(op->getOperand(0));
    Polynomial rhs = algebra.get(op->getOperand(1));
    if (isFloorDivision(op, algebra))
      return foldDivision(isa<arith::DivUIOp, arith::DivSIOp>(op), lhs, rhs);
    return TypeSwitch<Operation *, Value>(op)
        .Case([&](InBoundsOp) { return foldInBounds(lhs, rhs); })
        .Case([&](arith::CmpIOp compare) {
          return foldComparison(compare.getPredicate(), lhs, rhs);
        })
        .Case([&](arith::MinSIOp) { return pick(rhs - lhs, op); })
        .Case([&](arith::MaxSIOp) { return pick(lhs - rhs, op); })
        .Default(Value());
  }

private:
  Value build(const Polynomial &index) {
    return algebra.build(builder, builder.getLoc(), index);
  }
  Value buildBool(bool value) {
    return arith::ConstantOp::create(builder, builder.getBoolAttr(value));
  }

  /// The first operand if `margin` is never negative, the second if it is never
  /// positive.
  Value pick(const Polynomial &margin, Operation *op) {
    if (algebra.isNonNegative(margin))
      return op->getOperand(0);
    return algebra.isNonNegative(margin * -1) ? op->getOperand(1) : Value();
  }

  Value foldInBounds(const Polynomial &index, const Polynomial &size) {
    if (algebra.isInBounds(index, size))
      return buildBool(true);
    if (algebra.isNonNegative(index - size) ||
        algebra.isNonNegative(index * -1 - 1))
      return buildBool(false);
    return {};
  }

  Value foldComparison(arith::CmpIPredicate predicate, const Polynomial &lhs,
                       const Polynomial &rhs) {
    Polynomial margin;
    switch (predicate) {
    case arith::CmpIPredicate::slt:
      margin = rhs - lhs - 1;
      break;
    case arith::CmpIPredicate::sle:
      margin = rhs - lhs;
      break;
    case arith::CmpIPredicate::sgt:
      margin = lhs - rhs - 1;
      break;
    case arith::CmpIPredicate::sge:
      margin = lhs - rhs;
      break;
    default:
      return {};
    }
    if (algebra.isNonNegative(margin))
      return buildBool(true);
    return algebra.isNonNegative(margin * -1 - 1) ? buildBool(false) : Value();
  }

  /// Takes the multiples of `divisor` out of the division.
  Value foldDivision(bool wantsQuotient, const Polynomial &dividend,
                     const Polynomial &divisor) {
    auto [whole, rest] = dividend.divide(divisor);
    std::optional<int64_t> step = divisor.getConstant();
    auto constant = rest.getTerms().find({});
    if (step && *step > 0 && constant != rest.getTerms().end()) {
      int64_t steps = llvm::divideFloorSigned(constant->second, *step);
      whole = whole + steps;
      rest = rest - divisor * steps;
    }
    if (algebra.isInBounds(rest, divisor))
      return build(wantsQuotient ? whole : rest);
    if (whole == 0 || !algebra.isNonNegative(rest))
      return {};
    Value lhs = build(rest), rhs = build(divisor);
    if (!wantsQuotient)
      return arith::RemUIOp::create(builder, lhs, rhs);
    Value quotient = arith::DivUIOp::create(builder, lhs, rhs);
    return build(whole + algebra.get(quotient));
  }

  IndexAlgebra &algebra;
  ImplicitLocOpBuilder builder;
};
} // namespace

void clove::clk::simplifyIndices(KernelOp kernel) {
  IndexAlgebra algebra(kernel);
  kernel.getBody()->walk([&](Operation *op) {
    if (isa<ReduceOp>(op) || algebra.isExpanded(op))
      return;
    if (Value simpler = IndexFolder(algebra, op).fold(op))
      return op->getResult(0).replaceAllUsesWith(simpler);
    auto load = dyn_cast<LoadOp>(op);
    MutableArrayRef<OpOperand> operands =
        load ? MutableArrayRef<OpOperand>(load.getIndicesMutable())
             : op->getOpOperands();
    OpBuilder builder(op);
    for (OpOperand &operand : operands)
      if (operand.get().getType().isIndex())
        operand.set(
            algebra.build(builder, op->getLoc(), algebra.get(operand.get())));
  });
}

/// Splits `dimension` so that its inner part has the extent `inner`.
static void split(const IterationSpace &space, unsigned dimension,
                  OpFoldResult outer, OpFoldResult inner) {
  SmallVector<OpFoldResult> extents = space.getExtents();
  extents[dimension] = inner;
  extents.insert(extents.begin() + dimension, outer);
  space.setExtents(extents);

  Block &body = space.getBody();
  BlockArgument low = body.getArgument(dimension);
  Value high = body.insertArgument(dimension, low.getType(), low.getLoc());
  auto builder = ImplicitLocOpBuilder::atBlockBegin(low.getLoc(), &body);
  Value step = getValueOrCreateConstantIndexOp(builder, low.getLoc(), inner);
  auto whole = arith::AddIOp::create(
      builder, arith::MulIOp::create(builder, high, step), low);
  low.replaceAllUsesExcept(whole, whole);
}

bool clove::clk::splitDividedDimension(KernelOp kernel) {
  IndexAlgebra algebra(kernel);
  if (algebra.getNumAxes() >= maxSplitRank)
    return false;
  SmallVector<IterationSpace, 2> spaces = IterationSpace::getAll(kernel);
  auto trySplit = [&](Operation *op) {
    if (!isFloorDivision(op, algebra))
      return WalkResult::advance();
    Polynomial dividend = algebra.get(op->getOperand(0));
    Polynomial divisor = algebra.get(op->getOperand(1));
    for (const IterationSpace &space : spaces) {
      for (unsigned d = 0; d < space.getBody().getNumArguments(); ++d) {
        unsigned axis = space.getAxis(d);
        auto [inner, uneven] = divisor.divide(dividend.getCoefficient(axis));
        auto [outer, leftOver] = algebra.getExtent(axis).divide(inner);
        if (uneven != 0 || leftOver != 0 || inner == 1 || outer == 1 ||
            outer == 0)
          continue;
        OpFoldResult outerExtent = algebra.buildSize(outer);
        split(space, d, outerExtent, algebra.buildSize(inner));
        return WalkResult::interrupt();
      }
    }
    return WalkResult::advance();
  };
  return kernel.getBody()->walk(trySplit).wasInterrupted();
}
