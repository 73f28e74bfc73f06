//===- ShapeRules.cpp - Shapes and size constraints -----------------------===//

#include "clove/Dialect/Clove/IR/ShapeRules.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// ShapeChecker
//===----------------------------------------------------------------------===//

bool ShapeChecker::require(Condition condition, const Twine &message,
                           ArrayRef<Index> values) {
  if (hasFailed() || condition.is(true))
    return !hasFailed();

  std::string pattern = message.str(), text;
  StringRef rest = pattern;
  Shape deferred;
  for (Index value : values) {
    auto [before, after] = rest.split("{}");
    text += before;
    rest = after;
    if (std::optional<int64_t> known = value.getKnown()) {
      text += std::to_string(*known);
    } else if (condition.is(false)) {
      text += "?";
    } else {
      text += "{}";
      deferred.push_back(value);
    }
  }
  text += rest;

  if (condition.is(false)) {
    error = text;
    return false;
  }
  undecided = true;
  defer(condition, text, deferred);
  return true;
}

Index ShapeChecker::requireEqual(Index lhs, Index rhs, const Twine &message) {
  require(lhs == rhs, message, {lhs, rhs});
  return rhs.getKnown() ? rhs : lhs;
}

bool ShapeChecker::requireClause(StringRef name, Index value, int64_t least) {
  Condition largeEnough = value >= least;
  return require(largeEnough & (value <= maxClauseValue),
                 name + " must be between {} and {}, but is {}",
                 {least, maxClauseValue, value});
}

bool ShapeChecker::requireWithinLimits(ArrayRef<Index> shape) {
  require(shape.size() <= maxRank, "rank " + Twine(shape.size()) +
                                       " is past the limit of " +
                                       Twine(maxRank));
  // Dividing the limit cannot overflow. Numbers go first, so that they fold.
  Index room = maxElements;
  for (bool numbers : {true, false})
    for (Index size : shape)
      if (size.getKnown().has_value() == numbers)
        room = room / max(size, 1);

  llvm::SaveAndRestore keep(undecided);
  SmallVector<StringRef> slots(shape.size(), "{}");
  return require(room > 0,
                 "shape " + llvm::join(slots, "x") +
                     " is past the limit of 2^48 elements",
                 shape);
}

bool ShapeChecker::requireNewShape(ArrayRef<Index> shape) {
  for (Index size : shape)
    require(size >= 0, "has the negative size {}", size);
  return requireWithinLimits(shape);
}

Index ShapeChecker::product(ArrayRef<Index> sizes) {
  if (llvm::count_if(sizes, [](Index size) { return !size.is(1); }) > 1)
    requireWithinLimits(sizes);
  return countElements(sizes);
}

Shape ShapeChecker::refine(ArrayRef<Index> shape, ShapedType type) {
  Shape refined = getStaticShape(type);
  if (!require(shape.size() == refined.size(),
               "result has rank " + Twine(refined.size()) + ", but needs " +
                   Twine(shape.size())))
    return refined;
  for (auto [dim, size] : llvm::enumerate(refined))
    size = size.isUnknown()
               ? shape[dim]
               : requireEqual(shape[dim], size,
                              "dimension " + Twine(dim) +
                                  " of the result is {}, but its type says {}");
  return refined;
}

//===----------------------------------------------------------------------===//
// Broadcasting and padding
//===----------------------------------------------------------------------===//

static Index broadcastSizes(ShapeChecker &checker, Index lhs, Index rhs,
                            size_t dim) {
  if (lhs.is(1) || lhs.is(rhs))
    return rhs;
  if (rhs.is(1))
    return lhs;
  Condition stretchesLhs = lhs == 1;
  Condition fits = lhs == rhs;
  checker.require(fits | stretchesLhs | (rhs == 1),
                  "cannot broadcast sizes {} and {} in dimension " + Twine(dim),
                  {lhs, rhs});
  return rhs.getKnown() ? rhs : select(stretchesLhs, rhs, lhs);
}

Shape clove::broadcastShapes(ShapeChecker &checker, ArrayRef<Shape> shapes) {
  size_t rank = 0;
  for (const Shape &shape : shapes)
    rank = std::max(rank, shape.size());
  Shape result(rank, 1);
  for (const Shape &shape : shapes)
    for (auto [dim, size] : llvm::enumerate(shape)) {
      size_t at = rank - shape.size() + dim;
      result[at] = broadcastSizes(checker, result[at], size, at);
    }

  auto isResult = [&](const Shape &shape) {
    return llvm::equal(shape, result, [](Index a, Index b) { return a.is(b); });
  };
  if (llvm::none_of(shapes, isResult))
    checker.requireWithinLimits(result);
  return result;
}

/// The least size that `mode` can extend by `amount`, which is positive.
static Index getLeastSize(PadMode mode, Index amount) {
  if (mode == PadMode::Reflect)
    return amount + 1;
  return mode == PadMode::Symmetric ? amount : 1;
}

Shape clove::padShape(ShapeChecker &checker, ArrayRef<Index> input,
                      ArrayRef<Index> low, ArrayRef<Index> high, PadMode mode) {
  Shape result;
  for (const auto &[dim, size, before, after] :
       llvm::enumerate(input, low, high)) {
    Index growth = before + after;
    result.push_back(size + growth);
    if (mode == PadMode::Constant) {
      if ((growth < 0).mayBe(true))
        checker.require(result.back() >= 0,
                        "padding by {} and {} crops more than the size {} of "
                        "dimension " +
                            Twine(dim),
                        {before, after, size});
      continue;
    }
    StringRef name = stringifyEnum(mode);
    Index least = min(before, after), most = max(before, after);
    checker.require(least >= 0, "mode " + name + " cannot crop, but pads by {}",
                    least);
    if (!most.is(0))
      checker.require(size >= getLeastSize(mode, most),
                      "mode " + name + " cannot pad dimension " + Twine(dim) +
                          " of size {} by {}",
                      {size, most});
  }
  checker.requireWithinLimits(result);
  return result;
}

//===----------------------------------------------------------------------===//
// SlidingWindow
//===----------------------------------------------------------------------===//

SlidingWindow::SlidingWindow(ArrayRef<Index> taps, ArrayRef<int64_t> strides,
                             ArrayRef<int64_t> dilations, ArrayRef<int64_t> low,
                             ArrayRef<int64_t> high, bool channelsFirst,
                             bool ceil)
    : channelsFirst(channelsFirst) {
  for (auto [axis, count] : llvm::enumerate(taps))
    axes.push_back({count, getOr(strides, axis, 1), getOr(dilations, axis, 1),
                    getOr(low, axis, 0), getOr(high, axis, 0), ceil});
}

Shape SlidingWindow::getTaps() const {
  return llvm::map_to_vector<6>(
      axes, [](const WindowAxis &axis) { return axis.taps; });
}

static bool checkAxis(ShapeChecker &checker, const WindowAxis &axis) {
  return checker.requireClause("a window", axis.taps, 1) &&
         checker.requireClause("a stride", axis.stride, 1) &&
         checker.requireClause("a dilation", axis.dilation, 1) &&
         checker.requireClause("padding", axis.low, 0) &&
         checker.requireClause("padding", axis.high, 0);
}

static Index countWindows(ShapeChecker &checker, const WindowAxis &axis,
                          Index size, unsigned dim) {
  Index span = axis.getSpan();
  int64_t rounding = axis.stride + (axis.ceil ? axis.stride - 1 : 0);
  Index slack = axis.low + axis.high + rounding - span;
  Index room = size + slack;
  if ((slack < 0).mayBe(true))
    checker.require(room >= 0,
                    "a window that spans {} does not fit dimension " +
                        Twine(dim) + " of size {} with padding {} and {}",
                    {span, size, axis.low, axis.high});
  Index count = room / axis.stride;
  if (!axis.ceil)
    return count;
  Index last = count - 1;
  return select(axis.locate(last, 0) >= size, last, count);
}

Shape SlidingWindow::slide(ShapeChecker &checker, ArrayRef<Index> input) const {
  Shape result(input);
  for (auto [number, axis] : llvm::enumerate(axes)) {
    if (!checkAxis(checker, axis))
      return result;
    unsigned dim = getDim(number);
    result[dim] = countWindows(checker, axis, input[dim], dim);
  }
  Index taps = checker.product(getTaps());
  checker.require(taps <= maxClauseValue,
                  "a window of {} taps is past the limit of {}",
                  {taps, maxClauseValue});
  checker.requireWithinLimits(result);
  return result;
}

Shape clove::getPatchMatrixShape(ShapeChecker &checker, ArrayRef<Index> image,
                                 ArrayRef<Index> taps) {
  checker.requireWithinLimits(
      {image[0], image[1], image[2], taps[0], taps[1], image[3]});
  return {image[0], image[1] * image[2], taps[0] * taps[1] * image[3]};
}

//===----------------------------------------------------------------------===//
// Contractions and reductions
//===----------------------------------------------------------------------===//

ArrayRef<Index> clove::getFilterTaps(ArrayRef<Index> filter,
                                     bool channelsFirst) {
  return filter.slice(channelsFirst ? 2 : 1, filter.size() - 2);
}

Shape clove::getConvolutionShape(ShapeChecker &checker,
                                 const SlidingWindow &window,
                                 ArrayRef<Index> image, ArrayRef<Index> filter,
                                 Index groups) {
  unsigned channels = window.getChannelDim();
  checker.requireEqual(image[channels],
                       checker.product({filter[channels], groups}),
                       "the input has {} channels, but the filter takes {}");
  checker.require(filter[0] % max(groups, 1) == 0,
                  "{} groups do not divide the {} output channels",
                  {groups, filter[0]});
  Shape shape(image);
  shape[channels] = filter[0];
  checker.requireWithinLimits(shape);
  return shape;
}

Shape clove::getMatmulShape(ShapeChecker &checker, ArrayRef<Index> lhs,
                            ArrayRef<Index> rhs, bool transposeRhs) {
  size_t rank = std::min(lhs.size(), rhs.size());
  if (!checker.require(rank >= 2,
                       "a matrix needs rank 2 or more, but has " + Twine(rank)))
    return {};
  Index depth = rhs.end()[-2], columns = rhs.back();
  if (transposeRhs)
    std::swap(depth, columns);
  checker.requireEqual(lhs.back(), depth,
                       "cannot multiply rows of {} by columns of {}");
  Shape shape = broadcastShapes(
      checker, {Shape(lhs.drop_back(2)), Shape(rhs.drop_back(2))});
  shape.append({lhs.end()[-2], columns});
  checker.requireWithinLimits(shape);
  return shape;
}

Shape clove::getReducedShape(ShapeChecker &checker, ArrayRef<Index> input,
                             ArrayRef<int64_t> axes, bool keepDims) {
  auto rank = std::ssize(input);
  for (int64_t axis : axes)
    if (!checker.require(0 <= axis && axis < rank,
                         "axis {} is out of range for rank {}", {axis, rank}) ||
        !checker.require(llvm::count(axes, axis) == 1, "axis {} is repeated",
                         {axis}))
      return {};
  Shape shape;
  for (auto [dim, size] : llvm::enumerate(input))
    if (!llvm::is_contained(axes, static_cast<int64_t>(dim)))
      shape.push_back(size);
    else if (keepDims)
      shape.push_back(1);
  return shape;
}
