//===- FixedPoint.cpp - TOSA's scaling of integers ------------------------===//

#include "Import.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::clove;

/// Half is added with one place to go, where it cannot overflow.
static Value shiftRounding(KernelBuilder &b, Value value, Value shift) {
  Type type = value.getType();
  Value allButOne =
      b.createOrFold<arith::SubIOp>(shift, b.integer(shift.getType(), 1));
  Value twice =
      arith::ShRSIOp::create(b, value, resizeInteger(b, allButOne, type));
  Value one = b.integer(type, 1);
  return arith::ShRSIOp::create(b, arith::AddIOp::create(b, twice, one), one);
}

Value tosa_import::applyScale(KernelBuilder &b, Value value, Value multiplier,
                              Value shift, bool doubleRound,
                              int64_t leastShift) {
  Type narrow = b.getI32Type(), wide = b.getI64Type();
  // Converters spell a change of zero point or of width in this way.
  std::optional<int64_t> places = getConstantIntValue(shift);
  if (places && *places <= 30 && isConstantIntValue(multiplier, 1 << 30))
    return b.createOrFold<arith::ShLIOp>(value,
                                         b.integer(narrow, 30 - *places));

  auto widen = [&](Value x) { return b.createOrFold<arith::ExtSIOp>(wide, x); };
  Value left = widen(value);
  Value product = arith::MulIOp::create(b, left, widen(multiplier));
  auto takeWord = [&](int64_t half, int64_t lowestBit) {
    Value sum = b.createOrFold<arith::AddIOp>(product, b.integer(wide, half));
    return resizeInteger(
        b, arith::ShRUIOp::create(b, sum, b.integer(wide, lowestBit)), narrow);
  };
  // Only a rescale rounds twice, and its multiplier has no sign.
  int64_t topBit = doubleRound ? 31 : 32;
  if (places && *places <= topBit)
    return takeWord(int64_t(1) << (*places - 1), *places);
  if (places || leastShift > topBit) {
    // Most scales are this small, and then only the top word matters. Rounding
    // twice adds half of its last place, or for a negative value takes it off.
    Value top = takeWord(doubleRound ? 1 << 30 : 0, topBit);
    if (doubleRound)
      top = arith::AddIOp::create(
          b, top, arith::ShRSIOp::create(b, value, b.integer(narrow, 31)));
    return shiftRounding(
        b, top,
        b.createOrFold<arith::SubIOp>(shift, b.integer(narrow, topBit)));
  }
  if (doubleRound) {
    Value isFar = arith::CmpIOp::create(b, arith::CmpIPredicate::sgt, shift,
                                        b.integer(narrow, 31));
    Value half = arith::SelectOp::create(b, isFar, b.integer(narrow, 1 << 30),
                                         b.integer(narrow, 0));
    Value isNegative = arith::CmpIOp::create(b, arith::CmpIPredicate::slt,
                                             value, b.integer(narrow, 0));
    half = arith::SelectOp::create(b, isNegative, negInteger(b, half, narrow),
                                   half);
    product = arith::AddIOp::create(b, product, widen(half));
  }
  return resizeInteger(b, shiftRounding(b, product, shift), narrow);
}

Value tosa_import::saturate(KernelBuilder &b, Value value, int64_t zeroPoint,
                            Type type, bool isUnsigned) {
  Type wide = b.getI32Type();
  unsigned width = type.getIntOrFloatBitWidth();
  value = b.createOrFold<arith::AddIOp>(value, b.integer(wide, zeroPoint));
  if (width >= 32)
    return value;
  int64_t low = isUnsigned ? 0 : llvm::minIntN(width);
  int64_t high = low + static_cast<int64_t>(llvm::maxUIntN(width));
  value = arith::MaxSIOp::create(b, value, b.integer(wide, low));
  value = arith::MinSIOp::create(b, value, b.integer(wide, high));
  return resizeInteger(b, value, b.getIntegerType(width));
}

Value tosa_import::center(KernelBuilder &b, Value stored, int64_t zeroPoint,
                          bool isUnsigned) {
  Value wide = resizeInteger(b, stored, b.getI32Type(), isUnsigned);
  return b.createOrFold<arith::SubIOp>(wide,
                                       b.integer(b.getI32Type(), zeroPoint));
}
