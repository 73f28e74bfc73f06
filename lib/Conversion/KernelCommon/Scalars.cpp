//===- Scalars.cpp - Arithmetic on stored elements ------------------------===//

#include "clove/Conversion/KernelCommon/Scalars.h"

#include "clove/Dialect/Clove/IR/ElementTypes.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

#include <cmath>

using namespace mlir;
using namespace mlir::clove;
using arith::CmpFPredicate;
using arith::CmpIPredicate;

//===----------------------------------------------------------------------===//
// Real numbers
//===----------------------------------------------------------------------===//

Value clove::scaleBy(KernelBuilder &b, Value value, double factor) {
  // Past these bounds every product overflows or underflows anyway.
  factor = std::clamp(factor, 0x1p-300, 0x1p300);
  while (factor != 1) {
    double part = std::clamp(factor, 0x1p-100, 0x1p100);
    value = arith::MulFOp::create(b, value, b.real(part));
    factor /= part;
  }
  return value;
}

/// An `extf` of a `truncf` folds away only if both have this flag.
static arith::FastMathFlagsAttr getContractFlag(KernelBuilder &b) {
  return arith::FastMathFlagsAttr::get(b.getContext(),
                                       arith::FastMathFlags::contract);
}

Value clove::toReal(KernelBuilder &b, Value stored, Type type, double unit) {
  Value real = stored;
  if (type.isF16()) {
    real = arith::ExtFOp::create(b, b.getF32Type(), stored, getContractFlag(b));
  } else if (isQuantized(type)) {
    Value steps = resizeInteger(b, stored, b.getI32Type(), isUnsigned(type));
    if (int64_t zeroPoint = getZeroPoint(type))
      steps =
          arith::SubIOp::create(b, steps, b.integer(b.getI32Type(), zeroPoint));
    real = arith::SIToFPOp::create(b, b.getF32Type(), steps);
  }
  return scaleBy(b, real, getScale(type) / unit);
}

static Value zeroIfNaN(KernelBuilder &b, Value real) {
  Value isNaN = arith::CmpFOp::create(b, CmpFPredicate::UNO, real, real);
  return arith::SelectOp::create(b, isNaN, b.real(0), real);
}

static Value clampReal(KernelBuilder &b, Value real, double low, double high) {
  real = arith::MaxNumFOp::create(b, real, b.real(low));
  return arith::MinNumFOp::create(b, real, b.real(high));
}

static Value roundSteps(KernelBuilder &b, Value steps,
                        quant::UniformQuantizedType type) {
  int64_t zeroPoint = type.getZeroPoint();
  steps = clampReal(b, steps,
                    static_cast<double>(type.getStorageTypeMin() - zeroPoint),
                    static_cast<double>(type.getStorageTypeMax() - zeroPoint));
  // Floats near 1.5 * 2^23 are 1 apart, so this sum rounds half to even and has
  // the integer in its low bits.
  steps = arith::AddFOp::create(b, steps, b.real(0x1.8p23));
  Value bits = arith::BitcastOp::create(b, b.getI32Type(), steps);
  if (zeroPoint)
    bits = arith::AddIOp::create(b, bits, b.integer(b.getI32Type(), zeroPoint));
  return resizeInteger(b, bits, clk::getStorageType(type));
}

Value clove::fromReal(KernelBuilder &b, Value real, Type type, double unit,
                      bool mayBeNaN) {
  real = scaleBy(b, real, unit / getScale(type));
  if (auto quantized = dyn_cast<quant::UniformQuantizedType>(type))
    return roundSteps(b, mayBeNaN ? zeroIfNaN(b, real) : real, quantized);
  if (type.isF16())
    return arith::TruncFOp::create(b, type, real, arith::RoundingModeAttr(),
                                   getContractFlag(b));
  return real;
}

Value clove::sigmoid(KernelBuilder &b, ArrayRef<Value> x, Type) {
  Value one = b.real(1);
  Value decay = math::ExpOp::create(b, arith::NegFOp::create(b, x[0]));
  return arith::DivFOp::create(b, one, arith::AddFOp::create(b, one, decay),
                               arith::FastMathFlags::afn);
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

Value clove::resizeInteger(KernelBuilder &b, Value value, Type type,
                           bool isUnsigned) {
  if (value.getType() == type)
    return value;
  if (value.getType().getIntOrFloatBitWidth() > type.getIntOrFloatBitWidth())
    return arith::TruncIOp::create(b, type, value);
  if (isUnsigned)
    return arith::ExtUIOp::create(b, type, value);
  return arith::ExtSIOp::create(b, type, value);
}

static Value saturateToInteger(KernelBuilder &b, Value real, Type type) {
  int width = static_cast<int>(type.getIntOrFloatBitWidth());
  float end = std::ldexp(1.0F, isUnsigned(type) ? width : width - 1);
  double low = isUnsigned(type) ? 0 : -end;
  Value safe = clampReal(b, zeroIfNaN(b, real), low, std::nextafter(end, 0.0F));
  Type storage = clk::getStorageType(type);
  if (width < 32)
    return resizeInteger(b, arith::FPToSIOp::create(b, b.getI32Type(), safe),
                         storage);
  // No float lies on the largest integer.
  Value integer = arith::FPToSIOp::create(b, storage, safe);
  Value isPast =
      arith::CmpFOp::create(b, CmpFPredicate::OGE, real, b.real(end));
  return arith::SelectOp::create(
      b, isPast, b.integer(storage, llvm::maxIntN(width)), integer);
}

/// Any element as an `f32`, with the rounding of an `f16` kept.
static Value widenToF32(KernelBuilder &b, Value stored, Type type) {
  if (type.isF16())
    return arith::ExtFOp::create(b, b.getF32Type(), stored);
  if (!type.isInteger())
    return toReal(b, stored, type);
  if (!type.isInteger(64))
    stored = resizeInteger(b, stored, b.getI32Type(), isUnsigned(type));
  return arith::SIToFPOp::create(b, b.getF32Type(), stored);
}

Value clove::castElement(KernelBuilder &b, Value stored, Type from, Type to) {
  if (from == to)
    return stored;
  if (from.isInteger() && to.isInteger(1))
    return arith::CmpIOp::create(b, CmpIPredicate::ne, stored,
                                 b.integer(stored.getType(), 0));
  if (from.isInteger() && to.isInteger())
    return resizeInteger(b, stored, clk::getStorageType(to), isUnsigned(from));
  if (!from.isInteger() && isQuantized(to)) {
    double unit = getScale(from);
    return fromReal(b, toReal(b, stored, from, unit), to, unit,
                    /*mayBeNaN=*/isa<FloatType>(from));
  }

  Value real = widenToF32(b, stored, from);
  if (to.isInteger(1))
    return arith::CmpFOp::create(b, CmpFPredicate::UNE, real, b.real(0));
  if (to.isInteger())
    return saturateToInteger(b, real, to);
  if (to.isF16())
    return arith::TruncFOp::create(b, to, real);
  return fromReal(b, real, to, /*unit=*/1, /*mayBeNaN=*/false);
}

//===----------------------------------------------------------------------===//
// Order and integer arithmetic
//===----------------------------------------------------------------------===//

Value clove::maxElement(KernelBuilder &b, ArrayRef<Value> x, Type type) {
  if (isa<FloatType>(type))
    return arith::MaximumFOp::create(b, x[0], x[1]);
  if (type.isInteger(1))
    return arith::OrIOp::create(b, x[0], x[1]);
  if (isUnsigned(type))
    return arith::MaxUIOp::create(b, x[0], x[1]);
  return arith::MaxSIOp::create(b, x[0], x[1]);
}

Value clove::minElement(KernelBuilder &b, ArrayRef<Value> x, Type type) {
  if (isa<FloatType>(type))
    return arith::MinimumFOp::create(b, x[0], x[1]);
  if (type.isInteger(1))
    return arith::AndIOp::create(b, x[0], x[1]);
  if (isUnsigned(type))
    return arith::MinUIOp::create(b, x[0], x[1]);
  return arith::MinSIOp::create(b, x[0], x[1]);
}

Value clove::absInteger(KernelBuilder &b, ArrayRef<Value> x, Type type) {
  return isUnsigned(type) ? x[0] : apply<math::AbsIOp>(b, x, type);
}

Value clove::negInteger(KernelBuilder &b, ArrayRef<Value> x, Type) {
  return arith::SubIOp::create(b, b.integer(x[0].getType(), 0), x[0]);
}

static Value compareWith(KernelBuilder &b, CmpIPredicate predicate, Value value,
                         int64_t other) {
  return arith::CmpIOp::create(b, predicate, value,
                               b.integer(value.getType(), other));
}

/// Whether a signed integer is -1, 0 or 1.
static Value isAtMostOneAway(KernelBuilder &b, Value value) {
  Value next = arith::AddIOp::create(b, value, b.integer(value.getType(), 1));
  return compareWith(b, CmpIPredicate::ule, next, 2);
}

Value clove::divideIntegers(KernelBuilder &b, Value lhs, Value rhs,
                            bool isUnsigned) {
  // For the divisors that can trap, 0 and -1, the answer is the product.
  Value isSpecial = isUnsigned ? compareWith(b, CmpIPredicate::eq, rhs, 0)
                               : isAtMostOneAway(b, rhs);
  Value divisor =
      arith::SelectOp::create(b, isSpecial, b.integer(rhs.getType(), 1), rhs);
  Value quotient = isUnsigned ? Value(arith::DivUIOp::create(b, lhs, divisor))
                              : Value(arith::DivSIOp::create(b, lhs, divisor));
  return arith::SelectOp::create(b, isSpecial,
                                 arith::MulIOp::create(b, lhs, rhs), quotient);
}

Value clove::divInteger(KernelBuilder &b, ArrayRef<Value> x, Type type) {
  return divideIntegers(b, x[0], x[1], isUnsigned(type));
}

Value clove::powInteger(KernelBuilder &b, ArrayRef<Value> x, Type element) {
  // Both back ends truncate a negative power, and give 0 for a base of 0.
  if (!isUnsigned(element))
    return math::IPowIOp::create(b, x[0], x[1]);
  Type type = x[0].getType(), wide = b.getI16Type();
  Value base = resizeInteger(b, x[0], wide, /*isUnsigned=*/true);
  Value exponent = resizeInteger(b, x[1], wide, /*isUnsigned=*/true);
  return resizeInteger(b, math::IPowIOp::create(b, base, exponent), type);
}
