//===- ReductionOps.cpp - Kernels for contractions and reductions ---------===//

#include "Lowerings.h"

#include "clove/Conversion/KernelCommon/Reductions.h"
#include "clove/Conversion/KernelCommon/Scalars.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::clove;
using Kind = arith::AtomicRMWKind;

//===----------------------------------------------------------------------===//
// Contractions
//===----------------------------------------------------------------------===//

static Factor getFactor(Value tensor) {
  return {tensor, getZeroPoint(getElementTypeOrSelf(tensor))};
}

namespace {
/// Adds the bias of a matmul or convolution, and converts to its result's type.
class Finisher {
public:
  /// Above the kernel.
  Finisher(KernelBuilder &b, Operation *op)
      : b(b), to(getElementTypeOrSelf(op->getResult(0))),
        bias(op->getNumOperands() == 3 ? op->getOperand(2) : Value()) {
    Type weights = getElementTypeOrSelf(op->getOperand(1));
    unit =
        getScale(getElementTypeOrSelf(op->getOperand(0))) * getScale(weights);
    auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(weights);
    if (!perAxis)
      return;
    // A sum is 0, or between 1 and 2^32 in size, so the clamp changes no
    // result.
    SmallVector<float> ratios;
    for (double scale : perAxis.getScales())
      ratios.push_back(static_cast<float>(
          std::clamp(unit * scale / getScale(to), 0x1p-64, 0x1p64)));
    auto type = RankedTensorType::get(std::ssize(ratios), b.getF32Type());
    gains = b.constant(DenseElementsAttr::get(type, ArrayRef(ratios)));
    unit = getScale(to);
  }

  Value operator()(Value sum, Index channel) const {
    Value offset = bias ? b.load(bias, channel) : Value();
    if (isQuantized(to)) {
      // In `f32`, where no bias can make the sum wrap.
      sum = arith::SIToFPOp::create(b, b.getF32Type(), sum);
      if (offset)
        offset = arith::SIToFPOp::create(b, b.getF32Type(), offset);
    }
    if (offset)
      sum = addBias(b, sum, offset);
    if (gains)
      sum = arith::MulFOp::create(b, sum, b.load(gains, channel));
    return to.isInteger() ? sum
                          : fromReal(b, sum, to, unit, /*mayBeNaN=*/false);
  }

private:
  KernelBuilder &b;
  Type to;
  Value bias;
  /// The real value of a sum of 1, after the factor in `gains` for its channel.
  double unit;
  Value gains;
};
} // namespace

Value clove::lowerMatmul(KernelBuilder &b, MatmulOp op) {
  getResultShapes(b, op);
  return buildMatmul(b, op.getType(), getFactor(op.getInput()),
                     getFactor(op.getWeights()), op.getTransposeWeights(),
                     Finisher(b, op));
}

Value clove::lowerConvolution(KernelBuilder &b, Operation *op,
                              const SlidingWindow &window, int64_t groups) {
  getResultShapes(b, cast<ShapeRuleOpInterface>(op));
  return buildConvolution(
      b, op->getResult(0).getType(), getFactor(op->getOperand(0)),
      getFactor(op->getOperand(1)), window, groups, Finisher(b, op));
}

//===----------------------------------------------------------------------===//
// Reductions over axes
//===----------------------------------------------------------------------===//

static Value reduceExtreme(KernelBuilder &b, const Fiber &fiber, bool isMax,
                           Index count, Type from, Type to) {
  Kind kind = isMax ? Kind::maxs : Kind::mins;
  if (isa<FloatType>(from))
    kind = isMax ? Kind::maximumf : Kind::minimumf;
  Value best = castElement(b, reduceElements(b, kind, fiber, from), from, to);
  if (!count.mayBe(0) || isa<FloatType>(to))
    return best;
  Value ofNothing =
      b.constant(getStoredValue(isMax ? -INFINITY : INFINITY, to));
  return arith::SelectOp::create(b, (count == 0).materialize(b), ofNothing,
                                 best);
}

/// The `f32` sum, in steps of the scale of `from`.
static Value sumSteps(KernelBuilder &b, const Fiber &fiber, Index count,
                      Type from) {
  if (isa<FloatType>(from))
    return b.reduce(
        Kind::addf, b.getF32Type(), fiber.taps,
        [&](ArrayRef<Index> tap) { return toReal(b, fiber.load(tap), from); });
  bool fits = count.getKnown().value_or(maxElements) <=
              std::numeric_limits<int32_t>::max() / getMostSteps(from);
  Type exact = fits ? b.getI32Type() : b.getI64Type();
  Value sum = b.reduce(Kind::addi, exact, fiber.taps, [&](ArrayRef<Index> tap) {
    return resizeInteger(b, fiber.load(tap), exact, isUnsigned(from));
  });
  Value offset = b.createOrFold<arith::MulIOp>(
      b.toInteger(count, exact), b.integer(exact, getZeroPoint(from)));
  sum = b.createOrFold<arith::SubIOp>(sum, offset);
  return arith::SIToFPOp::create(b, b.getF32Type(), sum);
}

Value clove::lowerReduce(KernelBuilder &b, ReduceOp op) {
  Type from = getElementTypeOrSelf(op.getInput());
  Type to = getElementTypeOrSelf(op.getResult());
  ReduceKind kind = op.getKind();
  Index count = 1;
  for (int64_t axis : op.getAxes())
    count = count * b.sizesOf(op.getInput())[axis];

  auto combine = [&](const Fiber &fiber) {
    if (kind == ReduceKind::Max || kind == ReduceKind::Min)
      return reduceExtreme(b, fiber, kind == ReduceKind::Max, count, from, to);
    if (from.isInteger())
      return reduceElements(b, Kind::addi, fiber, from);
    Value sum = sumSteps(b, fiber, count, from);
    if (kind == ReduceKind::Mean) {
      Value divisor = b.createOrFold<arith::SIToFPOp>(
          b.getF32Type(), b.toInteger(count, b.getI64Type()));
      sum = arith::MulFOp::create(
          b, sum, b.createOrFold<arith::DivFOp>(b.real(1), divisor));
    }
    return fromReal(b, sum, to, getScale(from), /*mayBeNaN=*/count.mayBe(0));
  };
  return buildReduction(b, op.getType(), op.getInput(), op.getAxes(),
                        op.getKeepDims(), combine);
}
