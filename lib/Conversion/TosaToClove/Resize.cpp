//===- Resize.cpp - TOSA's resize -----------------------------------------===//

#include "Import.h"

#include "mlir/IR/TypeUtilities.h"

#include <array>

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;

namespace {
/// Result pixel `i` lies at `(i * denominator + offset) / numerator`.
struct ResizedAxis {
  int64_t numerator, denominator, offset;
  /// The last pixel of the input.
  Index last;

  Index getNearest(Index at) const {
    Index twice = at * (2 * denominator) + (2 * offset + numerator);
    return min(max(twice, 0) / (2 * numerator), last);
  }

  /// The pixels on both sides, and their weights in parts of `numerator`.
  std::array<std::pair<Index, Index>, 2> getNeighbours(Index at) const {
    // One pixel ahead, so that the division sees no negative number.
    Index ahead = at * denominator + (offset + numerator);
    Index after = ahead / numerator, weight = ahead % numerator;
    Index before = min(max(after - 1, 0), last);
    return {{{before, numerator - weight}, {min(after, last), weight}}};
  }
};
} // namespace

static Value interpolate(KernelBuilder &b, Value input,
                         ArrayRef<ResizedAxis> axes, ArrayRef<Index> at,
                         Type to) {
  Type from = getElementTypeOrSelf(input), wide = b.getI32Type();
  bool isReal = isa<FloatType>(from);
  Scalar add = isReal ? apply<arith::AddFOp> : apply<arith::AddIOp>;
  Scalar multiply = isReal ? apply<arith::MulFOp> : apply<arith::MulIOp>;
  auto weigh = [&](Value value, Index parts, const ResizedAxis &axis) {
    Value weight = b.toInteger(parts, wide);
    if (isReal)
      weight = scaleBy(b, arith::SIToFPOp::create(b, b.getF32Type(), weight),
                       1.0 / static_cast<double>(axis.numerator));
    return multiply(b, {value, weight}, from);
  };

  auto columns = axes[1].getNeighbours(at[2]);
  SmallVector<Value, 2> rows;
  for (auto [y, yParts] : axes[0].getNeighbours(at[1])) {
    SmallVector<Value, 2> pixels;
    for (auto [x, xParts] : columns) {
      Value pixel = b.load(input, {at[0], y, x, at[3]});
      pixel = isReal ? toReal(b, pixel, from) : resizeInteger(b, pixel, wide);
      pixels.push_back(weigh(pixel, xParts, axes[1]));
    }
    rows.push_back(weigh(add(b, pixels, from), yParts, axes[0]));
  }
  Value sum = add(b, rows, from);
  return isReal ? fromReal(b, sum, to) : sum;
}

Value tosa_import::importResize(KernelBuilder &b, tosa::ResizeOp op,
                                RankedTensorType type) {
  Type from = getElementTypeOrSelf(op.getInput()), to = type.getElementType();
  bool isNearest = op.getMode() == tosa::ResizeMode::NEAREST_NEIGHBOR;
  requireTypes(b, op,
               isNearest || isa<FloatType>(from)
                   ? from == to
                   : from.isSignlessInteger(8) && to.isInteger(32));
  SmallVector<int64_t> scale = getConstantShape(b, op.getScale(), 4);
  SmallVector<int64_t> offset = getConstantShape(b, op.getOffset(), 2);
  SmallVector<int64_t> border = getConstantShape(b, op.getBorder(), 2);

  Shape shape = b.sizesOf(op.getInput());
  SmallVector<ResizedAxis, 2> axes;
  for (size_t i = 0; i < 2; ++i) {
    int64_t numerator = scale[2 * i], denominator = scale[2 * i + 1];
    Index &size = shape[i + 1];
    if (!b.require(1 <= numerator && numerator <= 2048,
                   "a scale's numerator must be between 1 and 2048, but is {}",
                   {numerator}) ||
        !b.requireClause("a scale's denominator", denominator, 1) ||
        !b.requireClause("an offset", offset[i], -numerator) ||
        !b.requireClause("a border", border[i], -16 * numerator))
      return {};
    axes.push_back({numerator, denominator, offset[i], size - 1});
    Index reach = axes[i].last * numerator + (border[i] - offset[i]);
    Condition hasPixels = size > 0;
    b.require(hasPixels & (reach >= 0), "nothing is left of size {}", size);
    size = reach / denominator + 1;
  }
  b.requireWithinLimits(shape);

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    if (!isNearest)
      return interpolate(b, op.getInput(), axes, at, to);
    return b.load(op.getInput(), {at[0], axes[0].getNearest(at[1]),
                                  axes[1].getNearest(at[2]), at[3]});
  });
}
