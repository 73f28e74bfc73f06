//===- Operands.cpp - Reads the operands and attributes of TOSA ops -------===//

#include "Import.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;

bool tosa_import::requireTypes(KernelBuilder &b, Operation *op,
                               bool condition) {
  if (condition)
    return !b.hasFailed();
  return b.require(false,
                   llvm::formatv("is not supported from {0} to {1}",
                                 getElementTypeOrSelf(op->getOperand(0)),
                                 getElementTypeOrSelf(op->getResult(0))));
}

TypedAttr tosa_import::getSplat(Value tensor) {
  SplatElementsAttr splat;
  if (!matchPattern(clk::skipViews(tensor), m_Constant(&splat)))
    return {};
  return cast<TypedAttr>(splat.getSplatValue<Attribute>());
}

int64_t tosa_import::getConstantInteger(KernelBuilder &b, Value tensor,
                                        StringRef name, bool isUnsigned) {
  TypedAttr splat = getSplat(tensor);
  if (!b.require(splat != nullptr, "the " + name + " must be a constant"))
    return 0;
  if (auto integer = dyn_cast<IntegerAttr>(splat))
    return isUnsigned ? static_cast<int64_t>(integer.getValue().getZExtValue())
                      : integer.getValue().getSExtValue();
  b.require(getReal(splat) == 0, "the " + name + " of floats must be 0");
  return 0;
}

SmallVector<int64_t> tosa_import::getConstantShape(KernelBuilder &b,
                                                   Value shape, size_t count) {
  SmallVector<int64_t> values;
  if (auto constant = shape.getDefiningOp<tosa::ConstShapeOp>())
    llvm::append_range(values, constant.getValues().getValues<int64_t>());
  b.require(shape.getDefiningOp<tosa::ConstShapeOp>() && values.size() == count,
            "needs a constant shape of " + Twine(count) + " values");
  values.resize(count);
  return values;
}

bool tosa_import::ignoresNaN(Operation *op) {
  auto mode = op->getAttrOfType<tosa::NanPropagationModeAttr>("nan_mode");
  return mode && mode.getValue() == tosa::NanPropagationMode::IGNORE;
}

tosa_import::Padding::Padding(ArrayRef<int64_t> amounts) {
  for (auto [number, amount] : llvm::enumerate(amounts))
    (number % 2 ? high : low).push_back(amount);
}

SlidingWindow tosa_import::getWindow(ArrayRef<Index> taps,
                                     ArrayRef<int64_t> strides,
                                     ArrayRef<int64_t> dilations,
                                     const Padding &padding) {
  return SlidingWindow(taps, strides, dilations, padding.low, padding.high);
}
