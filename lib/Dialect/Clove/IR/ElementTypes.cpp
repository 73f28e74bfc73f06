//===- ElementTypes.cpp - Element types and their numbers -----------------===//

#include "clove/Dialect/Clove/IR/ElementTypes.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "llvm/ADT/APSInt.h"

#include <cmath>

using namespace mlir;

bool clove::isQuantized(Type type) {
  auto quantized = dyn_cast<quant::UniformQuantizedType>(type);
  if (!quantized || !isa<IntegerType>(quantized.getStorageType()))
    return false;
  unsigned width = quantized.getStorageTypeIntegralWidth();
  return (width == 8 || (width == 16 && quantized.isSigned())) &&
         quantized.getScale() > 0 && std::isfinite(quantized.getScale()) &&
         quantized.getZeroPoint() >= quantized.getStorageTypeMin() &&
         quantized.getZeroPoint() <= quantized.getStorageTypeMax();
}

bool clove::isQuantizedPerAxis(Type type) {
  auto quantized = dyn_cast<quant::UniformQuantizedPerAxisType>(type);
  return quantized && quantized.getStorageType().isInteger(8) &&
         quantized.isSigned() &&
         llvm::all_of(quantized.getZeroPoints(),
                      [](int64_t zeroPoint) { return zeroPoint == 0; });
}

int64_t clove::getMostSteps(Type type) {
  auto quantized = cast<quant::QuantizedType>(type);
  int64_t zeroPoint = getZeroPoint(type);
  return std::max(zeroPoint - quantized.getStorageTypeMin(),
                  quantized.getStorageTypeMax() - zeroPoint);
}

double clove::getScale(Type type) {
  auto quantized = dyn_cast<quant::UniformQuantizedType>(type);
  return quantized ? quantized.getScale() : 1;
}

int64_t clove::getZeroPoint(Type type) {
  auto quantized = dyn_cast<quant::UniformQuantizedType>(type);
  return quantized ? quantized.getZeroPoint() : 0;
}

bool clove::isUnsigned(Type type) {
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return !quantized.isSigned();
  return type.isUnsignedInteger() || type.isInteger(1);
}

double clove::getReal(Attribute number) {
  if (auto integer = dyn_cast<IntegerAttr>(number))
    return static_cast<double>(integer.getInt());
  return cast<FloatAttr>(number).getValueAsDouble();
}

static TypedAttr getSignless(MLIRContext *context, const APInt &bits) {
  return IntegerAttr::get(IntegerType::get(context, bits.getBitWidth()), bits);
}

TypedAttr clove::getStoredValue(double real, Type type) {
  if (isa<FloatType>(type))
    return FloatAttr::get(type, real);
  if (type.isInteger(1))
    return BoolAttr::get(type.getContext(), real != 0);

  if (auto quantized = dyn_cast<quant::UniformQuantizedType>(type)) {
    double steps =
        std::isnan(real) ? 0 : std::nearbyint(real / quantized.getScale());
    real = std::clamp(steps + static_cast<double>(quantized.getZeroPoint()),
                      static_cast<double>(quantized.getStorageTypeMin()),
                      static_cast<double>(quantized.getStorageTypeMax()));
    return getSignless(type.getContext(),
                       APInt(quantized.getStorageTypeIntegralWidth(),
                             static_cast<int64_t>(real), quantized.isSigned()));
  }

  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    type = quantized.getStorageType();
  APSInt bits(type.getIntOrFloatBitWidth(), isUnsigned(type));
  bool isExact = false;
  APFloat(real).convertToInteger(bits, APFloat::rmTowardZero, &isExact);
  return getSignless(type.getContext(), bits);
}

TypedAttr clove::getStoredValue(Attribute number, Type type) {
  // Only an i64 holds integers that a double does not.
  if (auto integer = dyn_cast<IntegerAttr>(number);
      integer && type.isInteger(64))
    return getSignless(type.getContext(), integer.getValue());
  return getStoredValue(getReal(number), type);
}

TypedAttr clove::getLowestValue(Type type) {
  if (type.isInteger(1))
    return getStoredValue(0.0, type);
  return getStoredValue(-std::numeric_limits<double>::infinity(), type);
}
