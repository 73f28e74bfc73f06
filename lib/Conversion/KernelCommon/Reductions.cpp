//===- Reductions.cpp - Contractions and reductions over axes -------------===//

#include "clove/Conversion/KernelCommon/Reductions.h"

#include "clove/Conversion/KernelCommon/Broadcast.h"
#include "clove/Conversion/KernelCommon/Scalars.h"
#include "clove/Conversion/KernelCommon/Windows.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::clove;
using Kind = arith::AtomicRMWKind;

//===----------------------------------------------------------------------===//
// Contractions
//===----------------------------------------------------------------------===//

TypedAttr Factor::getZero() const {
  Type storage = clk::getStorageType(tensor.getType());
  if (isa<FloatType>(storage))
    return FloatAttr::get(storage, 0);
  APInt bits(64, zeroPoint, /*isSigned=*/true);
  return IntegerAttr::get(storage, bits.trunc(storage.getIntOrFloatBitWidth()));
}

static Value toTerm(KernelBuilder &b, const Factor &factor, Value stored) {
  Type element = getElementTypeOrSelf(factor.tensor);
  if (isa<FloatType>(element))
    return toReal(b, stored, element);
  Value term = resizeInteger(b, stored, b.getI32Type(), isUnsigned(element));
  if (!factor.zeroPoint)
    return term;
  return arith::SubIOp::create(b, term,
                               b.integer(b.getI32Type(), factor.zeroPoint));
}

Value clove::contract(
    KernelBuilder &b, const Factor &lhs, const Factor &rhs,
    ArrayRef<Index> taps,
    function_ref<std::pair<Value, Value>(ArrayRef<Index>)> loadPair) {
  bool isFloat = isa<FloatType>(getElementTypeOrSelf(lhs.tensor));
  Type type = isFloat ? Type(b.getF32Type()) : b.getI32Type();
  Scalar multiply = isFloat ? apply<arith::MulFOp> : apply<arith::MulIOp>;
  return b.reduce(
      isFloat ? Kind::addf : Kind::addi, type, taps, [&](ArrayRef<Index> tap) {
        auto [left, right] = loadPair(tap);
        return multiply(b, {toTerm(b, lhs, left), toTerm(b, rhs, right)}, type);
      });
}

Value clove::addBias(KernelBuilder &b, Value sum, Value bias) {
  if (isa<FloatType>(sum.getType()))
    return arith::AddFOp::create(b, sum, toReal(b, bias, bias.getType()));
  return arith::AddIOp::create(b, sum, bias);
}

Value clove::buildMatmul(KernelBuilder &b, Type type, const Factor &lhs,
                         const Factor &rhs, bool transposeRhs,
                         Epilogue epilogue) {
  Shape left = b.sizesOf(lhs.tensor), right = b.sizesOf(rhs.tensor);
  Shape shape = getMatmulShape(b, left, right, transposeRhs);
  if (b.hasFailed())
    return {};
  ArrayRef<Index> batch = ArrayRef(shape).drop_back(2);
  Broadcast leftBatch(ArrayRef<Index>(left).drop_back(2), batch);
  Broadcast rightBatch(ArrayRef<Index>(right).drop_back(2), batch);

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Index row = at.end()[-2], column = at.back();
    Value sum = contract(b, lhs, rhs, left.back(), [&](ArrayRef<Index> tap) {
      Shape inLeft = leftBatch.locate(at.drop_back(2));
      Shape inRight = rightBatch.locate(at.drop_back(2));
      inLeft.append({row, tap[0]});
      inRight.append(transposeRhs ? Shape{column, tap[0]}
                                  : Shape{tap[0], column});
      return std::pair{b.load(lhs.tensor, inLeft), b.load(rhs.tensor, inRight)};
    });
    return epilogue(sum, column);
  });
}

namespace {
/// One element of a filter.
struct FilterPlace {
  Index group, outputInGroup, output;
  /// The spatial taps and the input channel, in the image's layout.
  ArrayRef<Index> tap;
};
} // namespace

/// `filterShape` is as in `clove.conv2d`, whatever layout `locate` maps it to.
static Value convolve(KernelBuilder &b, Type type, const Factor &input,
                      const Factor &filter, ArrayRef<Index> filterShape,
                      const SlidingWindow &window, Index groups,
                      Index outputsPerGroup,
                      function_ref<Shape(const FilterPlace &)> locate,
                      Epilogue epilogue) {
  WindowReader reader(b, window, input.tensor);
  Shape shape =
      getConvolutionShape(b, window, reader.getShape(), filterShape, groups);
  if (b.hasFailed())
    return {};
  // With the groups as a dimension of their own, no access needs a division.
  unsigned channels = window.getChannelDim();
  Shape points = shape;
  points[channels] = outputsPerGroup;
  points.insert(points.begin() + channels, groups);

  return b.kernel(type, shape, points, [&](ArrayRef<Index> at) {
    Index group = at[channels], outputInGroup = at[channels + 1];
    Index output = group * outputsPerGroup + outputInGroup;
    auto loadPair = [&](ArrayRef<Index> tap) {
      Shape pixel(at);
      pixel.erase(pixel.begin() + channels);
      pixel[channels] = group * filterShape[channels] + tap[channels - 1];
      ArrayRef<Index> spatial =
          window.channelsFirst ? tap.drop_front() : tap.drop_back();
      return std::pair{
          reader.load(pixel, spatial, input.getZero()),
          b.load(filter.tensor, locate({group, outputInGroup, output, tap}))};
    };
    return epilogue(
        contract(b, input, filter, filterShape.drop_front(), loadPair), output);
  });
}

Value clove::buildConvolution(KernelBuilder &b, Type type, const Factor &input,
                              const Factor &filter, const SlidingWindow &window,
                              Index groups, Epilogue epilogue) {
  Shape shape = b.sizesOf(filter.tensor);
  auto locate = [](const FilterPlace &place) {
    Shape at = {place.output};
    llvm::append_range(at, place.tap);
    return at;
  };
  return convolve(b, type, input, filter, shape, window, groups,
                  shape[0] / groups, locate, epilogue);
}

Value clove::buildDepthwiseConvolution(KernelBuilder &b, Type type,
                                       const Factor &input,
                                       const Factor &filter,
                                       const SlidingWindow &window,
                                       Epilogue epilogue) {
  Shape sizes = b.sizesOf(filter.tensor);
  Index groups = sizes.end()[-2], outputsPerGroup = sizes.back();
  Shape shape = {groups * outputsPerGroup};
  llvm::append_range(shape, window.getTaps());
  shape.push_back(1);
  auto locate = [](const FilterPlace &place) {
    Shape at(place.tap.drop_back());
    at.append({place.group, place.outputInGroup});
    return at;
  };
  return convolve(b, type, input, filter, shape, window, groups,
                  outputsPerGroup, locate, epilogue);
}

//===----------------------------------------------------------------------===//
// Reductions over axes
//===----------------------------------------------------------------------===//

Value clove::buildReduction(KernelBuilder &b, Type type, Value input,
                            ArrayRef<int64_t> axes, bool keepDims,
                            function_ref<Value(const Fiber &)> combine) {
  Shape sizes = b.sizesOf(input), taps;
  Shape shape = getReducedShape(b, sizes, axes, keepDims);
  auto isReduced = [&](size_t dim) {
    return llvm::is_contained(axes, static_cast<int64_t>(dim));
  };
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (isReduced(dim))
      taps.push_back(size);

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    auto load = [&](ArrayRef<Index> tap) {
      ArrayRef<Index> rest = at;
      Shape from;
      for (size_t dim = 0; dim < sizes.size(); ++dim) {
        from.push_back(isReduced(dim) ? tap.consume_front() : rest.front());
        if (keepDims || !isReduced(dim))
          rest = rest.drop_front();
      }
      return b.loadCovering(input, from);
    };
    return combine({at, taps, load});
  });
}

Value clove::reduceElements(KernelBuilder &b, Kind kind, const Fiber &fiber,
                            Type type) {
  if (isa<FloatType>(type)) {
    Value result =
        b.reduce(kind, b.getF32Type(), fiber.taps, [&](ArrayRef<Index> tap) {
          return toReal(b, fiber.load(tap), type);
        });
    return fromReal(b, result, type);
  }
  Type storage = clk::getStorageType(type);
  Type wide = storage.isInteger(64) ? storage : b.getI32Type();
  Value result = b.reduce(kind, wide, fiber.taps, [&](ArrayRef<Index> tap) {
    return resizeInteger(b, fiber.load(tap), wide, isUnsigned(type));
  });
  return resizeInteger(b, result, storage);
}
