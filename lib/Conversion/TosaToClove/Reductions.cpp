//===- Reductions.cpp - TOSA's pools, contractions and reductions ---------===//

#include "Import.h"

#include "clove/Conversion/KernelCommon/Reductions.h"
#include "clove/Conversion/KernelCommon/Windows.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

#include <cmath>

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;
using Kind = arith::AtomicRMWKind;

/// `pad` has the amounts before and after each dimension in turn.
static SlidingWindow getWindow(ArrayRef<Index> taps, ArrayRef<int64_t> strides,
                               ArrayRef<int64_t> dilations,
                               ArrayRef<int64_t> pad) {
  SmallVector<int64_t> low, high;
  for (auto [number, amount] : llvm::enumerate(pad))
    (number % 2 ? high : low).push_back(amount);
  return SlidingWindow(taps, strides, dilations, low, high);
}

//===----------------------------------------------------------------------===//
// Pools
//===----------------------------------------------------------------------===//

template <typename PoolOp>
static SlidingWindow getPoolWindow(PoolOp op) {
  return getWindow(Shape(op.getKernel()), op.getStride(), {}, op.getPad());
}

static Value importMaxPool(KernelBuilder &b, tosa::MaxPool2dOp op,
                           RankedTensorType type) {
  Type element = type.getElementType();
  if (!requireTypes(b, op, !element.isInteger(1)))
    return {};
  if (!ignoresNaN(op) || !isa<FloatType>(element))
    return buildPool(b, type, op.getInput(), PoolKind::Max, getPoolWindow(op),
                     /*includePadding=*/false);
  WindowReader reader(b, getPoolWindow(op), op.getInput());
  return b.kernel(type, reader.getShape(), [&](ArrayRef<Index> at) {
    auto load = [&](ArrayRef<Index> tap) {
      return reader.load(at, tap, getStoredValue(NAN, element));
    };
    return reduceElements(b, Kind::maxnumf, {at, reader.getTaps(), load},
                          element);
  });
}

/// The specification multiplies by a reciprocal that is a little too large.
static Value divideByCount(KernelBuilder &b, Value sum, Index count) {
  Type wide = b.getI32Type();
  if (std::optional<int64_t> known = count.getKnown()) {
    int64_t bits = llvm::Log2_64_Ceil(*known);
    int64_t multiplier = (((int64_t(1) << 30) + 1) << bits) / *known;
    return applyScale(b, sum, b.integer(wide, multiplier),
                      b.integer(wide, 30 + bits));
  }
  // For a sum below 2^29, that rounds half away from zero.
  Value half = b.toInteger(count / 2, wide);
  Value isNegative = arith::CmpIOp::create(b, arith::CmpIPredicate::slt, sum,
                                           b.integer(wide, 0));
  half =
      arith::SelectOp::create(b, isNegative, negInteger(b, half, wide), half);
  return arith::DivSIOp::create(b, arith::AddIOp::create(b, sum, half),
                                b.toInteger(max(count, 1), wide));
}

static Value importAvgPool(KernelBuilder &b, tosa::AvgPool2dOp op,
                           RankedTensorType type) {
  Type from = getElementTypeOrSelf(op.getInput()), to = type.getElementType();
  int64_t before = getConstantInteger(b, op.getInputZp(), "zero point");
  int64_t after = getConstantInteger(b, op.getOutputZp(), "zero point");
  if (!requireTypes(b, op,
                    from == to &&
                        (isa<FloatType>(to) || to.isSignlessInteger(8) ||
                         to.isInteger(16))))
    return {};
  if (isa<FloatType>(to))
    return buildPool(b, type, op.getInput(), PoolKind::Avg, getPoolWindow(op),
                     /*includePadding=*/false);

  WindowReader reader(b, getPoolWindow(op), op.getInput());
  return b.kernel(type, reader.getShape(), [&](ArrayRef<Index> at) {
    Value sum =
        resizeInteger(b, sumIntegers(b, reader, at, before), b.getI32Type());
    Index count = reader.countTaps(at);
    int64_t most = (int64_t(1) << 29) >> to.getIntOrFloatBitWidth();
    b.require(count.getKnown() || reader.getTapCount() <= most,
              "a padded window of {} taps is past the limit of {}",
              {reader.getTapCount(), most});
    return saturate(b, divideByCount(b, sum, count), after, to);
  });
}

//===----------------------------------------------------------------------===//
// Contractions
//===----------------------------------------------------------------------===//

static Factor getFactor(KernelBuilder &b, Value tensor, Value zeroPoint) {
  return {tensor, getConstantInteger(b, zeroPoint, "zero point",
                                     isUnsigned(getElementTypeOrSelf(tensor)))};
}

/// Requires floats throughout, or else bytes with an `i32` bias and result.
static bool checkContraction(KernelBuilder &b, Operation *op, Value bias,
                             Type to) {
  bool isReal = isa<FloatType>(to);
  auto fits = [&](Value tensor, unsigned width) {
    Type element = getElementTypeOrSelf(tensor);
    return isReal ? isa<FloatType>(element) : element.isInteger(width);
  };
  return requireTypes(
      b, op,
      (isReal || to.isInteger(32)) && fits(op->getOperand(0), 8) &&
          fits(op->getOperand(1), 8) && (!bias || fits(bias, 32)));
}

static Value storeSum(KernelBuilder &b, Value sum, Type to) {
  return isa<FloatType>(to) ? fromReal(b, sum, to) : sum;
}

static Value importMatmul(KernelBuilder &b, tosa::MatMulOp op,
                          RankedTensorType type) {
  Type to = type.getElementType();
  if (!checkContraction(b, op, /*bias=*/{}, to))
    return {};
  return buildMatmul(b, type, getFactor(b, op.getA(), op.getAZp()),
                     getFactor(b, op.getB(), op.getBZp()),
                     /*transposeRhs=*/false,
                     [&](Value sum, Index) { return storeSum(b, sum, to); });
}

namespace {
/// The input pixels that add to a result pixel of a transposed convolution, in
/// one dimension. They use every `stride`th tap of the filter.
struct TransposedAxis {
  Index size, taps;
  int64_t stride, low;

  Index getTermCount() const { return (taps + (stride - 1)) / stride; }

  /// The pixel and the filter's tap for one term. Either may not exist.
  std::pair<Index, Index> locate(Index at, Index term) const {
    // Whole strides ahead, so that the division sees no negative number.
    int64_t ahead = std::max<int64_t>(low, 0);
    Index position = at + (ahead * stride - low);
    Index pixel = position / stride - ahead - term;
    Index phase = position % stride;
    return {pixel, phase + term * stride};
  }
};
} // namespace

static Value buildTransposed(KernelBuilder &b, tosa::TransposeConv2DOp op,
                             Type type, const Factor &input,
                             const Factor &filter, Epilogue epilogue) {
  Shape shape = b.sizesOf(input.tensor), weights = b.sizesOf(filter.tensor);
  SmallVector<TransposedAxis, 2> axes;
  Shape terms;
  for (size_t i = 0; i < 2; ++i) {
    int64_t stride = op.getStride()[i];
    int64_t low = op.getOutPad()[2 * i], high = op.getOutPad()[2 * i + 1];
    if (!b.requireClause("a stride", stride, 1) ||
        !b.requireClause("padding", low, -maxClauseValue) ||
        !b.requireClause("padding", high, -maxClauseValue))
      return {};
    axes.push_back({shape[i + 1], weights[i + 1], stride, low});
    terms.push_back(axes[i].getTermCount());
    shape[i + 1] = b.product({shape[i + 1], stride}) + (low + high - stride) +
                   weights[i + 1];
  }
  terms.push_back(
      b.requireEqual(shape[3], weights[3],
                     "the input has {} channels, but the filter takes {}"));
  shape[3] = weights[0];
  b.requireNewShape(shape);

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Value sum = contract(b, input, filter, terms, [&](ArrayRef<Index> term) {
      Shape pixel = {at[0], 0, 0, term[2]}, tap = {at[3], 0, 0, term[2]};
      Condition exists = true;
      for (auto [i, axis] : llvm::enumerate(axes)) {
        std::tie(pixel[i + 1], tap[i + 1]) = axis.locate(at[i + 1], term[i]);
        exists = exists & b.inBounds(pixel[i + 1], axis.size);
        if (!axis.taps.is(terms[i] * axis.stride))
          exists = exists & b.inBounds(tap[i + 1], axis.taps);
      }
      return std::pair{
          b.load(input.tensor, pixel, exists, b.constant(input.getZero())),
          b.load(filter.tensor, tap, exists, b.constant(filter.getZero()))};
    });
    return epilogue(sum, at[3]);
  });
}

template <typename ConvOp>
static Value importConvolution(KernelBuilder &b, ConvOp op,
                               RankedTensorType type) {
  Type to = type.getElementType();
  Value bias = op.getBias();
  if (!checkContraction(b, op, bias, to))
    return {};
  Factor input = getFactor(b, op.getInput(), op.getInputZp());
  Factor filter = getFactor(b, op.getWeight(), op.getWeightZp());
  Shape weights = b.sizesOf(filter.tensor);

  constexpr bool isDepthwise = std::is_same_v<ConvOp, tosa::DepthwiseConv2DOp>;
  Index outputs = isDepthwise ? weights[2] * weights[3] : weights[0];
  Index biases = b.sizesOf(bias)[0];
  Condition isShared = biases == 1;
  b.require(isShared | (biases == outputs),
            "the bias has {} elements, but needs 1 or {}", {biases, outputs});
  Broadcast broadcast(biases, outputs);
  auto epilogue = [&](Value sum, Index channel) {
    return storeSum(b, addBias(b, sum, b.load(bias, broadcast.locate(channel))),
                    to);
  };

  if constexpr (std::is_same_v<ConvOp, tosa::TransposeConv2DOp>) {
    return buildTransposed(b, op, type, input, filter, epilogue);
  } else {
    SlidingWindow window =
        getWindow(isDepthwise ? ArrayRef(weights).take_front(2)
                              : getFilterTaps(weights, /*channelsFirst=*/false),
                  op.getStride(), op.getDilation(), op.getPad());
    return isDepthwise ? buildDepthwiseConvolution(b, type, input, filter,
                                                   window, epilogue)
                       : buildConvolution(b, type, input, filter, window,
                                          /*groups=*/1, epilogue);
  }
}

//===----------------------------------------------------------------------===//
// Reductions over an axis
//===----------------------------------------------------------------------===//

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
    return arith::SelectOp::create(
        b, isNaN, arith::CmpFOp::create(b, arith::CmpFPredicate::UNO, x, x),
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
      .Case([&](tosa::AvgPool2dOp op) { return importAvgPool(b, op, type); })
      .Case([&](tosa::MatMulOp op) { return importMatmul(b, op, type); })
      .Case([&](tosa::MaxPool2dOp op) { return importMaxPool(b, op, type); })
      .Case<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
            tosa::TransposeConv2DOp>(
          [&](auto op) { return importConvolution(b, op, type); })
      .Case<tosa::ReduceAllOp, tosa::ReduceAnyOp, tosa::ReduceMaxOp,
            tosa::ReduceMinOp, tosa::ReduceProductOp, tosa::ReduceSumOp>(
          [&](auto op) {
            return reduceAxis(b, op, type, op.getAxis(), /*keepDims=*/true);
          })
      .Default(Value());
}
