//===- LoopNest.cpp - A linalg op as loops around a body ------------------===//

#include "LoopNest.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;

/// Takes sizes from the destinations of linalg ops, so that asking for them
/// keeps no result alive.
static SmallVector<OpFoldResult> getSizes(OpBuilder &builder, Location loc,
                                          Value tensor) {
  while (auto producer = tensor.getDefiningOp<linalg::LinalgOp>())
    tensor = producer.getDpsInits()[cast<OpResult>(tensor).getResultNumber()];
  return tensor::getMixedSizes(builder, loc, tensor);
}

SmallVector<OpFoldResult> linalg_import::buildExtents(OpBuilder &builder,
                                                      linalg::LinalgOp op) {
  Location loc = op.getLoc();
  SmallVector<OpFoldResult> extents(op.getNumLoops());
  for (auto [extent, range] : llvm::zip(extents, op.getStaticLoopRanges()))
    if (ShapedType::isStatic(range))
      extent = builder.getIndexAttr(range);
  // Destinations come last, and give the result its sizes.
  for (OpOperand &operand : llvm::reverse(op->getOpOperands())) {
    if (!isa<RankedTensorType>(operand.get().getType()))
      continue;
    for (auto [axis, index, size] :
         llvm::enumerate(op.getMatchingIndexingMap(&operand).getResults(),
                         getSizes(builder, loc, operand.get()))) {
      OpFoldResult wanted;
      if (auto loop = dyn_cast<AffineDimExpr>(index)) {
        OpFoldResult &extent = extents[loop.getPosition()];
        wanted = extent = extent ? extent : size;
      } else if (op.isDpsInit(&operand)) {
        wanted = builder.getIndexAttr(1);
      }
      if (!wanted || isEqualConstantIntOrValue(wanted, size))
        continue;
      SmallVector<Value> pair =
          getValueOrCreateConstantIndexOp(builder, loc, {size, wanted});
      clk::RequireOp::create(builder, loc,
                             arith::CmpIOp::create(builder, loc,
                                                   arith::CmpIPredicate::eq,
                                                   pair[0], pair[1]),
                             llvm::formatv("{0}: dimension {1} of operand {2}",
                                           op->getName().getStringRef(), axis,
                                           operand.getOperandNumber())
                                     .str() +
                                 " has size {}, but must have {}",
                             pair);
    }
  }
  return extents;
}

static bool isReshape(Operation *op) {
  return isa_and_nonnull<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op);
}

OpFoldResult linalg_import::getSplat(Value tensor) {
  while (isReshape(tensor.getDefiningOp()))
    tensor = tensor.getDefiningOp()->getOperand(0);
  Type type = getElementTypeOrSelf(tensor);
  if (!type.isSignlessIntOrFloat())
    return {};
  if (SplatElementsAttr elements;
      matchPattern(tensor, m_Constant(&elements)) && !elements.empty())
    return elements.getSplatValue<Attribute>();
  if (auto splat = tensor.getDefiningOp<tensor::SplatOp>())
    return getAsOpFoldResult(splat.getInput());
  auto fill = tensor.getDefiningOp<linalg::FillOp>();
  if (fill && fill.value().getType() == type)
    return getAsOpFoldResult(fill.value());
  return {};
}

//===----------------------------------------------------------------------===//
// Tensors of coordinates
//
// Converters spell a pad or a shuffle as a gather through tensors of indices.
// Computing those in place shows the gather as the index map that it is.
//===----------------------------------------------------------------------===//

static size_t countLongDims(Value tensor) {
  ArrayRef<int64_t> shape = cast<ShapedType>(tensor.getType()).getShape();
  return shape.size() - llvm::count(shape, 1);
}

/// The op that made `tensor`, but for dimensions of 1.
static linalg::LinalgOp getProducer(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  while (isReshape(op) &&
         countLongDims(op->getOperand(0)) == countLongDims(tensor))
    op = op->getOperand(0).getDefiningOp();
  return dyn_cast_if_present<linalg::LinalgOp>(op);
}

/// Whether `tensor` follows from its coordinates in at most `budget` ops.
static bool isComputable(Value tensor, int &budget) {
  if (!isa<ShapedType>(tensor.getType()) || getSplat(tensor))
    return true;
  linalg::LinalgOp producer = getProducer(tensor);
  if (!producer || producer->getNumResults() != 1 ||
      !getElementTypeOrSelf(tensor).isSignlessInteger() ||
      !producer.getIndexingMapsArray().back().isIdentity())
    return false;
  for (Operation &op : *producer.getBlock())
    if (--budget < 0 || !isMemoryEffectFree(&op) || op.getNumRegions() ||
        isa<tensor::ExtractOp>(op))
      return false;
  return llvm::all_of(producer.getOpOperandsMatchingBBargs(),
                      [&](OpOperand *operand) {
                        return !producer.payloadUsesValueFromOperand(operand) ||
                               isComputable(operand->get(), budget);
                      });
}

static Value compute(OpBuilder &builder, Value tensor, ValueRange indices) {
  linalg::LinalgOp producer = getProducer(tensor);
  SmallVector<Value> longIndices, point;
  for (auto [size, index] :
       llvm::zip(cast<ShapedType>(tensor.getType()).getShape(), indices))
    if (size != 1)
      longIndices.push_back(index);
  const Value *next = longIndices.begin();
  for (int64_t size : producer.getShape(producer.getDpsInitOperand(0)))
    point.push_back(size == 1 ? arith::ConstantIndexOp::create(
                                    builder, producer.getLoc(), 0)
                              : *next++);
  return Iteration(builder, producer, point, /*covering=*/false)
      .get(producer.getBlock()->getTerminator()->getOperand(0));
}

//===----------------------------------------------------------------------===//
// Iteration
//===----------------------------------------------------------------------===//

/// Whether each index is a loop of its own, or 0 in a dimension of 1. Only such
/// reads are in bounds once the operands agree on the extents.
static bool isDirect(linalg::LinalgOp op, OpOperand &operand) {
  AffineMap map = op.getMatchingIndexingMap(&operand);
  for (auto [index, size] : llvm::zip(map.getResults(), op.getShape(&operand)))
    if (!isa<AffineDimExpr>(index) && size != 1)
      return false;
  return map.isProjectedPermutation(/*allowZeroInResults=*/true) ||
         llvm::all_of(map.getResults(),
                      [](AffineExpr index) { return index == 0; });
}

bool Iteration::covers(OpOperand &operand) {
  if (!covering)
    return false;
  // Nothing is read if a loop that the operand does not span is empty.
  AffineMap map = op.getMatchingIndexingMap(&operand);
  for (auto [loop, extent] : llvm::enumerate(op.getStaticLoopRanges()))
    if (!map.isFunctionOfDim(loop) && extent < 1)
      return false;
  return true;
}

Value Iteration::read(OpOperand &operand) {
  Location loc = op.getLoc();
  Value tensor = operand.get();
  if (!isa<ShapedType>(tensor.getType()))
    return tensor;
  OpFoldResult splat = getSplat(tensor);
  if (tensor.getDefiningOp<tensor::EmptyOp>())
    splat = builder.getZeroAttr(getElementTypeOrSelf(tensor));
  if (auto constant = dyn_cast_if_present<Attribute>(splat))
    return arith::ConstantOp::create(builder, loc, cast<TypedAttr>(constant));
  if (splat)
    return cast<Value>(splat);

  SmallVector<Value, 8> indices = *affine::expandAffineMap(
      builder, loc, op.getMatchingIndexingMap(&operand), point);
  if (!isDirect(op, operand))
    return tensor::ExtractOp::create(builder, loc, tensor, indices);
  if (int budget = 64; isComputable(tensor, budget))
    return compute(builder, tensor, indices);
  auto load = clk::LoadOp::create(builder, loc, tensor, indices,
                                  getSizes(builder, loc, tensor));
  load.setCovering(covers(operand));
  return load;
}

void Iteration::clone(Operation *original) {
  for (Value operand : original->getOperands())
    get(operand);
  visitUsedValuesDefinedAbove(original->getRegions(),
                              [&](OpOperand *use) { get(use->get()); });
  builder.clone(*original, values)->walk([&](linalg::IndexOp index) {
    index.replaceAllUsesWith(point[index.getDim()]);
    index.erase();
  });
}

Value Iteration::get(Value value) {
  if (values.contains(value) || value.getParentBlock() != op.getBlock())
    return values.lookupOrDefault(value);
  if (auto argument = dyn_cast<BlockArgument>(value))
    set(value, read(*op.getMatchingOpOperand(argument)));
  else if (auto index = value.getDefiningOp<linalg::IndexOp>())
    set(value, point[index.getDim()]);
  else
    clone(value.getDefiningOp());
  return values.lookup(value);
}

void Iteration::buildEffects() {
  for (Operation &nested : op.getBlock()->without_terminator())
    if (!isMemoryEffectFree(&nested) && !values.contains(&nested))
      clone(&nested);
}
