//===- Expressions.cpp - Scalar ops as OpenCL C expressions ---------------===//

#include "Expressions.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::formatv;

//===----------------------------------------------------------------------===//
// Types and constants
//===----------------------------------------------------------------------===//

bool opencl::isSupportedType(Type type) {
  return type.isIndex() || type.isF32() || type.isF16() ||
         (type.isSignlessInteger() &&
          llvm::is_contained({1U, 8U, 16U, 32U, 64U},
                             type.getIntOrFloatBitWidth()));
}

StringRef opencl::spellStorageType(Type type) {
  if (type.isIndex())
    return "UINDEX_TYPE";
  static constexpr StringLiteral names[] = {"uchar", "ushort", "uint", "ulong"};
  return names[llvm::Log2_32(clk::getStorageBytes(type))];
}

static StringRef spellSignedType(Type type) {
  if (type.isIndex())
    return "INDEX_TYPE";
  return type.isInteger(1) ? "int"
                           : opencl::spellStorageType(type).drop_front();
}

StringRef opencl::spellType(Type type) {
  if (type.isF32())
    return "float";
  return type.isIndex() || type.isInteger(1) ? spellSignedType(type)
                                             : spellStorageType(type);
}

std::string opencl::spellVectorType(Type type, StringRef lanes) {
  if (lanes == "1")
    return spellType(type).str();
  return formatv("VEC({0}, {1})", spellType(type), lanes);
}

std::string opencl::spellConstant(TypedAttr value) {
  if (auto integer = dyn_cast<IntegerAttr>(value)) {
    if (value.getType().isIndex() && integer.getInt() != INT64_MIN)
      return std::to_string(integer.getInt());
    return std::to_string(integer.getValue().getZExtValue()) + "u";
  }
  APFloat real = cast<FloatAttr>(value).getValue();
  uint64_t bits = real.bitcastToAPInt().getZExtValue();
  if (value.getType().isF16())
    return formatv("{0:x}u", bits);
  if (!real.isFinite())
    return formatv("as_float({0:x}u)", bits);
  // Nine significant digits identify a float.
  return formatv("{0:e8}f", real.convertToDouble());
}

std::string opencl::spellFromWords(Type type, StringRef lanes,
                                   StringRef words) {
  if (type.isInteger(1))
    return formatv("CONVERT(int, {0}, AS(uchar, {0}, {1})) != 0", lanes, words);
  return formatv("AS({0}, {1}, {2})", spellType(type), lanes, words);
}

std::string opencl::spellToWords(Type type, StringRef lanes, StringRef value) {
  if (type.isInteger(1))
    return formatv("AS_WORDS(uchar, {0}, CONVERT(uchar, {0}, {1} & 1))", lanes,
                   value);
  return formatv("AS_WORDS({0}, {1}, {2})", spellStorageType(type), lanes,
                 value);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

std::string opencl::spellSelect(Type type, StringRef lanes, StringRef mask,
                                StringRef whenTrue, StringRef whenFalse) {
  // The lanes of a mask must be as wide as those that it chooses between.
  return formatv("CONVERT({0}, {1}, {2}) ? {3} : {4}", spellSignedType(type),
                 lanes, mask, whenTrue, whenFalse);
}

/// An op on `float`s, where {0} is the number of lanes.
static const char *getFloatFormat(StringRef name) {
  return llvm::StringSwitch<const char *>(name)
      .Case("arith.addf", "{1} + {2}")
      .Case("arith.subf", "{1} - {2}")
      .Case("arith.mulf", "{1} * {2}")
      .Case("arith.divf", "CALL(divide, {0})({1}, {2})")
      .Case("arith.negf", "-{1}")
      .Case("arith.remf", "fmod({1}, {2})")
      .Case("arith.maximumf", "CALL(maximum, {0})({1}, {2})")
      .Case("arith.minimumf", "CALL(minimum, {0})({1}, {2})")
      .Case("arith.maxnumf", "CALL(max_number, {0})({1}, {2})")
      .Case("arith.minnumf", "CALL(min_number, {0})({1}, {2})")
      .Case("math.absf", "fabs({1})")
      .Case("math.atan2", "atan2({1}, {2})")
      .Case("math.ceil", "CALL(round_up, {0})({1})")
      .Case("math.copysign", "copysign({1}, {2})")
      .Case("math.cos", "CALL(cosine, {0})({1})")
      .Case("math.erf", "CALL(error_function, {0})({1})")
      .Case("math.exp", "CALL(exponential, {0})({1})")
      .Case("math.floor", "CALL(round_down, {0})({1})")
      .Case("math.fma", "fma({1}, {2}, {3})")
      .Case("math.log", "CALL(logarithm, {0})({1})")
      .Case("math.powf", "CALL(power, {0})({1}, {2})")
      .Case("math.roundeven", "CALL(round_to_even, {0})({1})")
      .Case("math.sin", "CALL(sine, {0})({1})")
      .Case("math.tan", "CALL(tangent, {0})({1})")
      .Case("math.tanh", "CALL(hyperbolic_tangent, {0})({1})")
      .Case("math.trunc", "CALL(round_inward, {0})({1})")
      .Default(nullptr);
}

static bool mayEstimate(Operation *op) {
  return bitEnumContainsAll(
      cast<arith::ArithFastMathInterface>(op).getFastMathFlagsAttr().getValue(),
      arith::FastMathFlags::afn);
}

/// Whether OpenCL C has the `math` op `name` under the same name.
static bool isBuiltin(StringRef name) {
  return llvm::is_contained<StringRef>(
      {"acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "cosh",
       "erfc", "exp2", "expm1", "log10", "log1p", "log2", "round", "rsqrt",
       "sinh", "sqrt"},
      name);
}

namespace {
class OpSpeller {
public:
  OpSpeller(Operation *op, StringRef lanes, ArrayRef<std::string> operands)
      : op(op), type(op->getResult(0).getType()), lanes(lanes),
        operands(operands) {}

  /// Empty if the op has no spelling.
  std::string spell() {
    std::string text = spellCast();
    if (text.empty())
      text = spellChoice();
    if (text.empty())
      text = isa<FloatType>(type) ? spellFloatOp() : spellIntegerOp();
    return text;
  }

private:
  Type getType(unsigned i) const { return op->getOperand(i).getType(); }
  std::string as(StringRef to, StringRef value) const {
    return formatv("AS({0}, {1}, {2})", to, lanes, value);
  }
  std::string convert(StringRef to, StringRef value) const {
    return formatv("CONVERT({0}, {1}, {2})", to, lanes, value);
  }
  std::string call(StringRef function, StringRef arguments) const {
    return formatv("CALL({0}, {1})({2})", function, lanes, arguments);
  }
  std::string splat(StringRef to, StringRef value) const {
    return formatv("(VEC({0}, {1}))({2})", to, lanes, value);
  }

  std::string getSigned(unsigned i) const {
    if (getType(i).isInteger(1))
      return "-" + getUnsigned(i);
    return as(spellSignedType(getType(i)), operands[i]);
  }
  std::string getUnsigned(unsigned i) const {
    if (getType(i).isInteger(1))
      return formatv("({0} & 1)", operands[i]);
    return getType(i).isIndex() ? as("UINDEX_TYPE", operands[i]) : operands[i];
  }
  std::string getFloat(unsigned i) const {
    if (!getType(i).isF16())
      return operands[i];
    bool isOnlyComputedWith =
        isa<arith::ExtFOp>(op) &&
        llvm::all_of(op->getUsers(),
                     llvm::IsaPred<arith::AddFOp, arith::SubFOp, arith::MulFOp,
                                   arith::DivFOp>);
    return call(isOnlyComputedWith ? "widen_half" : "widen_half_to_compare",
                operands[i]);
  }

  /// The result, from an integer of any type.
  std::string fromInteger(StringRef value) const {
    if (type.isInteger(1))
      return formatv("({0} & 1) != 0", convert("int", value));
    return convert(opencl::spellType(type), value);
  }
  std::string fromFloat(StringRef value) const {
    if (!type.isF16())
      return value.str();
    Operation *source =
        isa<arith::TruncFOp>(op) ? op->getOperand(0).getDefiningOp() : op;
    bool isInteger = isa_and_nonnull<arith::SIToFPOp, arith::UIToFPOp>(source);
    return call(isInteger ? "narrow_integer_to_half" : "narrow_to_half", value);
  }
  std::string fromComparison(StringRef value) const {
    return convert("int", value);
  }

  std::string spellCast() const;
  std::string spellChoice() const;
  std::string spellComparison(arith::CmpIPredicate predicate) const;
  std::string spellComparison(arith::CmpFPredicate predicate) const;
  std::string spellFloatOp() const;
  std::string spellIntegerOp() const;
  std::string spellDivision() const;

  Operation *op;
  Type type;
  StringRef lanes;
  ArrayRef<std::string> operands;
};
} // namespace

std::string OpSpeller::spellCast() const {
  bool widensBytes = type.isInteger(16) && getType(0).isInteger(8);
  return TypeSwitch<Operation *, std::string>(op)
      .Case<arith::ExtSIOp, arith::IndexCastOp>([&](auto) {
        return widensBytes ? call("widen_char", operands[0])
                           : fromInteger(getSigned(0));
      })
      .Case<arith::ExtUIOp, arith::IndexCastUIOp, arith::TruncIOp>([&](auto) {
        return widensBytes ? call("widen_uchar", operands[0])
                           : fromInteger(getUnsigned(0));
      })
      .Case<arith::ExtFOp, arith::TruncFOp>(
          [&](auto) { return fromFloat(getFloat(0)); })
      .Case([&](arith::SIToFPOp) {
        return fromFloat(convert("float", getSigned(0)));
      })
      .Case([&](arith::UIToFPOp) {
        return fromFloat(convert("float", getUnsigned(0)));
      })
      .Case([&](arith::FPToSIOp) {
        return fromInteger(convert(spellSignedType(type), getFloat(0)));
      })
      .Case([&](arith::FPToUIOp) {
        return fromInteger(convert(opencl::spellType(type), getFloat(0)));
      })
      .Case([&](arith::BitcastOp) {
        return as(opencl::spellType(type), operands[0]);
      })
      .Default(std::string());
}

std::string OpSpeller::spellComparison(arith::CmpIPredicate predicate) const {
  StringRef name = stringifyEnum(predicate);
  bool isSigned = name.consume_front("s");
  name.consume_front("u");
  StringRef relation = llvm::StringSwitch<StringRef>(name)
                           .Case("eq", "==")
                           .Case("ne", "!=")
                           .Case("lt", "<")
                           .Case("le", "<=")
                           .Case("gt", ">")
                           .Case("ge", ">=");
  return fromComparison(
      formatv("{0} {1} {2}", isSigned ? getSigned(0) : getUnsigned(0), relation,
              isSigned ? getSigned(1) : getUnsigned(1))
          .str());
}

std::string OpSpeller::spellComparison(arith::CmpFPredicate predicate) const {
  // An unordered predicate holds wherever either operand is NaN, too.
  StringRef name = stringifyEnum(predicate);
  bool holdsForNaN = name == "true" || name.starts_with("u");
  if (name.size() == 3 && name != "ord" && name != "uno")
    name = name.drop_front();
  std::string format =
      llvm::StringSwitch<const char *>(name)
          .Case("eq", "({0} == {1})")
          .Case("ne", "({0} < {1}) | ({0} > {1})")
          .Case("lt", "({0} < {1})")
          .Case("le", "({0} <= {1})")
          .Case("gt", "({0} > {1})")
          .Case("ge", "({0} >= {1})")
          .Cases({"ord", "true"}, "({0} == {0}) & ({1} == {1})")
          .Default("({0} < {1}) & ({0} > {1})");
  if (holdsForNaN)
    format += " | ({0} != {0}) | ({1} != {1})";
  return fromComparison(
      formatv(format.c_str(), getFloat(0), getFloat(1)).str());
}

std::string OpSpeller::spellChoice() const {
  return TypeSwitch<Operation *, std::string>(op)
      .Case<arith::CmpIOp, arith::CmpFOp>(
          [&](auto compare) { return spellComparison(compare.getPredicate()); })
      .Case([&](clove::clk::InBoundsOp) {
        return fromComparison(
            formatv("({0} >= 0) & ({0} < {1})", operands[0], operands[1])
                .str());
      })
      .Case([&](arith::SelectOp) {
        return opencl::spellSelect(type, lanes, operands[0], operands[1],
                                   operands[2]);
      })
      .Case([&](math::IsNaNOp) { return "isnan(" + getFloat(0) + ")"; })
      .Case([&](math::IsInfOp) { return "isinf(" + getFloat(0) + ")"; })
      .Case([&](math::IsFiniteOp) { return "isfinite(" + getFloat(0) + ")"; })
      .Default(std::string());
}

std::string OpSpeller::spellFloatOp() const {
  if (type.isF16() && isa<arith::NegFOp, math::AbsFOp>(op)) {
    bool negates = isa<arith::NegFOp>(op);
    return formatv("BITWISE(ushort, {0}, {1}, {2}, {3})", lanes, operands[0],
                   negates ? "^" : "&",
                   splat("ushort", negates ? "0x8000" : "0x7fff"));
  }
  if (isa<arith::DivFOp>(op) && mayEstimate(op))
    return fromFloat(
        call("estimate_quotient", getFloat(0) + ", " + getFloat(1)));
  if (isa<math::PowFOp>(op) && mayEstimate(op))
    return fromFloat(call("estimate_power", getFloat(0) + ", " + getFloat(1)));
  if (isa<math::SqrtOp>(op) && mayEstimate(op))
    return fromFloat(call("estimate_root", getFloat(0)));
  if (isa<math::FPowIOp>(op))
    return fromFloat(
        formatv("pown({0}, {1})", getFloat(0), convert("int", getSigned(1)))
            .str());
  if (isa<math::MathDialect>(op->getDialect()) &&
      isBuiltin(op->getName().stripDialect()))
    return fromFloat(
        formatv("{0}({1})", op->getName().stripDialect(), getFloat(0)).str());

  const char *format = getFloatFormat(op->getName().getStringRef());
  if (!format)
    return "";
  SmallVector<std::string, 3> reals(3);
  for (unsigned i = 0; i < operands.size(); ++i)
    reals[i] = getFloat(i);
  return fromFloat(
      formatv(/*Validate=*/false, format, lanes, reals[0], reals[1], reals[2])
          .str());
}

std::string OpSpeller::spellDivision() const {
  // A negative index is only ever divided where it is masked off, and signed
  // division keeps it small. There the divisor may be 0 too.
  bool isSigned = type.isIndex() ||
                  !isa<arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp>(op);
  std::string lhs = isSigned ? getSigned(0) : getUnsigned(0);
  std::string rhs = isSigned ? getSigned(1) : getUnsigned(1);
  if (type.isIndex())
    rhs = formatv("({0} == 0 ? {1} : {0})", rhs, splat("INDEX_TYPE", "1"));
  StringRef held = isSigned ? spellSignedType(type) : opencl::spellType(type);
  if (isa<arith::FloorDivSIOp, arith::CeilDivSIOp, arith::CeilDivUIOp>(op)) {
    bool floors = isa<arith::FloorDivSIOp>(op);
    return fromInteger(
        formatv("{0} / {1} {2} ((({0} % {1} != {3}) & (({0} < {3}) {4} ({1} < "
                "{3}))) ? {5} : {3})",
                lhs, rhs, floors ? "-" : "+", splat(held, "0"),
                floors ? "!=" : "==", splat(held, "1"))
            .str());
  }
  bool isNarrow = type.isInteger(8) || type.isInteger(16);
  if (isNarrow) {
    held = "int";
    lhs = convert(held, lhs);
    rhs = convert(held, rhs);
  }
  if (isa<arith::RemSIOp, arith::RemUIOp>(op))
    return fromInteger(
        call(formatv("PASTE(remainder_, {0})", held).str(), lhs + ", " + rhs));
  // Compilers do better with a constant divisor.
  if (isa<arith::DivSIOp>(op) && (type.isInteger(32) || type.isInteger(64)) &&
      !matchPattern(op->getOperand(1), m_Constant()))
    return fromInteger(call(type.isInteger(32) ? "divide_int" : "divide_long",
                            lhs + ", " + rhs));
  return fromInteger(isNarrow ? call("divide_narrow", lhs + ", " + rhs)
                              : lhs + " / " + rhs);
}

std::string OpSpeller::spellIntegerOp() const {
  auto infix = [&](StringRef symbol) -> std::string {
    if (type.isInteger(1))
      return fromInteger(getUnsigned(0) + symbol.str() + getUnsigned(1));
    return operands[0] + symbol.str() + operands[1];
  };
  auto bitwise = [&](StringRef symbol) -> std::string {
    if (!type.isInteger(8) && !type.isInteger(16))
      return formatv("{0} {1} {2}", operands[0], symbol, operands[1]);
    return formatv("BITWISE({0}, {1}, {2}, {3}, {4})", opencl::spellType(type),
                   lanes, operands[0], symbol, operands[1]);
  };
  auto pick = [&](StringRef name, arith::CmpIPredicate predicate) {
    if (!type.isInteger(8) && !type.isInteger(16) && !type.isInteger(32))
      return opencl::spellSelect(type, lanes, spellComparison(predicate),
                                 operands[0], operands[1]);
    if (isa<arith::MinUIOp, arith::MaxUIOp>(op))
      return call((name + opencl::spellType(type)).str(),
                  operands[0] + ", " + operands[1]);
    return as(opencl::spellType(type),
              call((name + spellSignedType(type)).str(),
                   getSigned(0) + ", " + getSigned(1)));
  };
  return TypeSwitch<Operation *, std::string>(op)
      .Case([&](arith::AddIOp) { return infix(" + "); })
      .Case([&](arith::SubIOp) { return infix(" - "); })
      .Case([&](arith::MulIOp) {
        // Scalar `ushort`s would be multiplied as `int`s, and overflow.
        if (type.isInteger(16))
          return fromInteger(convert("uint", operands[0]) + " * " +
                             convert("uint", operands[1]));
        return infix(" * ");
      })
      .Case([&](arith::ShLIOp) { return infix(" << "); })
      .Case([&](arith::ShRUIOp) {
        return fromInteger(getUnsigned(0) + " >> " + getUnsigned(1));
      })
      .Case([&](arith::ShRSIOp) {
        return fromInteger(getSigned(0) + " >> " + getSigned(1));
      })
      .Case([&](arith::AndIOp) { return bitwise("&"); })
      .Case([&](arith::OrIOp) { return bitwise("|"); })
      .Case([&](arith::XOrIOp) { return bitwise("^"); })
      .Case([&](arith::MaxSIOp) {
        return pick("max_", arith::CmpIPredicate::sgt);
      })
      .Case([&](arith::MinSIOp) {
        return pick("min_", arith::CmpIPredicate::slt);
      })
      .Case([&](arith::MaxUIOp) {
        return pick("max_", arith::CmpIPredicate::ugt);
      })
      .Case([&](arith::MinUIOp) {
        return pick("min_", arith::CmpIPredicate::ult);
      })
      .Case<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp,
            arith::FloorDivSIOp, arith::CeilDivSIOp, arith::CeilDivUIOp>(
          [&](auto) { return spellDivision(); })
      .Case([&](math::AbsIOp) {
        // PoCL's `abs` takes narrow lanes apart.
        std::string zero = splat(spellSignedType(type), "0");
        return opencl::spellSelect(
            type, lanes, fromComparison(getSigned(0) + " < " + zero),
            fromInteger("-" + getUnsigned(0)), operands[0]);
      })
      .Case([&](math::CountLeadingZerosOp) {
        return fromInteger("clz(" + getUnsigned(0) + ")");
      })
      .Case([&](math::CtPopOp) {
        return fromInteger("popcount(" + getUnsigned(0) + ")");
      })
      .Case([&](math::IPowIOp) {
        StringRef wide = type.isInteger(64) || type.isIndex() ? "ulong"
                         : type.isInteger(32)                 ? "uint"
                                                              : "ushort";
        return fromInteger(
            call(("power_" + wide).str(), convert(wide, getSigned(0)) + ", " +
                                              convert(wide, getSigned(1))));
      })
      .Default(std::string());
}

std::optional<std::string> opencl::spellOp(Operation *op, StringRef lanes,
                                           ArrayRef<std::string> operands) {
  if (op->getNumResults() != 1 || operands.empty() ||
      !isSupportedType(op->getResult(0).getType()) ||
      !llvm::all_of(op->getOperandTypes(), isSupportedType))
    return std::nullopt;
  std::string text = OpSpeller(op, lanes, operands).spell();
  return text.empty() ? std::nullopt : std::optional(text);
}
