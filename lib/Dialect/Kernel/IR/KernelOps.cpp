//===- KernelOps.cpp - The kernel dialect ---------------------------------===//

#include "clove/Dialect/Kernel/IR/KernelOps.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "mlir/Transforms/InliningUtils.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::clove::clk;

#include "clove/Dialect/Kernel/IR/KernelOpsDialect.cpp.inc"

#define GET_OP_CLASSES
#include "clove/Dialect/Kernel/IR/KernelOps.cpp.inc"

//===----------------------------------------------------------------------===//
// Types and sizes
//===----------------------------------------------------------------------===//

Type clove::clk::getStorageType(Type type) {
  type = getElementTypeOrSelf(type);
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    type = quantized.getStorageType();
  if (auto integer = dyn_cast<IntegerType>(type))
    return IntegerType::get(type.getContext(), integer.getWidth());
  return type;
}

unsigned clove::clk::getStorageBytes(Type type) {
  return llvm::divideCeil(getStorageType(type).getIntOrFloatBitWidth(), 8);
}

SmallVector<OpFoldResult> clove::clk::getSizes(OpBuilder &builder, Location loc,
                                               Value tensor) {
  auto result = dyn_cast<OpResult>(tensor);
  ReifiedRankedShapedTypeDims shapes;
  if (result &&
      isa_and_nonnull<KernelDialect>(result.getOwner()->getDialect()) &&
      succeeded(reifyResultShapes(builder, result.getOwner(), shapes)))
    return shapes[result.getResultNumber()];
  return tensor::getMixedSizes(builder, loc, tensor);
}

static SmallVector<Value> getDynamicSizes(OpBuilder &builder, Location loc,
                                          RankedTensorType type,
                                          ArrayRef<OpFoldResult> sizes) {
  SmallVector<Value> dynamic;
  for (auto [extent, size] : llvm::zip_equal(type.getShape(), sizes))
    if (ShapedType::isDynamic(extent))
      dynamic.push_back(getValueOrCreateConstantIndexOp(builder, loc, size));
  return dynamic;
}

/// Splits `sizes` into values and numbers, with constant values as numbers.
/// A negative constant, which a failed `clk.require` may leave, stays a value.
static std::pair<SmallVector<int64_t>, SmallVector<Value>>
decomposeSizes(ArrayRef<OpFoldResult> sizes) {
  SmallVector<OpFoldResult> folded(sizes);
  (void)foldDynamicIndexList(folded, /*onlyNonNegative=*/true);
  return decomposeMixedValues(folded);
}

static LogicalResult verifySizes(Operation *op, StringRef name,
                                 ArrayRef<int64_t> sizes, ValueRange dynamic) {
  if (failed(verifyListOfOperandsOrIntegers(op, name, sizes.size(), sizes,
                                            dynamic)))
    return failure();
  if (auto kernel = op->getParentOfType<KernelOp>())
    for (Value size : dynamic)
      if (kernel.getRegion().isAncestor(size.getParentRegion()) &&
          !matchPattern(size, m_Constant()))
        return op->emitOpError() << name << " must be defined above the kernel";
  for (int64_t size : sizes)
    if (size < 0 && ShapedType::isStatic(size))
      return op->emitOpError() << name << " has the negative size " << size;
  return success();
}

static std::optional<int64_t> countElements(ArrayRef<int64_t> shape) {
  std::optional<int64_t> count = 1;
  for (int64_t size : shape) {
    if (!count || ShapedType::isDynamic(size))
      return std::nullopt;
    count = llvm::checkedMul(*count, size);
  }
  return count;
}

static LogicalResult verifySameCount(Operation *op, StringRef name,
                                     ArrayRef<int64_t> shape,
                                     RankedTensorType type) {
  std::optional<int64_t> found = countElements(shape);
  std::optional<int64_t> wanted = countElements(type.getShape());
  if (found && wanted && found != wanted)
    return op->emitOpError() << name << " has " << *found << " elements, but "
                             << type << " has " << *wanted;
  return success();
}

static LogicalResult verifyResultSizes(Operation *op, RankedTensorType type,
                                       ValueRange sizes) {
  if (sizes.size() == type.getNumDynamicDims())
    return success();
  return op->emitOpError() << "needs " << type.getNumDynamicDims()
                           << " result sizes, but has " << sizes.size();
}

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

static void buildRegion(OpBuilder &builder, OperationState &state, size_t rank,
                        BodyBuilder buildBody) {
  OpBuilder::InsertionGuard guard(builder);
  Block *body =
      builder.createBlock(state.regions.front().get(), {},
                          SmallVector<Type>(rank, builder.getIndexType()),
                          SmallVector<Location>(rank, state.location));
  YieldOp::create(builder, state.location,
                  buildBody(builder, state.location, body->getArguments()));
}

static LogicalResult verifyBody(Operation *op, Block &body, size_t rank) {
  if (body.getNumArguments() != rank ||
      !llvm::all_of(body.getArgumentTypes(), llvm::IsaPred<IndexType>))
    return op->emitOpError() << "body needs " << rank << " index arguments";
  auto yield = dyn_cast<YieldOp>(body.back());
  Type wanted = getStorageType(op->getResult(0).getType());
  if (!yield || yield.getValue().getType() != wanted)
    return op->emitOpError() << "body must yield " << wanted;
  for (Operation &nested : body) {
    bool makesScalars = llvm::all_of(nested.getResultTypes(), [](Type type) {
      return type.isSignlessIntOrIndexOrFloat();
    });
    if (!makesScalars || (nested.getNumRegions() && !isa<ReduceOp>(nested)))
      return nested.emitOpError("is not straight-line scalar code");
    if (auto narrow = dyn_cast<arith::TruncFOp>(nested))
      if (narrow.getRoundingmode().value_or(
              arith::RoundingMode::to_nearest_even) !=
          arith::RoundingMode::to_nearest_even)
        return nested.emitOpError("can only round to nearest in a kernel");
  }
  return success();
}

//===----------------------------------------------------------------------===//
// KernelOp
//===----------------------------------------------------------------------===//

void KernelOp::build(OpBuilder &builder, OperationState &state,
                     RankedTensorType type, ArrayRef<OpFoldResult> sizes,
                     ArrayRef<OpFoldResult> window, StringRef source,
                     BodyBuilder buildBody) {
  auto [numbers, values] = decomposeSizes(window);
  build(builder, state, type, values, numbers,
        getDynamicSizes(builder, state.location, type, sizes),
        builder.getStrArrayAttr(source));
  buildRegion(builder, state, window.size(), buildBody);
}

SmallVector<OpFoldResult> KernelOp::getWindow() {
  return getMixedValues(getStaticWindow(), getDynamicWindow(), getContext());
}

void KernelOp::setWindow(ArrayRef<OpFoldResult> window) {
  auto [numbers, values] = decomposeSizes(window);
  setStaticWindow(numbers);
  getDynamicWindowMutable().assign(values);
}

ReduceOp KernelOp::getReduction() {
  auto reductions = getBody()->getOps<ReduceOp>();
  return reductions.empty() ? ReduceOp() : *reductions.begin();
}

SmallVector<ReduceRowOp, maxRowReductions> KernelOp::getRowReductions() {
  return llvm::to_vector(getBody()->getOps<ReduceRowOp>());
}

LogicalResult KernelOp::reifyResultShapes(OpBuilder &builder,
                                          ReifiedRankedShapedTypeDims &shapes) {
  shapes.push_back(
      getMixedValues(getType().getShape(), getResultSizes(), builder));
  return success();
}

LogicalResult KernelOp::verifyRegions() {
  if (failed(verifySizes(*this, "window", getStaticWindow(),
                         getDynamicWindow())) ||
      failed(verifySameCount(*this, "window", getStaticWindow(), getType())) ||
      failed(verifyResultSizes(*this, getType(), getResultSizes())) ||
      failed(verifyBody(*this, *getBody(), getStaticWindow().size())))
    return failure();
  if (llvm::range_size(getBody()->getOps<ReduceOp>()) > 1)
    return emitOpError("has more than one reduction");
  size_t rowReductions = getRowReductions().size();
  if (rowReductions > maxRowReductions)
    return emitOpError() << "reduces rows " << rowReductions
                         << " times; the limit is " << maxRowReductions;
  if (rowReductions && (getHost() || getReduction()))
    return emitOpError("can only reduce rows on the device, and without taps");
  return success();
}

//===----------------------------------------------------------------------===//
// ReduceOp and ReduceRowOp
//===----------------------------------------------------------------------===//

void ReduceOp::build(OpBuilder &builder, OperationState &state, Type type,
                     arith::AtomicRMWKind kind, ArrayRef<OpFoldResult> taps,
                     BodyBuilder buildBody) {
  auto [numbers, values] = decomposeSizes(taps);
  build(builder, state, type, kind, values, numbers);
  buildRegion(builder, state, taps.size(), buildBody);
}

SmallVector<OpFoldResult> ReduceOp::getTaps() {
  return getMixedValues(getStaticTaps(), getDynamicTaps(), getContext());
}

void ReduceOp::setTaps(ArrayRef<OpFoldResult> taps) {
  auto [numbers, values] = decomposeSizes(taps);
  setStaticTaps(numbers);
  getDynamicTapsMutable().assign(values);
}

static LogicalResult verifyKind(Operation *op, arith::AtomicRMWKind kind) {
  Type type = op->getResult(0).getType();
  using Kind = arith::AtomicRMWKind;
  bool onFloats =
      llvm::is_contained({Kind::addf, Kind::mulf, Kind::maximumf,
                          Kind::minimumf, Kind::maxnumf, Kind::minnumf},
                         kind);
  if (kind == Kind::assign || onFloats != isa<FloatType>(type))
    return op->emitOpError() << "cannot combine " << type << " with '"
                             << stringifyEnum(kind) << "'";
  return success();
}

LogicalResult ReduceOp::verifyRegions() {
  if (failed(verifyKind(*this, getKind())) ||
      failed(verifySizes(*this, "taps", getStaticTaps(), getDynamicTaps())))
    return failure();
  return verifyBody(*this, *getBody(), getStaticTaps().size());
}

LogicalResult ReduceRowOp::verify() {
  ValueRange coordinates = (*this)->getBlock()->getArguments();
  if (coordinates.empty() || getColumn() != coordinates.back())
    return emitOpError("must run over the window's last coordinate");
  return verifyKind(*this, getKind());
}

//===----------------------------------------------------------------------===//
// LoadOp
//===----------------------------------------------------------------------===//

void LoadOp::build(OpBuilder &builder, OperationState &state, Value tensor,
                   ValueRange indices, ArrayRef<OpFoldResult> view, Value mask,
                   Value fallback) {
  auto [numbers, values] = decomposeSizes(view);
  build(builder, state, getStorageType(tensor.getType()), tensor, indices,
        values, numbers, mask, mask ? fallback : Value());
}

SmallVector<OpFoldResult> LoadOp::getView() {
  return getMixedValues(getStaticView(), getDynamicView(), getContext());
}

void LoadOp::setView(ArrayRef<OpFoldResult> view) {
  auto [numbers, values] = decomposeSizes(view);
  setStaticView(numbers);
  getDynamicViewMutable().assign(values);
}

LogicalResult LoadOp::verify() {
  if (!(*this)->getParentOfType<KernelOp>())
    return emitOpError("must be inside a kernel");
  if (getIndices().size() != getStaticView().size())
    return emitOpError() << "needs " << getStaticView().size()
                         << " indices, but has " << getIndices().size();
  if (!getMask() != !getFallback())
    return emitOpError("needs both a mask and a fallback, or neither");
  if (failed(verifySizes(*this, "view", getStaticView(), getDynamicView())))
    return failure();
  return verifySameCount(*this, "view", getStaticView(), getTensor().getType());
}

//===----------------------------------------------------------------------===//
// ViewOp and MatchKeysOp
//===----------------------------------------------------------------------===//

Value clove::clk::skipViews(Value tensor) {
  while (auto view = tensor.getDefiningOp<ViewOp>())
    tensor = view.getSource();
  return tensor;
}

void ViewOp::build(OpBuilder &builder, OperationState &state,
                   RankedTensorType type, ArrayRef<OpFoldResult> sizes,
                   Value source) {
  build(builder, state, type, source,
        getDynamicSizes(builder, state.location, type, sizes));
}

LogicalResult ViewOp::reifyResultShapes(OpBuilder &builder,
                                        ReifiedRankedShapedTypeDims &shapes) {
  shapes.push_back(
      getMixedValues(getType().getShape(), getResultSizes(), builder));
  return success();
}

LogicalResult ViewOp::verify() {
  RankedTensorType source = getSource().getType();
  if (getStorageType(source) != getStorageType(getType()))
    return emitOpError() << "cannot see " << getStorageType(source) << " as "
                         << getStorageType(getType());
  if (failed(verifyResultSizes(*this, getType(), getResultSizes())))
    return failure();
  return verifySameCount(*this, "source", source.getShape(), getType());
}

LogicalResult
MatchKeysOp::reifyResultShapes(OpBuilder &builder,
                               ReifiedRankedShapedTypeDims &shapes) {
  shapes.assign(getNumResults(), getSizes(builder, getLoc(), getLookups()));
  return success();
}

//===----------------------------------------------------------------------===//
// Dialect
//===----------------------------------------------------------------------===//

namespace {
struct KernelInliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;
  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const final {
    return true;
  }
  bool isLegalToInline(Region *, Region *, bool, IRMapping &) const final {
    return true;
  }
};
} // namespace

void KernelDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "clove/Dialect/Kernel/IR/KernelOps.cpp.inc"
      >();
  addInterfaces<KernelInliner>();
}

Operation *KernelDialect::materializeConstant(OpBuilder &builder,
                                              Attribute value, Type type,
                                              Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}
