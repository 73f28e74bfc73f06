//===- KernelBuilder.cpp - Builds the kernels that replace an op ----------===//

#include "clove/Conversion/KernelCommon/KernelBuilder.h"

#include "clove/Dialect/Clove/IR/ElementTypes.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;

std::optional<std::string> clove::whyNotTensorType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || tensor.getEncoding())
    return llvm::formatv("{0} is not a ranked, row-major tensor", type);
  Type element = tensor.getElementType();
  Type stored = isa<quant::QuantizedType>(element)
                    ? clk::getStorageType(element)
                    : element;
  bool isInteger = stored.isSignlessInteger() &&
                   llvm::is_contained({1U, 8U, 16U, 32U, 64U},
                                      stored.getIntOrFloatBitWidth());
  if (!isInteger && !stored.isUnsignedInteger(8) &&
      !isa<Float16Type, Float32Type>(element))
    return llvm::formatv("elements of type {0} are not supported", element);
  return std::nullopt;
}

LogicalResult KernelBuilder::lowerInOrder(Operation *root, Lowering lower) {
  SmallVector<Operation *> ops, replaced;
  root->walk([&](Operation *op) {
    if (op != root)
      ops.push_back(op);
  });

  KernelBuilder b(root->getLoc());
  for (Operation *op : ops) {
    b.setInsertionPoint(op);
    b.setLoc(op->getLoc());
    b.source = op->getName().getStringRef();
    SmallVector<Value> results = lower(b, op);
    if (b.hasFailed())
      return op->emitOpError(b.getError());
    if (results.empty())
      continue;
    op->replaceAllUsesWith(results);
    replaced.push_back(op);
  }
  // Only now, so that no new value takes the address of one in `knownSizes`.
  for (Operation *op : replaced)
    op->erase();
  return success();
}

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

Shape KernelBuilder::sizesOf(Value tensor) {
  auto [entry, isNew] = knownSizes.try_emplace(tensor);
  if (isNew) {
    InsertionGuard guard(*this);
    setInsertionPointAfterValue(tensor);
    entry->second = toShape(*this, clk::getSizes(*this, getLoc(), tensor));
    Operation *maker = tensor.getDefiningOp();
    if (!maker || !isa_and_nonnull<clk::KernelDialect>(maker->getDialect()))
      requireWithinLimits(entry->second);
  }
  return entry->second;
}

Shapes KernelBuilder::sizesOf(ValueRange tensors) {
  return llvm::map_to_vector<3>(tensors,
                                [&](Value tensor) { return sizesOf(tensor); });
}

void KernelBuilder::defer(Condition condition, StringRef message,
                          ArrayRef<Index> values) {
  clk::RequireOp::create(*this, condition.materialize(*this),
                         getStringAttr(source + ": " + message),
                         materialize(values));
}

SmallVector<Value> KernelBuilder::materialize(ArrayRef<Index> indices) {
  return llvm::map_to_vector(
      indices, [&](Index index) { return index.materialize(*this); });
}

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

static auto adaptBody(KernelBuilder &b, KernelBuilder::Body body) {
  return [&b, body](OpBuilder &, Location, ValueRange coordinates) {
    return body(toShape(b, SmallVector<OpFoldResult>(coordinates)));
  };
}

Value KernelBuilder::kernel(Type type, ArrayRef<Index> shape,
                            ArrayRef<Index> window, Body body) {
  auto tensor = cast<RankedTensorType>(type);
  Shape refined = refine(shape, tensor);
  if (hasFailed())
    return {};
  SmallVector<OpFoldResult> sizes = toFoldResults(*this, refined);
  return clk::KernelOp::create(*this, tensor, sizes,
                               toFoldResults(*this, window), source,
                               adaptBody(*this, body));
}

Value KernelBuilder::kernel(Type type, ArrayRef<Index> shape, Body body) {
  Shape refined = refine(shape, cast<ShapedType>(type));
  return kernel(type, refined, refined, body);
}

Value KernelBuilder::view(Type type, ArrayRef<Index> shape, Value tensor) {
  auto result = cast<RankedTensorType>(type);
  Shape refined = refine(shape, result);
  if (hasFailed())
    return {};
  return clk::ViewOp::create(*this, result, toFoldResults(*this, refined),
                             tensor);
}

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

Value KernelBuilder::reduce(arith::AtomicRMWKind kind, Type type,
                            ArrayRef<Index> taps, Body body, bool noWrap) {
  auto op = clk::ReduceOp::create(*this, type, kind, toFoldResults(*this, taps),
                                  adaptBody(*this, body));
  op.setNoWrap(noWrap);
  return op;
}

Value KernelBuilder::load(Value tensor, ArrayRef<Index> at, Condition mask,
                          Value fallback) {
  SmallVector<Value> indices = materialize(at);
  Value guard = mask.is(true) ? Value() : mask.materialize(*this);
  return clk::LoadOp::create(*this, tensor, indices,
                             toFoldResults(*this, sizesOf(tensor)), guard,
                             fallback);
}

Value KernelBuilder::loadCovering(Value tensor, ArrayRef<Index> at,
                                  Condition mask, Value fallback) {
  Value element = load(tensor, at, mask, fallback);
  element.getDefiningOp<clk::LoadOp>().setCovering(true);
  return element;
}

Condition KernelBuilder::inBounds(Index index, Index size) {
  Value position = index.materialize(*this);
  return {*this,
          createOrFold<clk::InBoundsOp>(position, size.materialize(*this))};
}

Value KernelBuilder::constant(TypedAttr value) {
  return arith::ConstantOp::create(*this, value);
}

Value KernelBuilder::integer(Type type, int64_t value) {
  APInt bits(64, value, /*isSigned=*/true);
  return constant(
      getIntegerAttr(type, bits.trunc(type.getIntOrFloatBitWidth())));
}

Value KernelBuilder::real(double value) {
  return constant(getFloatAttr(getF32Type(), value));
}

Value KernelBuilder::zeroOf(Value tensor) {
  return constant(getStoredValue(0.0, getElementTypeOrSelf(tensor)));
}

Value KernelBuilder::toInteger(Index index, Type type) {
  if (std::optional<int64_t> known = index.getKnown())
    return integer(type, *known);
  return arith::IndexCastOp::create(*this, type, index.materialize(*this));
}

Index KernelBuilder::toIndex(Value integer) {
  return {*this, createOrFold<arith::IndexCastOp>(getIndexType(), integer)};
}
