//===- FixedPoint.cpp - TOSA's scaling of integers ------------------------===//

#include "Import.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::clove;

Value tosa_import::applyScale(KernelBuilder &b, Value value, Value multiplier,
                              Value shift, bool doubleRound) {
  Type narrow = b.getI32Type(), wide = b.getI64Type();
  // Converters spell a change of zero point or of width in this way.
  std::optional<int64_t> places = getConstantIntValue(shift);
  if (places && *places <= 30 && isConstantIntValue(multiplier, 1 << 30))
    return b.createOrFold<arith::ShLIOp>(value,
                                         b.integer(narrow, 30 - *places));

  auto widen = [&](Value x) { return b.createOrFold<arith::ExtSIOp>(wide, x); };
  Value left = widen(value);
  Value product = arith::MulIOp::create(b, left, widen(multiplier));
  if (doubleRound && places.value_or(32) > 31) {
    Value isFar = b.createOrFold<arith::CmpIOp>(arith::CmpIPredicate::sgt,
                                                shift, b.integer(narrow, 31));
    Value half = b.createOrFold<arith::SelectOp>(
        isFar, b.integer(narrow, 1 << 30), b.integer(narrow, 0));
    Value isNegative = arith::CmpIOp::create(b, arith::CmpIPredicate::slt,
                                             value, b.integer(narrow, 0));
    half = arith::SelectOp::create(b, isNegative, negInteger(b, half, narrow),
                                   half);
    product = arith::AddIOp::create(b, product, widen(half));
  }
  // Half is added with one place to go, where it cannot overflow.
  Value allButOne = b.createOrFold<arith::SubIOp>(shift, b.integer(narrow, 1));
  Value twice = arith::ShRSIOp::create(b, product, widen(allButOne));
  Value one = b.integer(wide, 1);
  Value rounded =
      arith::ShRUIOp::create(b, arith::AddIOp::create(b, twice, one), one);
  return resizeInteger(b, rounded, narrow);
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
