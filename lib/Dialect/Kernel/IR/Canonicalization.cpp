//===- Canonicalization.cpp - Folders and patterns of the clk dialect -----===//

#include "clove/Dialect/Kernel/IR/KernelOps.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::clove::clk;

OpFoldResult LoadOp::fold(FoldAdaptor adaptor) {
  if (auto mask = dyn_cast_if_present<BoolAttr>(adaptor.getMask())) {
    if (!mask.getValue())
      return getFallback();
    getMaskMutable().clear();
    getFallbackMutable().clear();
    return getResult();
  }
  if (auto view = getTensor().getDefiningOp<ViewOp>()) {
    getTensorMutable().assign(view.getSource());
    return getResult();
  }
  auto elements = dyn_cast_if_present<SplatElementsAttr>(adaptor.getTensor());
  if (!elements || getMask() || elements.empty())
    return {};
  if (isa<FloatType>(getType()))
    return elements.getSplatValue<Attribute>();
  return IntegerAttr::get(getType(), elements.getSplatValue<APInt>());
}

OpFoldResult InBoundsOp::fold(FoldAdaptor adaptor) {
  auto index = dyn_cast_if_present<IntegerAttr>(adaptor.getIndex());
  auto size = dyn_cast_if_present<IntegerAttr>(adaptor.getSize());
  if (size && size.getInt() <= 0)
    return BoolAttr::get(getContext(), false);
  if (!index || !size)
    return {};
  return BoolAttr::get(getContext(),
                       0 <= index.getInt() && index.getInt() < size.getInt());
}

template <typename OpTy>
static LogicalResult eraseIfTrue(OpTy op, PatternRewriter &rewriter) {
  if (!matchPattern(op.getCondition(), m_One()))
    return failure();
  rewriter.eraseOp(op);
  return success();
}

LogicalResult CheckOp::canonicalize(CheckOp op, PatternRewriter &rewriter) {
  return eraseIfTrue(op, rewriter);
}

LogicalResult RequireOp::canonicalize(RequireOp op, PatternRewriter &rewriter) {
  return eraseIfTrue(op, rewriter);
}

namespace {
/// Takes a size from the op that made the tensor, so that no size waits for
/// data.
struct ResolveDim : OpRewritePattern<tensor::DimOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::DimOp op,
                                PatternRewriter &rewriter) const override {
    Operation *source = op.getSource().getDefiningOp();
    std::optional<int64_t> axis = op.getConstantIndex();
    if (!source || !isa_and_nonnull<KernelDialect>(source->getDialect()) ||
        !axis || *axis < 0 || *axis >= op.getSource().getType().getRank())
      return failure();
    OpFoldResult size = getSizes(rewriter, op.getLoc(), op.getSource())[*axis];
    rewriter.replaceOp(
        op, getValueOrCreateConstantIndexOp(rewriter, op.getLoc(), size));
    return success();
  }
};

/// Upstream cancels a cast from `index` and back, even if the integer between
/// them is narrower. This comes first, and spells the truncation out.
template <typename CastOp>
struct KeepTruncation : OpRewritePattern<CastOp> {
  explicit KeepTruncation(MLIRContext *context)
      : OpRewritePattern<CastOp>(context, /*benefit=*/10) {}

  LogicalResult matchAndRewrite(CastOp op,
                                PatternRewriter &rewriter) const override {
    auto inner = op.getIn().template getDefiningOp<CastOp>();
    if (!inner || !op.getType().isIndex() ||
        inner.getType().getIntOrFloatBitWidth() >= 64)
      return failure();
    Value wide = CastOp::create(rewriter, inner.getLoc(), rewriter.getI64Type(),
                                inner.getIn());
    Value narrow = arith::TruncIOp::create(rewriter, inner.getLoc(),
                                           inner.getType(), wide);
    rewriter.replaceOpWithNewOp<CastOp>(op, op.getType(), narrow);
    return success();
  }
};
} // namespace

void KernelDialect::getCanonicalizationPatterns(
    RewritePatternSet &patterns) const {
  patterns.add<KeepTruncation<arith::IndexCastOp>,
               KeepTruncation<arith::IndexCastUIOp>, ResolveDim>(getContext());
}
