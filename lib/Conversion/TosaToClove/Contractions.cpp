//===- Contractions.cpp - TOSA's matmul and convolutions ------------------===//

#include "Import.h"

#include "clove/Conversion/KernelCommon/Broadcast.h"
#include "clove/Conversion/KernelCommon/Reductions.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;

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

Value tosa_import::importContraction(KernelBuilder &b, Operation *op,
                                     RankedTensorType type) {
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](tosa::MatMulOp op) { return importMatmul(b, op, type); })
      .Case<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
            tosa::TransposeConv2DOp>(
          [&](auto op) { return importConvolution(b, op, type); })
      .Default(Value());
}
