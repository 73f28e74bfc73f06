//===- Reductions.cpp - TOSA's reductions over an axis --------------------===//

#include "Import.h"

#include "clove/Conversion/KernelCommon/Reductions.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;
using Kind = arith::AtomicRMWKind;

static Kind getKind(Operation *op, bool isReal) {
  if (isa<tosa::ReduceSumOp>(op))
    return isReal ? Kind::addf : Kind::addi;
  if (isa<tosa::ReduceProductOp>(op))
    return isReal ? Kind::mulf : Kind::muli;
  if (isa<tosa::ReduceAllOp, tosa::ReduceAnyOp>(op))
    return isa<tosa::ReduceAllOp>(op) ? Kind::andi : Kind::ori;
  bool isMin = isa<tosa::ReduceMinOp>(op);
  if (!isReal)
    return isMin ? Kind::mins : Kind::maxs;
  if (ignoresNaN(op))
    return isMin ? Kind::minnumf : Kind::maxnumf;
  return isMin ? Kind::minimumf : Kind::maximumf;
}

static Value reduceAxis(KernelBuilder &b, Operation *op, Type type,
                        int64_t axis, bool keepDims) {
  Value input = op->getOperand(0);
  Type element = getElementTypeOrSelf(input);
  bool isLogical = isa<tosa::ReduceAllOp, tosa::ReduceAnyOp>(op);
  requireTypes(b, op,
               element == getElementTypeOrSelf(type) &&
                   isLogical == element.isInteger(1));
  Kind kind = getKind(op, isa<FloatType>(element));
  return buildReduction(b, type, input, axis, keepDims,
                        [&](const Fiber &fiber) {
                          return reduceElements(b, kind, fiber, element);
                        });
}

/// Finds the maximum, and then the first position that holds it.
static Value importArgMax(KernelBuilder &b, tosa::ArgMaxOp op,
                          RankedTensorType type) {
  Value input = op.getInput();
  Type element = getElementTypeOrSelf(input), to = type.getElementType();
  int64_t axis = op.getAxis();
  if (!requireTypes(b, op, to.isInteger(32) || to.isInteger(64)))
    return {};
  Value maxima =
      reduceAxis(b, op, type.clone(element), axis, /*keepDims=*/false);
  if (b.hasFailed() ||
      !b.requireClause("the size of the axis", b.sizesOf(input)[axis], 1))
    return {};

  auto isMaximum = [&](Value x, Value maximum) -> Value {
    if (element.isInteger())
      return arith::CmpIOp::create(b, arith::CmpIPredicate::eq, x, maximum);
    x = toReal(b, x, element);
    maximum = toReal(b, maximum, element);
    // The maximum is NaN if a NaN propagated, or if all elements are.
    Value isNaN =
        arith::CmpFOp::create(b, arith::CmpFPredicate::UNO, maximum, maximum);
    Value xIsNaN = arith::CmpFOp::create(b, arith::CmpFPredicate::UNO, x, x);
    return arith::SelectOp::create(
        b, isNaN, xIsNaN,
        arith::CmpFOp::create(b, arith::CmpFPredicate::OEQ, x, maximum));
  };
  auto findFirst = [&](const Fiber &fiber) {
    Type wide = b.getI32Type();
    Value first =
        b.reduce(Kind::mins, wide, fiber.taps, [&](ArrayRef<Index> tap) {
          Value x = fiber.load(tap);
          Value matches = isMaximum(x, b.load(maxima, fiber.at));
          Value position = b.toInteger(tap[0], wide);
          return arith::SelectOp::create(b, matches, position,
                                         b.integer(wide, maxClauseValue));
        });
    return resizeInteger(b, first, to);
  };
  return buildReduction(b, type, input, axis, /*keepDims=*/false, findFirst);
}

Value tosa_import::importReduction(KernelBuilder &b, Operation *op,
                                   RankedTensorType type) {
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](tosa::ArgMaxOp op) { return importArgMax(b, op, type); })
      .Case<tosa::ReduceAllOp, tosa::ReduceAnyOp, tosa::ReduceMaxOp,
            tosa::ReduceMinOp, tosa::ReduceProductOp, tosa::ReduceSumOp>(
          [&](auto op) {
            return reduceAxis(b, op, type, op.getAxis(), /*keepDims=*/true);
          })
      .Default(Value());
}
