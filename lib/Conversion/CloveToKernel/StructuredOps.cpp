//===- StructuredOps.cpp - Kernels for moves, windows and lookups ---------===//

#include "Lowerings.h"

#include "clove/Conversion/KernelCommon/Movement.h"
#include "clove/Conversion/KernelCommon/Windows.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "llvm/ADT/TypeSwitch.h"

#include <array>

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// Shuffles
//===----------------------------------------------------------------------===//

namespace {
/// Both sides of a shuffle are orders of the same six axes.
enum Axis : uint8_t { Batch, Row, Column, Y, X, Channel, AxisCount };
/// The axes that make up each dimension of one side.
using Factors = SmallVector<SmallVector<Axis, 3>, 4>;
} // namespace

static Factors getFactors(Layout2d layout, ChannelOrder order, bool isDeep) {
  Factors dims = {{Batch}, {Row, Y}, {Column, X}, {Channel}};
  if (isDeep && order == ChannelOrder::Dcr)
    dims = {{Batch}, {Row}, {Column}, {Y, X, Channel}};
  else if (isDeep)
    dims = {{Batch}, {Row}, {Column}, {Channel, Y, X}};
  if (layout == Layout2d::Nchw)
    std::rotate(dims.begin() + 1, dims.end() - 1, dims.end());
  return dims;
}

template <typename ShuffleOp>
static Value lowerShuffle(KernelBuilder &b, ShuffleOp op) {
  Shapes shapes = getResultShapes(b, op);
  if (b.hasFailed())
    return {};
  bool toDepth = std::is_same_v<ShuffleOp, SpaceToDepthOp>;
  Shape input = b.sizesOf(op.getInput());
  const Shape &deep = toDepth ? shapes[0] : input;
  const Shape &wide = toDepth ? input : shapes[0];
  bool isNchw = op.getLayout() == Layout2d::Nchw;
  int64_t block = op.getBlockAttr().getInt();
  std::array<Index, AxisCount> sizes = {
      shapes[0][0], deep[isNchw ? 2 : 1], deep[isNchw ? 3 : 2], block,
      block,        wide[isNchw ? 1 : 3]};

  SmallVector<Axis> order;
  for (ArrayRef<Axis> dim : getFactors(op.getLayout(), op.getOrder(), toDepth))
    llvm::append_range(order, dim);
  Shape window =
      llvm::map_to_vector<6>(order, [&](Axis axis) { return sizes[axis]; });

  return b.kernel(op.getType(), shapes[0], window, [&](ArrayRef<Index> at) {
    Shape from;
    for (ArrayRef<Axis> dim :
         getFactors(op.getLayout(), op.getOrder(), !toDepth)) {
      Index position = 0;
      for (Axis axis : dim)
        position = position * sizes[axis] +
                   at[llvm::find(order, axis) - order.begin()];
      from.push_back(position);
    }
    return b.loadCovering(op.getInput(), from);
  });
}

//===----------------------------------------------------------------------===//
// Padding and windows
//===----------------------------------------------------------------------===//

static Value lowerPad(KernelBuilder &b, PadOp op) {
  Shape low, high;
  for (unsigned dim = 0; dim < op.getType().getRank(); ++dim) {
    low.push_back(op.getLow(dim));
    high.push_back(op.getHigh(dim));
  }
  return buildPad(b, op.getType(), op.getInput(), low, high, op.getMode(),
                  [&] { return b.constant(op.getFill()); });
}

static Value lowerIm2Col(KernelBuilder &b, Im2ColOp op) {
  WindowReader reader(b, op.getSlidingWindow(), op.getInput());
  Shape image = reader.getShape(), taps = reader.getTaps();
  Shape shape = getPatchMatrixShape(b, image, taps);
  if (b.hasFailed())
    return {};
  Shape window = {image[0], image[1], image[2], taps[0], taps[1], image[3]};
  TypedAttr zero = getStoredValue(0.0, op.getType().getElementType());
  return b.kernel(op.getType(), shape, window, [&](ArrayRef<Index> at) {
    return reader.load({at[0], at[1], at[2], at[5]}, {at[3], at[4]}, zero);
  });
}

//===----------------------------------------------------------------------===//
// Lookups
//===----------------------------------------------------------------------===//

/// The element of `table` in `row`, whose other coordinates end `at`.
static Value loadFromRow(KernelBuilder &b, Value table, Index row,
                         Condition exists, ArrayRef<Index> at) {
  Shape from = {row};
  llvm::append_range(from, at.take_back(b.sizesOf(table).size() - 1));
  return b.load(table, from, exists, b.zeroOf(table));
}

static Value lowerEmbeddingLookup(KernelBuilder &b, EmbeddingLookupOp op) {
  Shapes shapes = getResultShapes(b, op);
  if (b.hasFailed())
    return {};
  Shape ids = b.sizesOf(op.getIds()), table = b.sizesOf(op.getTable());
  IdChecker checker(b, op.getIds(), table[0]);
  auto checkId = [&](ArrayRef<Index> at) {
    return checker.check(
        b.loadCovering(op.getIds(), at.take_front(ids.size())));
  };

  // With empty rows the lookup has no points, so another kernel checks the ids.
  Condition hasEmptyRows = false;
  for (Index size : llvm::drop_begin(table))
    hasEmptyRows = hasEmptyRows | (size == 0);
  if (hasEmptyRows.mayBe(true)) {
    Shape window = ids;
    window.push_back(select(hasEmptyRows, 1, 0));
    b.kernel(
        RankedTensorType::get(getStaticSizes(window), b.getI1Type()), window,
        [&](ArrayRef<Index> at) { return checkId(at).second.materialize(b); });
  }

  return b.kernel(op.getType(), shapes[0], [&](ArrayRef<Index> at) {
    auto [row, isValid] = checkId(at);
    return loadFromRow(b, op.getTable(), row, isValid, at);
  });
}

static SmallVector<Value> lowerHashtableLookup(KernelBuilder &b,
                                               HashtableLookupOp op) {
  Shapes shapes = getResultShapes(b, op);
  if (b.hasFailed())
    return {};
  RankedTensorType lookups = op.getLookups().getType();
  RankedTensorType hitsType = op.getHits().getType();
  auto match = clk::MatchKeysOp::create(
      b, lookups.clone(b.getI32Type()),
      lookups.clone(hitsType.getElementType()), op.getLookups(), op.getKeys());
  Value numbers = match.getRows();
  // Views carry the sizes as they are known here.
  numbers = b.view(numbers.getType(), shapes[1], numbers);
  Value hits = b.view(hitsType, shapes[1], match.getHits());

  Value rows =
      b.kernel(op.getRows().getType(), shapes[0], [&](ArrayRef<Index> at) {
        Value number =
            b.loadCovering(numbers, at.take_front(lookups.getRank()));
        Value zero = b.integer(b.getI32Type(), 0);
        Value isHit =
            arith::CmpIOp::create(b, arith::CmpIPredicate::sge, number, zero);
        Index row = b.toIndex(arith::SelectOp::create(b, isHit, number, zero));
        return loadFromRow(b, op.getValues(), row, {b, isHit}, at);
      });
  return {rows, hits};
}

SmallVector<Value> clove::lowerStructuredOp(KernelBuilder &b, Operation *op) {
  if (auto lookup = dyn_cast<HashtableLookupOp>(op))
    return lowerHashtableLookup(b, lookup);
  Value result =
      llvm::TypeSwitch<Operation *, Value>(op)
          .Case<SpaceToDepthOp, DepthToSpaceOp>(
              [&](auto shuffle) { return lowerShuffle(b, shuffle); })
          .Case([&](TransposeOp transpose) {
            return buildTranspose(b, transpose.getType(), transpose.getInput(),
                                  transpose.getPerm());
          })
          .Case([&](PadOp pad) { return lowerPad(b, pad); })
          .Case<Pool2dOp, Pool3dOp>([&](auto pool) {
            return buildPool(b, pool.getType(), pool.getInput(), pool.getKind(),
                             pool.getSlidingWindow(), pool.getIncludePadding());
          })
          .Case([&](Im2ColOp im2col) { return lowerIm2Col(b, im2col); })
          .Case([&](EmbeddingLookupOp lookup) {
            return lowerEmbeddingLookup(b, lookup);
          })
          .Case([&](MatmulOp matmul) { return lowerMatmul(b, matmul); })
          .Case<Conv2dOp, Conv3dOp>([&](auto conv) {
            return lowerConvolution(
                b, conv, conv.getSlidingWindow(b.sizesOf(conv.getFilter())),
                conv.getGroupsAttr().getInt());
          })
          .Case([&](ReduceOp reduce) { return lowerReduce(b, reduce); })
          .Default(Value());
  return SmallVector<Value>(result ? 1 : 0, result);
}
