//===- Canonicalization.cpp - Folders and patterns of the clove dialect ---===//
//
// A rewrite here only bypasses a producer. If that has a run-time check, its
// side effect keeps it, and with it the error.
//
//===----------------------------------------------------------------------===//

#include "clove/Dialect/Clove/IR/CloveOps.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// Folders
//===----------------------------------------------------------------------===//

/// Folds `op` to `value`, unless its result type checks or hides a size.
static OpFoldResult foldTo(Operation *op, Value value) {
  return value.getType() == op->getResult(0).getType() ? value : Value();
}

/// Folds an op that only reorders the elements of the constant `input`.
static OpFoldResult foldReorderedSplat(Attribute input, RankedTensorType type) {
  auto splat = dyn_cast_if_present<SplatElementsAttr>(input);
  if (!splat || !type.hasStaticShape() ||
      splat.getElementType() != type.getElementType())
    return {};
  return splat.resizeSplat(type);
}

template <typename InverseOp, typename ShuffleOp>
static OpFoldResult foldShuffle(ShuffleOp op, Attribute input) {
  if (op.getBlock() == 1U)
    return foldTo(op, op.getInput());
  auto inverse = op.getInput().template getDefiningOp<InverseOp>();
  if (inverse && inverse.getBlock() == op.getBlock() &&
      inverse.getLayout() == op.getLayout() &&
      inverse.getOrder() == op.getOrder())
    return foldTo(op, inverse.getInput());
  return foldReorderedSplat(input, op.getType());
}

OpFoldResult SpaceToDepthOp::fold(FoldAdaptor adaptor) {
  return foldShuffle<DepthToSpaceOp>(*this, adaptor.getInput());
}

OpFoldResult DepthToSpaceOp::fold(FoldAdaptor adaptor) {
  return foldShuffle<SpaceToDepthOp>(*this, adaptor.getInput());
}

OpFoldResult TransposeOp::fold(FoldAdaptor adaptor) {
  if (isIdentityPermutation(getPerm()))
    return foldTo(*this, getInput());
  return foldReorderedSplat(adaptor.getInput(), getType());
}

OpFoldResult PadOp::fold(FoldAdaptor) {
  auto isZero = [](int64_t amount) { return amount == 0; };
  if (llvm::all_of(getLow(), isZero) && llvm::all_of(getHigh(), isZero))
    return foldTo(*this, getInput());
  return {};
}

OpFoldResult ClampOp::fold(FoldAdaptor) {
  return getMin() || getMax() ? OpFoldResult() : foldTo(*this, getInput());
}

OpFoldResult CastOp::fold(FoldAdaptor) { return foldTo(*this, getInput()); }

OpFoldResult QuantizeOp::fold(FoldAdaptor) { return foldTo(*this, getInput()); }

//===----------------------------------------------------------------------===//
// Merging an op with its producer
//===----------------------------------------------------------------------===//

/// The `OpTy` that makes `value`. Null also if its operand knows a size that
/// its result hides, since a merged op could then contradict its own result
/// type.
template <typename OpTy>
static OpTy getMergeableProducer(Value value) {
  auto producer = value.getDefiningOp<OpTy>();
  if (!producer)
    return {};
  ShapeChecker checker;
  Shapes shapes = cast<ShapeRuleOpInterface>(*producer).getResultShapes(
      checker, {getStaticShape(producer.getInput().getType())});
  bool hidesSize = ArrayRef<int64_t>(getStaticSizes(shapes[0])) !=
                   producer.getType().getShape();
  return hidesSize ? OpTy() : producer;
}

LogicalResult TransposeOp::canonicalize(TransposeOp op,
                                        PatternRewriter &rewriter) {
  auto inner = getMergeableProducer<TransposeOp>(op.getInput());
  if (!inner)
    return failure();
  rewriter.modifyOpInPlace(op, [&] {
    op.setPerm(applyPermutation(inner.getPerm(), op.getPerm()));
    op.getInputMutable().assign(inner.getInput());
  });
  return success();
}

/// Lets `op` read the input of `pad`, and pad by `low` and `high` itself.
template <typename OpTy>
static LogicalResult absorbPad(OpTy op, PadOp pad, ArrayRef<int64_t> low,
                               ArrayRef<int64_t> high,
                               PatternRewriter &rewriter) {
  for (int64_t amount : llvm::concat<const int64_t>(low, high))
    if (std::abs(amount) > maxClauseValue)
      return failure();
  rewriter.modifyOpInPlace(op, [&] {
    op.setLow(low);
    op.setHigh(high);
    op.getInputMutable().assign(pad.getInput());
  });
  return success();
}

LogicalResult PadOp::canonicalize(PadOp op, PatternRewriter &rewriter) {
  auto inner = getMergeableProducer<PadOp>(op.getInput());
  if (!inner || inner.getMode() != op.getMode() ||
      inner.getFill() != op.getFill() ||
      !llvm::is_contained({PadMode::Constant, PadMode::Edge}, op.getMode()))
    return failure();

  SmallVector<int64_t> low, high;
  for (unsigned dim = 0; dim < op.getType().getRank(); ++dim) {
    // Padding after a crop does not bring the cropped elements back.
    if (std::min(inner.getLow(dim), inner.getHigh(dim)) < 0 &&
        std::max(op.getLow(dim), op.getHigh(dim)) > 0)
      return failure();
    low.push_back(inner.getLow(dim) + op.getLow(dim));
    high.push_back(inner.getHigh(dim) + op.getHigh(dim));
  }
  return absorbPad(op, inner, low, high, rewriter);
}

/// Turns a pad with `fill` before `op` into padding of its window.
template <typename OpTy>
static LogicalResult absorbPadInWindow(OpTy op, TypedAttr fill,
                                       PatternRewriter &rewriter) {
  auto pad = getMergeableProducer<PadOp>(op.getInput());
  if (!pad || pad.getMode() != PadMode::Constant || pad.getFill() != fill)
    return failure();
  SlidingWindow window = op.getSlidingWindow();
  for (unsigned dim : {0U, window.getChannelDim()})
    if (pad.getLow(dim) || pad.getHigh(dim))
      return failure();

  SmallVector<int64_t> low, high;
  for (auto [number, axis] : llvm::enumerate(window.axes)) {
    int64_t before = pad.getLow(window.getDim(number));
    int64_t after = pad.getHigh(window.getDim(number));
    // With `ceil`, a window may start in the input but not in the padding.
    if (before < 0 || after < 0 || (axis.ceil && after))
      return failure();
    low.push_back(axis.low + before);
    high.push_back(axis.high + after);
  }
  return absorbPad(op, pad, low, high, rewriter);
}

template <typename PoolOp>
static LogicalResult absorbPadInPool(PoolOp op, PatternRewriter &rewriter) {
  Type element = op.getInput().getType().getElementType();
  if (op.getKind() == PoolKind::Max) {
    // A window of only padding gives the lowest value of the result's type.
    if (element != op.getType().getElementType())
      return failure();
    return absorbPadInWindow(op, getLowestValue(element), rewriter);
  }

  // The pad's zeros count toward the divisor, so all padding must.
  auto isPadded = [](const WindowAxis &axis) { return axis.low || axis.high; };
  if ((!op.getIncludePadding() &&
       llvm::any_of(op.getSlidingWindow().axes, isPadded)) ||
      failed(absorbPadInWindow(op, getStoredValue(0.0, element), rewriter)))
    return failure();
  rewriter.modifyOpInPlace(op, [&] { op.setIncludePadding(true); });
  return success();
}

LogicalResult Pool2dOp::canonicalize(Pool2dOp op, PatternRewriter &rewriter) {
  return absorbPadInPool(op, rewriter);
}

LogicalResult Pool3dOp::canonicalize(Pool3dOp op, PatternRewriter &rewriter) {
  return absorbPadInPool(op, rewriter);
}

LogicalResult Im2ColOp::canonicalize(Im2ColOp op, PatternRewriter &rewriter) {
  TypedAttr zero = getStoredValue(0.0, op.getType().getElementType());
  return absorbPadInWindow(op, zero, rewriter);
}

//===----------------------------------------------------------------------===//
// Shape inference
//===----------------------------------------------------------------------===//

namespace {
/// Gives a result the sizes that follow from the operands' types.
struct InferResultSizes : OpInterfaceRewritePattern<ShapeRuleOpInterface> {
  using OpInterfaceRewritePattern::OpInterfaceRewritePattern;
  LogicalResult matchAndRewrite(ShapeRuleOpInterface op,
                                PatternRewriter &rewriter) const override {
    SmallVector<ShapedTypeComponents> inferred;
    if (failed(cast<InferShapedTypeOpInterface>(*op).inferReturnTypeComponents(
            getContext(), std::nullopt, op->getOperands(),
            op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
            op->getRegions(), inferred)))
      return failure();

    for (auto [result, shape] : llvm::zip_equal(op->getResults(), inferred)) {
      auto type = cast<RankedTensorType>(result.getType());
      SmallVector<int64_t> sizes(type.getShape());
      for (auto [size, known] : llvm::zip_equal(sizes, shape.getDims()))
        size = ShapedType::isDynamic(size) ? known : size;
      if (type.getShape().equals(sizes))
        continue;
      Value value = result;
      rewriter.modifyOpInPlace(op, [&] { value.setType(type.clone(sizes)); });
      rewriter.setInsertionPointAfter(op);
      auto cast = tensor::CastOp::create(rewriter, op.getLoc(), type, value);
      rewriter.replaceAllUsesExcept(value, cast, cast);
      return success();
    }
    return failure();
  }
};
} // namespace

void CloveDialect::getCanonicalizationPatterns(
    RewritePatternSet &patterns) const {
  patterns.add<InferResultSizes>(getContext());
}
