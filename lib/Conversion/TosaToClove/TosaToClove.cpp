//===- TosaToClove.cpp - Imports TOSA as kernels --------------------------===//

#include "Import.h"

#include "clove/Conversion/Passes.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace mlir::clove {
#define GEN_PASS_DEF_TOSATOCLOVE
#include "clove/Conversion/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;

/// `type` with its stored integers in place of quantized elements.
static RankedTensorType getPlainType(Type type) {
  auto tensor = cast<RankedTensorType>(type);
  auto quantized = dyn_cast<quant::QuantizedType>(tensor.getElementType());
  if (!quantized)
    return tensor;
  Type stored = clk::getStorageType(quantized);
  if (!quantized.isSigned() && stored.isInteger(8))
    stored = IntegerType::get(type.getContext(), 8, IntegerType::Unsigned);
  return tensor.clone(stored);
}

static Value viewAs(KernelBuilder &b, Type type, Value tensor) {
  return tensor.getType() == type ? tensor
                                  : b.view(type, b.sizesOf(tensor), tensor);
}

/// `arith` has only signless constants, which a view gives their type.
static Value importConstant(KernelBuilder &b, tosa::ConstOp op) {
  ElementsAttr values = op.getValues();
  Type stored = clk::getStorageType(values.getType());
  if (!b.require(stored == clk::getStorageType(op.getType()) &&
                     isa<RankedTensorType>(values.getType()),
                 "its values do not have its type"))
    return {};
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(values))
    return b.constant(DenseResourceElementsAttr::get(
        resource.getType().clone(stored), resource.getRawHandle()));
  auto dense = dyn_cast<DenseElementsAttr>(values);
  if (!b.require(dense != nullptr, "its values must be dense"))
    return {};
  return b.constant(dense.bitcast(stored));
}

static bool checkTypes(KernelBuilder &b, Operation *op) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  for (Type type : types) {
    if (isa<tosa::shapeType>(type))
      continue;
    if (std::optional<std::string> reason = whyNotTensorType(type))
      return b.require(false, "cannot be imported: " + *reason);
    ShapeChecker checker;
    if (!checker.requireWithinLimits(getStaticShape(cast<ShapedType>(type))))
      return b.require(false, checker.getError());
  }
  return true;
}

static SmallVector<Value> importOp(KernelBuilder &b, Operation *op) {
  if (!isa_and_nonnull<tosa::TosaDialect>(op->getDialect()) ||
      isa<tosa::ConstShapeOp, tosa::YieldOp>(op) || !checkTypes(b, op))
    return {};

  Value result;
  if (auto constant = dyn_cast<tosa::ConstOp>(op)) {
    result = importConstant(b, constant);
  } else if (op->getNumResults() == 1 &&
             isa<TensorType>(op->getResult(0).getType())) {
    for (OpOperand &operand : op->getOpOperands())
      if (Value value = operand.get(); isa<TensorType>(value.getType()))
        operand.set(viewAs(b, getPlainType(value.getType()), value));
    RankedTensorType type = getPlainType(op->getResult(0).getType());
    for (auto import : {importContraction, importElementwise, importLayout,
                        importPool, importReduction})
      if (!result && !b.hasFailed())
        result = import(b, op, type);
  }
  if (!b.require(result != nullptr, "is not supported by Clove"))
    return {};
  return {viewAs(b, op->getResult(0).getType(), result)};
}

namespace {
struct TosaToClove : clove::impl::TosaToCloveBase<TosaToClove> {
  void runOnOperation() override {
    if (failed(KernelBuilder::lowerInOrder(getOperation(), importOp)))
      return signalPassFailure();
    getOperation()->walk([](tosa::ConstShapeOp shape) {
      if (shape->use_empty())
        shape->erase();
    });
  }
};
} // namespace
