//===- Constants.cpp - Read, compute and make constant tensors ------------===//

#include "Constants.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"

#include <cmath>

using namespace mlir;
using namespace mlir::clove::clk;

ArrayRef<char> clove::clk::getConstantBytes(Value tensor) {
  ElementsAttr value;
  if (!matchPattern(tensor, m_Constant(&value)) ||
      !isa<IntegerType, FloatType>(getStorageType(tensor.getType())) ||
      getStorageType(tensor.getType()).getIntOrFloatBitWidth() % 8 != 0)
    return {};
  ArrayRef<char> bytes;
  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value))
    bytes = dense.getRawData();
  else if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    bytes = resource.getData();
  uint64_t expected = getStorageBytes(tensor.getType());
  for (uint64_t size : value.getShapedType().getShape())
    expected = llvm::SaturatingMultiply(expected, size);
  return bytes.size() == expected ? bytes : ArrayRef<char>();
}

TypedAttr
clove::clk::makeConstant(RankedTensorType type, StringRef name,
                         function_ref<void(MutableArrayRef<char>)> fill) {
  AsmResourceBlob blob = HeapAsmResourceBlob::allocate(
      type.getNumElements() * getStorageBytes(type), constantAlignment);
  fill(blob.getMutableData());
  return DenseResourceElementsAttr::get(type, name, std::move(blob));
}

namespace {
/// Computes one element of a kernel at a time. Null stands for an unknown
/// value.
class Evaluator {
public:
  explicit Evaluator(KernelOp kernel) : kernel(kernel) {}

  Attribute computeElement(ArrayRef<int64_t> coordinates);

private:
  Attribute get(Value value);
  Attribute read(LoadOp load);
  Attribute compute(Operation &op);

  KernelOp kernel;
  DenseMap<Value, Attribute> values;
};
} // namespace

Attribute Evaluator::get(Value value) {
  Attribute known = values.lookup(value);
  if (!known)
    matchPattern(value, m_Constant(&known));
  return isa_and_nonnull<IntegerAttr, FloatAttr>(known) ? known : Attribute();
}

Attribute Evaluator::read(LoadOp load) {
  if (load.getMask() && !cast<BoolAttr>(get(load.getMask())).getValue())
    return get(load.getFallback());
  ArrayRef<char> bytes = getConstantBytes(load.getTensor());
  if (bytes.empty() || !load.getDynamicView().empty())
    return {};
  int64_t offset = 0;
  for (auto [index, size] :
       llvm::zip_equal(load.getIndices(), load.getStaticView())) {
    int64_t coordinate = cast<IntegerAttr>(get(index)).getInt();
    if (coordinate < 0 || coordinate >= size)
      return {};
    offset = offset * size + coordinate;
  }
  Type type = load.getType();
  unsigned width = getStorageBytes(type);
  APInt bits(8 * width, 0);
  llvm::LoadIntFromMemory(
      bits, reinterpret_cast<const uint8_t *>(&bytes[offset * width]), width);
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(type, APFloat(real.getFloatSemantics(), bits));
  return IntegerAttr::get(type, bits);
}

Attribute Evaluator::compute(Operation &op) {
  auto load = dyn_cast<LoadOp>(op);
  SmallVector<Attribute> operands;
  for (Value operand : op.getOperands().drop_front(load ? 1 : 0))
    if (!operands.emplace_back(get(operand)))
      return {};
  if (load)
    return read(load);
  // Batch norm needs this one, which has no folder.
  if (auto root = dyn_cast<math::RsqrtOp>(op))
    return FloatAttr::get(
        root.getType(),
        1 / std::sqrt(cast<FloatAttr>(operands[0]).getValueAsDouble()));

  SmallVector<OpFoldResult, 1> results;
  if (failed(op.fold(operands, results)) || results.size() != 1)
    return {};
  auto value = dyn_cast<Value>(results.front());
  return value ? get(value) : cast<Attribute>(results.front());
}

Attribute Evaluator::computeElement(ArrayRef<int64_t> coordinates) {
  Block *body = kernel.getBody();
  for (auto [argument, coordinate] :
       llvm::zip_equal(body->getArguments(), coordinates))
    values[argument] = IntegerAttr::get(argument.getType(), coordinate);
  for (Operation &op : body->without_terminator()) {
    Attribute value = op.getNumResults() == 1 ? compute(op) : Attribute();
    if (!value)
      return {};
    values[op.getResult(0)] = value;
  }
  return get(body->back().getOperand(0));
}

TypedAttr clove::clk::evaluate(KernelOp kernel) {
  Type element = getStorageType(kernel.getType());
  if (!kernel.getType().hasStaticShape() || kernel.getReduction() ||
      !kernel.getDynamicWindow().empty() || element.isInteger(1))
    return {};
  Evaluator evaluator(kernel);
  SmallVector<int64_t> strides = computeStrides(kernel.getStaticWindow());
  unsigned width = getStorageBytes(element);
  SmallVector<uint8_t> bytes(kernel.getType().getNumElements() * width);
  for (size_t i = 0; i * width < bytes.size(); ++i) {
    Attribute value =
        evaluator.computeElement(delinearize(static_cast<int64_t>(i), strides));
    if (!value)
      return {};
    auto real = dyn_cast<FloatAttr>(value);
    llvm::StoreIntToMemory(real ? real.getValue().bitcastToAPInt()
                                : cast<IntegerAttr>(value).getValue(),
                           &bytes[i * width], width);
  }
  return makeConstant(
      kernel.getType().clone(element), "folded",
      [&](MutableArrayRef<char> data) { llvm::copy(bytes, data.begin()); });
}
