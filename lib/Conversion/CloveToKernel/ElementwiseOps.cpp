//===- ElementwiseOps.cpp - The scalar meaning of each elementwise op -----===//

#include "Lowerings.h"

#include "clove/Conversion/KernelCommon/Broadcast.h"
#include "clove/Conversion/KernelCommon/Scalars.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::clove;

namespace {
/// How an op commutes with scaling, which saves multiplications when it is
/// quantized.
enum class Scaling : uint8_t {
  None,
  /// `f(k*a, k*b) = k * f(a, b)` for positive `k`.
  Linear,
  /// Linear, and gives one of its operands, so it works on stored integers.
  Selection,
  /// Linear, and changes only the sign, so it is exact in `f16`.
  Sign,
  Product,
  Quotient,
};

struct Meaning {
  /// On `f32`. Other floats and quantized elements are converted.
  Scalar onReals = nullptr;
  /// On plain integers, if the op's record allows them.
  Scalar onIntegers = nullptr;
  Scaling scaling = Scaling::None;
};
} // namespace

static Value identity(KernelBuilder &, ArrayRef<Value> x, Type) { return x[0]; }

static Meaning getMeaning(StringRef name) {
  return llvm::StringSwitch<Meaning>(name)
      .Case("clove.abs", {apply<math::AbsFOp>, absInteger, Scaling::Sign})
      .Case("clove.add",
            {apply<arith::AddFOp>, apply<arith::AddIOp>, Scaling::Linear})
      .Case("clove.ceil", {apply<math::CeilOp>, identity})
      .Case("clove.cos", {apply<math::CosOp>})
      .Case("clove.div", {apply<arith::DivFOp>, divInteger, Scaling::Quotient})
      .Case("clove.erf", {apply<math::ErfOp>})
      .Case("clove.exp", {apply<math::ExpOp>})
      .Case("clove.floor", {apply<math::FloorOp>, identity})
      .Case("clove.log", {apply<math::LogOp>})
      .Case("clove.max", {maxElement, maxElement, Scaling::Selection})
      .Case("clove.min", {minElement, minElement, Scaling::Selection})
      .Case("clove.mul",
            {apply<arith::MulFOp>, apply<arith::MulIOp>, Scaling::Product})
      .Case("clove.neg", {apply<arith::NegFOp>, negInteger, Scaling::Sign})
      .Case("clove.pow", {apply<math::PowFOp>, powInteger})
      .Case("clove.round", {apply<math::RoundEvenOp>, identity})
      .Case("clove.rsqrt", {apply<math::RsqrtOp>})
      .Case("clove.sigmoid", {sigmoid})
      .Case("clove.sin", {apply<math::SinOp>})
      .Case("clove.sqrt", {apply<math::SqrtOp>})
      .Case("clove.sub",
            {apply<arith::SubFOp>, apply<arith::SubIOp>, Scaling::Linear})
      .Case("clove.tanh", {apply<math::TanhOp>})
      .Default({});
}

//===----------------------------------------------------------------------===//
// From a meaning to every element type
//===----------------------------------------------------------------------===//

namespace {
/// The real values that 1.0 stands for in the operands and the result.
struct Units {
  SmallVector<double, 2> operands;
  double result = 1;
};
} // namespace

static Units chooseUnits(Scaling scaling, ArrayRef<Type> from, Type to) {
  SmallVector<double, 2> scales = llvm::map_to_vector<2>(from, getScale);
  if (scaling == Scaling::Product)
    return {scales, scales[0] * scales[1]};
  if (scaling == Scaling::Quotient)
    return {scales, scales[0] / scales[1]};
  double unit = 1;
  if (scaling != Scaling::None) {
    // Steps of the result need no further scaling. But if they are far finer
    // than the operands', terms would overflow, or cancel with large errors.
    double coarsest = *llvm::max_element(scales);
    unit = coarsest > 16 * getScale(to) ? coarsest : getScale(to);
  }
  return {SmallVector<double, 2>(from.size(), unit), unit};
}

static Value compute(KernelBuilder &b, const Meaning &meaning,
                     ArrayRef<Value> x, ArrayRef<Type> from, Type to) {
  bool keepsType = llvm::all_of(from, [&](Type type) { return type == to; });
  if (to.isInteger() ||
      (meaning.scaling == Scaling::Selection && isQuantized(to) && keepsType))
    return meaning.onIntegers(b, x, to);
  if (meaning.scaling == Scaling::Sign && to.isF16())
    return meaning.onReals(b, x, to);

  Units units = chooseUnits(meaning.scaling, from, to);
  SmallVector<Value> reals;
  for (auto [stored, type, unit] : llvm::zip_equal(x, from, units.operands))
    reals.push_back(toReal(b, stored, type, unit));
  bool mayBeNaN =
      meaning.scaling == Scaling::None || meaning.scaling == Scaling::Quotient;
  Value real = meaning.onReals(b, reals, b.getF32Type());
  // A narrow result hides the last bits of a quotient or a power.
  if (Operation *op = real.getDefiningOp(); op && !to.isF32())
    llvm::TypeSwitch<Operation *>(op).Case<arith::DivFOp, math::PowFOp>(
        [](auto op) { op.setFastmath(arith::FastMathFlags::afn); });
  return fromReal(b, real, to, units.result, mayBeNaN);
}

/// Rounding keeps order, so stored bounds can be applied to a stored result.
static Value clamp(KernelBuilder &b, ClampOp op, Value x, Type from, Type to) {
  bool isHalf = to.isF16();
  x = isHalf ? toReal(b, x, from) : castElement(b, x, from, to);
  auto getBound = [&](Attribute bound) {
    TypedAttr stored = getStoredValue(bound, to);
    return isHalf ? b.real(getReal(stored)) : b.constant(stored);
  };
  if (Attribute bound = op.getMinAttr())
    x = maxElement(b, {x, getBound(bound)}, to);
  if (Attribute bound = op.getMaxAttr())
    x = minElement(b, {x, getBound(bound)}, to);
  return isHalf ? fromReal(b, x, to) : x;
}

Value clove::lowerElementwiseOp(KernelBuilder &b, Operation *op) {
  Meaning meaning = getMeaning(op->getName().getStringRef());
  if (!meaning.onReals && !isa<CastOp, ClampOp, DequantizeOp, QuantizeOp>(op))
    return {};

  Type type = op->getResult(0).getType();
  Type to = getElementTypeOrSelf(type);
  SmallVector<Type> from = llvm::map_to_vector(
      op->getOperands(), [](Value x) { return getElementTypeOrSelf(x); });
  return buildElementwise(b, type, op->getOperands(), [&](ArrayRef<Value> x) {
    if (meaning.onReals)
      return compute(b, meaning, x, from, to);
    if (auto clampOp = dyn_cast<ClampOp>(op))
      return clamp(b, clampOp, x[0], from[0], to);
    return castElement(b, x[0], from[0], to);
  });
}
