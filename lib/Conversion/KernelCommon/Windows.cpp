//===- Windows.cpp - Sliding windows and pooling --------------------------===//

#include "clove/Conversion/KernelCommon/Windows.h"

#include "clove/Conversion/KernelCommon/Scalars.h"
#include "clove/Dialect/Clove/IR/ElementTypes.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::clove;
using Kind = arith::AtomicRMWKind;

//===----------------------------------------------------------------------===//
// WindowReader
//===----------------------------------------------------------------------===//

WindowReader::WindowReader(KernelBuilder &b, const SlidingWindow &window,
                           Value input)
    : b(b), window(window), input(input), sizes(b.sizesOf(input)),
      shape(window.slide(b, sizes)) {}

int64_t WindowReader::getTapCount() const {
  return llvm::product_of(getStaticSizes(getTaps()));
}

bool WindowReader::mayOverhang(unsigned axis, int64_t slack) const {
  const WindowAxis &slider = window.axes[axis];
  if (slider.high + (slider.ceil ? slider.stride - 1 : 0) <= slack)
    return false;
  unsigned dim = window.getDim(axis);
  if (!sizes[dim].getKnown() || !slider.taps.getKnown())
    return true;
  Index last = slider.locate(shape[dim] - 1, slider.taps - 1);
  return (last >= sizes[dim] + slack).is(true);
}

bool WindowReader::mayBeEmpty(unsigned axis) const {
  const WindowAxis &slider = window.axes[axis];
  if (!slider.low && !slider.high)
    return false;
  // A window can lie before the input, after it, or step over it.
  int64_t span = slider.getSpan().getKnown().value_or(1);
  int64_t size = sizes[window.getDim(axis)].getKnown().value_or(0);
  return slider.low >= span || mayOverhang(axis, span - 1) ||
         size < slider.dilation;
}

bool WindowReader::mayBeEmpty() const {
  return llvm::any_of(llvm::seq<unsigned>(window.axes.size()),
                      [&](unsigned axis) { return mayBeEmpty(axis); });
}

Value WindowReader::load(ArrayRef<Index> at, ArrayRef<Index> tap,
                         TypedAttr fallback) const {
  Shape from(at);
  Condition inside = true;
  for (auto [axis, slider] : llvm::enumerate(window.axes)) {
    unsigned dim = window.getDim(axis);
    from[dim] = slider.locate(at[dim], tap[axis]);
    if (slider.low || mayOverhang(axis, 0))
      inside = inside & b.inBounds(from[dim], sizes[dim]);
  }
  return b.load(input, from, inside,
                inside.is(true) ? Value() : b.constant(fallback));
}

Index WindowReader::countTaps(ArrayRef<Index> at, bool withPadding) const {
  Index total = 1;
  for (auto [axis, entry] : llvm::enumerate(window.axes)) {
    const WindowAxis &slider = entry;
    unsigned dim = window.getDim(axis);
    auto countTapsBefore = [&](Index position) {
      Index distance = max(position - slider.locate(at[dim], 0), 0);
      return min((distance + (slider.dilation - 1)) / slider.dilation,
                 slider.taps);
    };
    int64_t slack = withPadding ? slider.high : 0;
    Index count = mayOverhang(axis, slack) ? countTapsBefore(sizes[dim] + slack)
                                           : slider.taps;
    if (slider.low && !withPadding)
      count = count - countTapsBefore(0);
    total = total * count;
  }
  return total;
}

//===----------------------------------------------------------------------===//
// Pooling
//===----------------------------------------------------------------------===//

static Value poolMax(KernelBuilder &b, const WindowReader &reader,
                     ArrayRef<Index> at, Type to) {
  Type from = getElementTypeOrSelf(reader.getInput());
  TypedAttr lowest = getLowestValue(from);
  Type storage = lowest.getType();
  // Devices have packed maxima of 16 bits, but not of 8.
  Type wide = storage.isInteger(8) ? b.getI16Type() : storage;
  Kind kind = isa<FloatType>(from) ? Kind::maximumf : Kind::maxs;
  Value best = b.reduce(kind, wide, reader.getTaps(), [&](ArrayRef<Index> tap) {
    return resizeInteger(b, reader.load(at, tap, lowest), wide,
                         isUnsigned(from));
  });
  best = castElement(b, resizeInteger(b, best, storage), from, to);
  if (from == to || !reader.mayBeEmpty())
    return best;
  Value isEmpty = (reader.countTaps(at) == 0).materialize(b);
  return arith::SelectOp::create(b, isEmpty, b.constant(getLowestValue(to)),
                                 best);
}

Value clove::sumIntegers(KernelBuilder &b, const WindowReader &reader,
                         ArrayRef<Index> at, int64_t zeroPoint) {
  Type from = getElementTypeOrSelf(reader.getInput());
  Type storage = clk::getStorageType(from);
  uint64_t range = llvm::maxUIntN(storage.getIntOrFloatBitWidth());
  uint64_t most = range * reader.getTapCount();
  Type exact = llvm::isUInt<31>(most) ? b.getI32Type() : b.getI64Type();

  // Bytes are summed as unsigned, so that small sums can be packed in 16 bits.
  bool isBytes = storage.isInteger(8);
  int64_t bias = isBytes && !isUnsigned(from) ? 128 : 0;
  bool isPacked = isBytes && llvm::isUInt<16>(most);
  Type wide = isPacked ? b.getI16Type() : exact;
  auto loadTerm = [&](ArrayRef<Index> tap) {
    Value term = reader.load(at, tap, b.getIntegerAttr(storage, -bias));
    if (bias)
      term = arith::XOrIOp::create(b, term, b.integer(storage, bias));
    return resizeInteger(b, term, wide, isBytes);
  };
  Value sum = b.reduce(Kind::addi, wide, reader.getTaps(), loadTerm, isPacked);
  sum = resizeInteger(b, sum, exact, isBytes);

  if (zeroPoint + bias == 0)
    return sum;
  Value count = b.toInteger(reader.countTaps(at), exact);
  Value excess =
      b.createOrFold<arith::MulIOp>(count, b.integer(exact, zeroPoint + bias));
  return arith::SubIOp::create(b, sum, excess);
}

/// The `f32` sum of the window's elements or of their squares, in steps of the
/// input's scale.
static Value sumReals(KernelBuilder &b, const WindowReader &reader,
                      ArrayRef<Index> at, bool squared) {
  Type from = getElementTypeOrSelf(reader.getInput());
  if (isQuantized(from) && !squared)
    return arith::SIToFPOp::create(
        b, b.getF32Type(), sumIntegers(b, reader, at, getZeroPoint(from)));
  return b.reduce(
      Kind::addf, b.getF32Type(), reader.getTaps(), [&](ArrayRef<Index> tap) {
        Value x = toReal(b, reader.load(at, tap, getStoredValue(0.0, from)),
                         from, getScale(from));
        return squared ? arith::MulFOp::create(b, x, x).getResult() : x;
      });
}

static Value poolMean(KernelBuilder &b, const WindowReader &reader,
                      ArrayRef<Index> at, Type to, bool squared,
                      bool includePadding) {
  auto countDivisor = [&] {
    Index count = reader.countTaps(at, includePadding);
    return reader.mayBeEmpty() ? max(count, 1) : count;
  };
  Type from = getElementTypeOrSelf(reader.getInput());
  if (from.isInteger()) {
    Value sum = sumIntegers(b, reader, at, /*zeroPoint=*/0);
    Value count = b.toInteger(countDivisor(), sum.getType());
    return resizeInteger(b, arith::DivSIOp::create(b, sum, count),
                         clk::getStorageType(to));
  }

  Value mean = sumReals(b, reader, at, squared);
  double unit = getScale(from);
  Index count = countDivisor();
  if (std::optional<int64_t> known = count.getKnown()) {
    auto divisor = static_cast<double>(*known);
    unit /= squared ? std::sqrt(divisor) : divisor;
  } else {
    Value divisor = arith::SIToFPOp::create(b, b.getF32Type(),
                                            b.toInteger(count, b.getI32Type()));
    // A moderate change of scale rides on the reciprocal.
    double gain = unit / getScale(to);
    if (squared || gain < 0x1p-32 || gain > 0x1p32)
      gain = 1;
    else
      unit = getScale(to);
    mean =
        arith::MulFOp::create(b, mean,
                              arith::DivFOp::create(b, b.real(gain), divisor,
                                                    arith::FastMathFlags::afn));
  }
  if (squared)
    mean = math::SqrtOp::create(b, mean, arith::FastMathFlags::afn);
  return fromReal(b, mean, to, unit, /*mayBeNaN=*/false);
}

Value clove::buildPool(KernelBuilder &b, Type type, Value input, PoolKind kind,
                       const SlidingWindow &window, bool includePadding) {
  WindowReader reader(b, window, input);
  Type to = getElementTypeOrSelf(type);
  return b.kernel(type, reader.getShape(), [&](ArrayRef<Index> at) {
    if (kind == PoolKind::Max)
      return poolMax(b, reader, at, to);
    return poolMean(b, reader, at, to, kind == PoolKind::L2, includePadding);
  });
}
