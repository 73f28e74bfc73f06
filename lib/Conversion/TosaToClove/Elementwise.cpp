//===- Elementwise.cpp - TOSA's elementwise ops ---------------------------===//

#include "Import.h"

#include "clove/Conversion/KernelCommon/Broadcast.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;
using arith::CmpFPredicate;
using arith::CmpIPredicate;

//===----------------------------------------------------------------------===//
// Ops without attributes
//===----------------------------------------------------------------------===//

template <CmpFPredicate Predicate>
static Value compareReals(KernelBuilder &b, ArrayRef<Value> x, Type) {
  return arith::CmpFOp::create(b, Predicate, x[0], x[1]);
}

template <CmpIPredicate Signed, CmpIPredicate Unsigned>
static Value compareIntegers(KernelBuilder &b, ArrayRef<Value> x, Type type) {
  return arith::CmpIOp::create(b, isUnsigned(type) ? Unsigned : Signed, x[0],
                               x[1]);
}

/// TOSA leaves a shift past the width undefined; here it must not be poison.
static Value limitShift(KernelBuilder &b, Value amount) {
  Type type = amount.getType();
  return arith::AndIOp::create(
      b, amount, b.integer(type, type.getIntOrFloatBitWidth() - 1));
}

template <typename ShiftOp>
static Value shift(KernelBuilder &b, ArrayRef<Value> x, Type) {
  return ShiftOp::create(b, x[0], limitShift(b, x[1]));
}

static Value shiftRightAndRound(KernelBuilder &b, ArrayRef<Value> x, Type) {
  Value amount = limitShift(b, x[1]);
  Value one = b.integer(amount.getType(), 1);
  // The last bit to leave is bit `amount` of twice the value.
  Value twice = arith::ShLIOp::create(b, x[0], one);
  Value half =
      arith::AndIOp::create(b, arith::ShRSIOp::create(b, twice, amount), one);
  return arith::AddIOp::create(b, arith::ShRSIOp::create(b, x[0], amount),
                               half);
}

static Value invert(KernelBuilder &b, ArrayRef<Value> x, Type) {
  return arith::XOrIOp::create(b, x[0], b.integer(x[0].getType(), -1));
}

static Value reciprocal(KernelBuilder &b, ArrayRef<Value> x, Type) {
  return arith::DivFOp::create(b, b.real(1), x[0]);
}

namespace {
struct Meaning {
  Scalar onReals = nullptr;
  Scalar onIntegers = nullptr;
};
} // namespace

static Meaning getMaximum(Operation *op) {
  return {ignoresNaN(op) ? apply<arith::MaxNumFOp> : maxElement, maxElement};
}

static Meaning getMinimum(Operation *op) {
  return {ignoresNaN(op) ? apply<arith::MinNumFOp> : minElement, minElement};
}

static Meaning getMeaning(Operation *op) {
  if (auto right = dyn_cast<tosa::ArithmeticRightShiftOp>(op))
    return {nullptr,
            right.getRound() ? shiftRightAndRound : shift<arith::ShRSIOp>};
  return llvm::StringSwitch<Meaning>(op->getName().stripDialect())
      .Case("abs", {apply<math::AbsFOp>, absInteger})
      .Case("add", {apply<arith::AddFOp>, apply<arith::AddIOp>})
      .Cases({"bitwise_and", "logical_and"}, {nullptr, apply<arith::AndIOp>})
      .Cases({"bitwise_not", "logical_not"}, {nullptr, invert})
      .Cases({"bitwise_or", "logical_or"}, {nullptr, apply<arith::OrIOp>})
      .Cases({"bitwise_xor", "logical_xor"}, {nullptr, apply<arith::XOrIOp>})
      .Case("ceil", {apply<math::CeilOp>})
      .Case("clz", {nullptr, apply<math::CountLeadingZerosOp>})
      .Case("cos", {apply<math::CosOp>})
      .Case("equal", {compareReals<CmpFPredicate::OEQ>,
                      compareIntegers<CmpIPredicate::eq, CmpIPredicate::eq>})
      .Case("erf", {apply<math::ErfOp>})
      .Case("exp", {apply<math::ExpOp>})
      .Case("floor", {apply<math::FloorOp>})
      .Case("greater",
            {compareReals<CmpFPredicate::OGT>,
             compareIntegers<CmpIPredicate::sgt, CmpIPredicate::ugt>})
      .Case("greater_equal",
            {compareReals<CmpFPredicate::OGE>,
             compareIntegers<CmpIPredicate::sge, CmpIPredicate::uge>})
      .Case("intdiv", {nullptr, divInteger})
      .Case("log", {apply<math::LogOp>})
      .Case("logical_left_shift", {nullptr, shift<arith::ShLIOp>})
      .Case("logical_right_shift", {nullptr, shift<arith::ShRUIOp>})
      .Case("maximum", getMaximum(op))
      .Case("minimum", getMinimum(op))
      .Case("pow", {apply<math::PowFOp>})
      .Case("reciprocal", {reciprocal})
      .Case("rsqrt", {apply<math::RsqrtOp>})
      .Case("sigmoid", {sigmoid})
      .Case("sin", {apply<math::SinOp>})
      .Case("sub", {apply<arith::SubFOp>, apply<arith::SubIOp>})
      .Case("tanh", {apply<math::TanhOp>})
      .Default({});
}

/// Applies `meaning` to the first `count` operands of `op`.
static Value importMeaning(KernelBuilder &b, Operation *op,
                           RankedTensorType type, const Meaning &meaning,
                           unsigned count) {
  ValueRange operands = op->getOperands().take_front(count);
  Type from = getElementTypeOrSelf(operands[0]), to = type.getElementType();
  bool isReal = isa<FloatType>(from);
  bool compares = isa<tosa::EqualOp, tosa::GreaterOp, tosa::GreaterEqualOp>(op);
  if (!requireTypes(b, op,
                    (isReal ? meaning.onReals : meaning.onIntegers) &&
                        getElementTypeOrSelf(operands.back()) == from &&
                        (compares || to == from)))
    return {};
  return buildElementwise(b, type, operands, [&](ArrayRef<Value> x) {
    if (!isReal)
      return meaning.onIntegers(b, x, from);
    SmallVector<Value> reals = llvm::map_to_vector(
        x, [&](Value stored) { return toReal(b, stored, from); });
    Value result = meaning.onReals(b, reals, b.getF32Type());
    return compares ? result : fromReal(b, result, to);
  });
}

//===----------------------------------------------------------------------===//
// Ops with parameters
//===----------------------------------------------------------------------===//

/// Whether fixed-point arithmetic in `i32` can take or give a `type`.
static bool isFixedPoint(Type type) {
  return type.isInteger(8) || type.isInteger(16) || type.isInteger(32);
}

static Value importMul(KernelBuilder &b, tosa::MulOp op,
                       RankedTensorType type) {
  Type from = getElementTypeOrSelf(op.getInput1()), to = type.getElementType();
  int64_t places = getConstantInteger(b, op.getShift(), "shift");
  if (from == to && !places)
    return importMeaning(b, op, type,
                         {apply<arith::MulFOp>, apply<arith::MulIOp>}, 2);
  if (!requireTypes(b, op, isFixedPoint(from) && to.isInteger(32)) ||
      !b.require(0 <= places && places < 64,
                 "the shift must be between 0 and 63, but is {}", {places}))
    return {};
  return buildElementwise(
      b, type, {op.getInput1(), op.getInput2()}, [&](ArrayRef<Value> x) {
        Value lhs = resizeInteger(b, x[0], to, isUnsigned(from));
        Value rhs = resizeInteger(b, x[1], to, isUnsigned(from));
        return places ? applyScale(b, lhs, rhs, b.integer(to, places))
                      : apply<arith::MulIOp>(b, {lhs, rhs}, to);
      });
}

static Value importNegate(KernelBuilder &b, tosa::NegateOp op,
                          RankedTensorType type) {
  Type to = type.getElementType();
  int64_t before = getConstantInteger(b, op.getInput1Zp(), "zero point");
  int64_t after = getConstantInteger(b, op.getOutputZp(), "zero point");
  if (!to.isSignlessInteger(8) && !to.isSignlessInteger(16))
    return importMeaning(b, op, type, {apply<arith::NegFOp>, negInteger}, 1);
  return buildElementwise(b, type, op.getInput1(), [&](ArrayRef<Value> x) {
    return saturate(b, negInteger(b, center(b, x[0], before), to), after, to);
  });
}

static Value importClamp(KernelBuilder &b, tosa::ClampOp op,
                         RankedTensorType type) {
  Type element = type.getElementType();
  bool isReal = isa<FloatType>(element);
  auto limit = [&](const Meaning &meaning, Value x, Attribute bound) {
    if (isReal)
      return meaning.onReals(b, {x, b.real(getReal(bound))}, b.getF32Type());
    int64_t bits = cast<IntegerAttr>(bound).getValue().getSExtValue();
    return meaning.onIntegers(b, {x, b.integer(x.getType(), bits)}, element);
  };
  return buildElementwise(b, type, op.getInput(), [&](ArrayRef<Value> x) {
    Value value = isReal ? toReal(b, x[0], element) : x[0];
    value = limit(getMaximum(op), value, op.getMinVal());
    value = limit(getMinimum(op), value, op.getMaxVal());
    return isReal ? fromReal(b, value, element) : value;
  });
}

static Value importCast(KernelBuilder &b, tosa::CastOp op,
                        RankedTensorType type) {
  Type from = getElementTypeOrSelf(op.getInput()), to = type.getElementType();
  return buildElementwise(b, type, op.getInput(), [&](ArrayRef<Value> x) {
    if (from.isInteger() || !to.isInteger() || to.isInteger(1))
      return castElement(b, x[0], from, to);
    Value real = castElement(b, x[0], from, b.getF32Type());
    return castElement(b, math::RoundEvenOp::create(b, real), real.getType(),
                       to);
  });
}

/// The least of `shifts`, if they are constants between 1 and 63.
static std::optional<int64_t> findLeastShift(Value shifts) {
  DenseIntElementsAttr constant;
  if (!matchPattern(shifts, m_Constant(&constant)))
    return std::nullopt;
  int64_t least = 63;
  for (const APInt &shift : constant) {
    if (shift.slt(1) || shift.sgt(63))
      return std::nullopt;
    least = std::min(least, shift.getSExtValue());
  }
  return least;
}

static Value importRescale(KernelBuilder &b, tosa::RescaleOp op,
                           RankedTensorType type) {
  Type from = getElementTypeOrSelf(op.getInput()), to = type.getElementType();
  if (!requireTypes(b, op, isFixedPoint(from) && isFixedPoint(to)))
    return {};
  bool fromUnsigned = op.getInputUnsigned() || isUnsigned(from);
  bool toUnsigned = op.getOutputUnsigned() || isUnsigned(to);
  int64_t before =
      getConstantInteger(b, op.getInputZp(), "zero point", fromUnsigned);
  int64_t after =
      getConstantInteger(b, op.getOutputZp(), "zero point", toUnsigned);
  bool doubleRound = op.getRoundingMode() == tosa::RoundingMode::DOUBLE_ROUND;
  std::optional<int64_t> leastShift = findLeastShift(op.getShift());

  Shape shape = b.sizesOf(op.getInput());
  bool perChannel = op.getPerChannel() && !shape.empty();
  for (Value parameter : {op.getMultiplier(), op.getShift()})
    b.requireEqual(b.sizesOf(parameter)[0], perChannel ? shape.back() : 1,
                   "has {} multipliers or shifts, but needs {}");

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Type wide = b.getI32Type();
    auto read = [&](Value parameter) {
      if (auto splat = dyn_cast_if_present<IntegerAttr>(getSplat(parameter)))
        return b.integer(wide, splat.getValue().getSExtValue());
      return resizeInteger(b, b.load(parameter, perChannel ? at.back() : 0),
                           wide);
    };
    Value value =
        center(b, b.loadCovering(op.getInput(), at), before, fromUnsigned);
    Value multiplier = read(op.getMultiplier()), shift = read(op.getShift());
    if (!leastShift) {
      shift = b.createOrFold<arith::MaxSIOp>(shift, b.integer(wide, 1));
      shift = b.createOrFold<arith::MinSIOp>(shift, b.integer(wide, 63));
    }
    value = applyScale(b, value, multiplier, shift, doubleRound,
                       leastShift.value_or(1));
    return saturate(b, value, after, to, toUnsigned);
  });
}

static Value importTable(KernelBuilder &b, tosa::TableOp op,
                         RankedTensorType type) {
  Value table = op.getTable();
  Type from = getElementTypeOrSelf(op.getInput1()), wide = b.getI32Type();
  bool interpolates = from.isSignlessInteger(16);
  if (!requireTypes(b, op,
                    (interpolates || from.isSignlessInteger(8)) &&
                        getElementTypeOrSelf(table) == from &&
                        type.getElementType() == (interpolates ? wide : from)))
    return {};
  b.requireEqual(b.sizesOf(table)[0], interpolates ? 513 : 256,
                 "the table has {} entries, but needs {}");

  return buildElementwise(b, type, op.getInput1(), [&](ArrayRef<Value> x) {
    if (!interpolates)
      return b.load(table, b.toIndex(center(b, x[0], -128)));
    // The upper 9 bits choose an entry, and the lower 7 lead to the next.
    Value position = center(b, x[0], -32768), seven = b.integer(wide, 7);
    Index entry = b.toIndex(arith::ShRUIOp::create(b, position, seven));
    Value fraction = arith::AndIOp::create(b, position, b.integer(wide, 127));
    Value base = resizeInteger(b, b.load(table, entry), wide);
    Value next = resizeInteger(b, b.load(table, entry + 1), wide);
    Value rise = arith::MulIOp::create(b, arith::SubIOp::create(b, next, base),
                                       fraction);
    return apply<arith::AddIOp>(
        b, {arith::ShLIOp::create(b, base, seven), rise}, wide);
  });
}

static Value importSelect(KernelBuilder &b, tosa::SelectOp op,
                          RankedTensorType type) {
  return buildElementwise(b, type, op->getOperands(), [&](ArrayRef<Value> x) {
    return arith::SelectOp::create(b, x[0], x[1], x[2]).getResult();
  });
}

Value tosa_import::importElementwise(KernelBuilder &b, Operation *op,
                                     RankedTensorType type) {
  if (Meaning meaning = getMeaning(op); meaning.onReals || meaning.onIntegers)
    return importMeaning(b, op, type, meaning, op->getNumOperands());
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](tosa::CastOp op) { return importCast(b, op, type); })
      .Case([&](tosa::ClampOp op) { return importClamp(b, op, type); })
      .Case([&](tosa::MulOp op) { return importMul(b, op, type); })
      .Case([&](tosa::NegateOp op) { return importNegate(b, op, type); })
      .Case([&](tosa::RescaleOp op) { return importRescale(b, op, type); })
      .Case([&](tosa::SelectOp op) { return importSelect(b, op, type); })
      .Case([&](tosa::TableOp op) { return importTable(b, op, type); })
      .Default(Value());
}
