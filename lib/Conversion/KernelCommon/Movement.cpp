//===- Movement.cpp - Kernels that only move elements ---------------------===//

#include "clove/Conversion/KernelCommon/Movement.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// Reshapes, fills and transposes
//===----------------------------------------------------------------------===//

Value clove::buildReshape(KernelBuilder &b, Type type, Value input,
                          ArrayRef<Index> shape) {
  if (!b.requireNewShape(shape))
    return {};
  Index count = countElements(b.sizesOf(input));
  b.requireEqual(count, countElements(shape),
                 "cannot reshape {} elements into {}");
  return b.view(type, shape, input);
}

Value clove::buildFill(KernelBuilder &b, Type type, ArrayRef<Index> shape,
                       function_ref<Value()> fill) {
  b.requireNewShape(shape);
  return b.kernel(type, shape, [&](ArrayRef<Index>) { return fill(); });
}

Value clove::buildTranspose(KernelBuilder &b, Type type, Value input,
                            ArrayRef<int64_t> perm) {
  SmallVector<int64_t> inverse = invertPermutationVector(perm);
  return b.kernel(type, applyPermutation(b.sizesOf(input), perm),
                  [&](ArrayRef<Index> at) {
                    return b.loadCovering(input, applyPermutation(at, inverse));
                  });
}

//===----------------------------------------------------------------------===//
// Padding
//===----------------------------------------------------------------------===//

namespace {
/// Maps a coordinate of one padded dimension to the element that it repeats.
class PaddedAxis {
public:
  /// Computes all that depends only on sizes.
  PaddedAxis(PadMode padMode, Index size, Index low, Index high)
      : mode(low.is(0) && high.is(0) ? PadMode::Constant : padMode), low(low),
        high(high) {
    if (mode == PadMode::Reflect)
      end = (size - 1) * 2;
    else if (mode == PadMode::Symmetric)
      end = size * 2 - 1;
    else if (mode == PadMode::Edge)
      end = size - 1;
    else if (mode == PadMode::Wrap)
      end = max(size, 1);
    if (mode == PadMode::Wrap)
      shift = end - low % end;
  }

  Index locate(Index at) const {
    if (mode == PadMode::Wrap)
      return (at + shift) % end;
    at = at - low;
    if (mode == PadMode::Constant)
      return at;
    if (mode == PadMode::Edge) {
      at = low.is(0) ? at : max(at, 0);
      return high.is(0) ? at : min(at, end);
    }
    Index start = mode == PadMode::Reflect ? 0 : -1;
    at = low.is(0) ? at : max(at, start - at);
    return high.is(0) ? at : min(at, end - at);
  }

private:
  PadMode mode;
  Index low, high;
  /// The period for wrapping, else the last element or twice the mirror's axis.
  Index end;
  /// Equals `-low` modulo the period, and is not negative.
  Index shift;
};
} // namespace

Value clove::buildPad(KernelBuilder &b, Type type, Value input,
                      ArrayRef<Index> low, ArrayRef<Index> high, PadMode mode,
                      function_ref<Value()> fill) {
  for (Index amount : llvm::concat<const Index>(low, high))
    b.requireClause("padding", amount, -maxClauseValue);
  Shape sizes = b.sizesOf(input);
  if (b.hasFailed())
    return {};
  Shape shape = padShape(b, sizes, low, high, mode);

  SmallVector<PaddedAxis> axes;
  SmallVector<bool> guarded;
  bool mayCrop = false;
  for (auto [size, before, after] : llvm::zip_equal(sizes, low, high)) {
    axes.emplace_back(mode, size, before, after);
    int64_t most =
        std::max(before.getKnown().value_or(1), after.getKnown().value_or(1));
    guarded.push_back(mode == PadMode::Constant && most > 0);
    mayCrop |= std::min(before.getKnown().value_or(-1),
                        after.getKnown().value_or(-1)) < 0;
  }

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Shape from;
    Condition inside = true;
    for (auto [dim, axis] : llvm::enumerate(axes)) {
      from.push_back(axis.locate(at[dim]));
      if (guarded[dim])
        inside = inside & b.inBounds(from.back(), sizes[dim]);
    }
    Value fallback = inside.is(true) ? Value() : fill();
    return mayCrop ? b.load(input, from, inside, fallback)
                   : b.loadCovering(input, from, inside, fallback);
  });
}

//===----------------------------------------------------------------------===//
// Concatenation
//===----------------------------------------------------------------------===//

/// Each element pays for a test of every input, so more than this go in a tree.
static constexpr size_t maxConcatInputs = 8;

/// Without `type`, the result has all the sizes that are known.
static Value concatInOneKernel(KernelBuilder &b, Type type, ValueRange inputs,
                               unsigned dim) {
  Shape shape = b.sizesOf(inputs.front());
  Shape offsets = {0};
  for (Value input : inputs.drop_front()) {
    offsets.push_back(shape[dim]);
    for (auto [at, size] : llvm::enumerate(b.sizesOf(input)))
      shape[at] = at == dim ? shape[at] + size
                            : b.requireEqual(shape[at], size,
                                             "inputs have sizes {} and {} in "
                                             "dimension " +
                                                 Twine(at));
  }
  if (!b.requireWithinLimits(shape))
    return {};
  if (!type)
    type = cast<ShapedType>(inputs[0].getType()).clone(getStaticSizes(shape));

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Value element = b.zeroOf(inputs.front());
    for (auto [input, offset] : llvm::zip_equal(inputs, offsets)) {
      Shape from(at);
      from[dim] = at[dim] - offset;
      Shape view = shape;
      view[dim] = b.sizesOf(input)[dim];
      element = b.loadCovering(input, from, b.inBounds(from[dim], view[dim]),
                               element);
      // Dimensions collapse only if all inputs share their sizes. A producer
      // keeps its own, since fusing it under others would take divisions.
      if (isa<BlockArgument>(clk::skipViews(input)))
        element.getDefiningOp<clk::LoadOp>().setView(toFoldResults(b, view));
    }
    return element;
  });
}

Value clove::buildConcat(KernelBuilder &b, Type type, ValueRange inputs,
                         unsigned dim) {
  if (inputs.size() <= maxConcatInputs)
    return concatInOneKernel(b, type, inputs, dim);
  SmallVector<Value> parts;
  while (!inputs.empty() && !b.hasFailed()) {
    ValueRange group = inputs.take_front(maxConcatInputs);
    inputs = inputs.drop_front(group.size());
    parts.push_back(group.size() == 1 ? group.front()
                                      : concatInOneKernel(b, {}, group, dim));
  }
  return b.hasFailed() ? Value() : buildConcat(b, type, parts, dim);
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

static bool checkSlice(KernelBuilder &b, const Slice &slice,
                       ArrayRef<Index> whole) {
  if (!b.requireNewShape(slice.sizes))
    return false;
  for (const auto &[dim, extent, offset, size, stride] :
       llvm::enumerate(whole, slice.offsets, slice.sizes, slice.strides)) {
    if (offset.is(0) && stride.is(1) && size.is(extent))
      continue;
    // Division, since the position of the last element might overflow.
    Index gaps = max(size - 1, 1);
    Condition ends = stride <= (extent - 1 - offset) / gaps;
    if (stride.getKnown().value_or(-1) < 0)
      ends = ends & (stride >= 0 - offset / gaps);
    Condition fits = b.inBounds(offset, extent) & ((size == 1) | ends);
    b.require((size == 0) | fits,
              "a slice at offset {} of size {} and stride {} does not fit "
              "dimension " +
                  Twine(dim) + " of size {}",
              {offset, size, stride, extent});
  }
  return !b.hasFailed();
}

static Shape keepDims(const Slice &slice, ArrayRef<Index> values) {
  Shape kept;
  for (auto [dim, value] : llvm::enumerate(values))
    if (!slice.dropped.test(dim))
      kept.push_back(value);
  return kept;
}

Value clove::buildExtractSlice(KernelBuilder &b, Type type, Value input,
                               const Slice &slice) {
  if (!checkSlice(b, slice, b.sizesOf(input)))
    return {};
  return b.kernel(type, keepDims(slice, slice.sizes), [&](ArrayRef<Index> at) {
    Shape from = slice.offsets;
    for (auto [dim, index] : llvm::enumerate(from))
      if (!slice.dropped.test(dim))
        index = at.consume_front() * slice.strides[dim] + index;
    return b.load(input, from);
  });
}

Value clove::buildInsertSlice(KernelBuilder &b, Value source, Value dest,
                              const Slice &slice) {
  Shape shape = b.sizesOf(dest);
  if (!checkSlice(b, slice, shape))
    return {};
  for (auto [size, wanted] :
       llvm::zip_equal(b.sizesOf(source), keepDims(slice, slice.sizes)))
    b.requireEqual(size, wanted, "cannot insert size {} into a slice of {}");

  // Elements lie `steps` apart, counting from the offset in `directions`.
  Shape directions, steps;
  for (auto [size, stride] : llvm::zip_equal(slice.sizes, slice.strides)) {
    if (stride.mayBe(0))
      b.require((size <= 1) | (stride != 0),
                "cannot insert {} elements with stride 0", size);
    directions.push_back(select(stride < 0, -1, 1));
    steps.push_back(max(stride * directions.back(), 1));
  }

  return b.kernel(dest.getType(), shape, [&](ArrayRef<Index> at) {
    Shape from;
    Condition inside = true;
    for (auto [dim, step] : llvm::enumerate(steps)) {
      Index distance = (at[dim] - slice.offsets[dim]) * directions[dim];
      from.push_back(step.is(1) ? distance : max(distance, 0) / step);
      inside = inside & (from.back() * step == distance);
      if (!from.back().is(at[dim]) || !slice.sizes[dim].is(shape[dim]))
        inside = inside & b.inBounds(from.back(), slice.sizes[dim]);
    }
    return b.loadCovering(source, keepDims(slice, from), inside,
                          b.load(dest, at));
  });
}

//===----------------------------------------------------------------------===//
// Ids
//===----------------------------------------------------------------------===//

IdChecker::IdChecker(KernelBuilder &b, Value ids, Index count)
    : b(b), end(count) {
  // Ids are compared as unsigned, where a negative `i32` is 2^31 or more.
  if (getElementTypeOrSelf(ids).isInteger(32))
    end = min(count, int64_t(1) << 31);
}

std::pair<Index, Condition> IdChecker::check(Value id) const {
  Type type = id.getType();
  Value isValid = arith::CmpIOp::create(b, arith::CmpIPredicate::ult, id,
                                        b.toInteger(end, type));
  clk::CheckOp::create(
      b, isValid, b.getStringAttr(b.getSource() + ": id {} is out of range"),
      id);
  Value safe = arith::SelectOp::create(b, isValid, id, b.integer(type, 0));
  return {b.toIndex(safe), {b, isValid}};
}
