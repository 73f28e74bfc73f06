//===- Index.cpp - Arithmetic on sizes and coordinates --------------------===//

#include "clove/Dialect/Clove/IR/Index.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace mlir::clove {

template <typename Number>
MaybeKnown<Number>::MaybeKnown(ImplicitLocOpBuilder &builder,
                               OpFoldResult source) {
  if (std::optional<int64_t> constant = getConstantIntValue(source)) {
    number = static_cast<Number>(*constant);
  } else {
    value = cast<Value>(source);
    this->builder = &builder;
  }
}

template <typename Number>
Value MaybeKnown<Number>::materialize(ImplicitLocOpBuilder &at) const {
  assert(!isUnknown() && "an unknown has no value");
  if (!number)
    return value;
  if constexpr (std::is_same_v<Number, bool>)
    return arith::ConstantOp::create(at, at.getBoolAttr(*number));
  else
    return arith::ConstantIndexOp::create(at, *number);
}

template class MaybeKnown<int64_t>;
template class MaybeKnown<bool>;

/// Folds two numbers with `fold`, and otherwise builds an `OpTy`.
template <typename Result, typename OpTy, typename Operand, typename Fold,
          typename... Attributes>
static Result apply(Operand lhs, Operand rhs, Fold fold,
                    Attributes... attributes) {
  if (lhs.isUnknown() || rhs.isUnknown())
    return {};
  ImplicitLocOpBuilder *b =
      lhs.getBuilder() ? lhs.getBuilder() : rhs.getBuilder();
  if (!b)
    return fold(*lhs.getKnown(), *rhs.getKnown());
  Value left = lhs.materialize(*b);
  Value right = rhs.materialize(*b);
  return {*b, OpTy::create(*b, attributes..., left, right).getResult()};
}

Index operator+(Index lhs, Index rhs) {
  if (lhs.is(0) || rhs.is(0))
    return lhs.is(0) ? rhs : lhs;
  return apply<Index, arith::AddIOp>(lhs, rhs, std::plus<uint64_t>());
}

Index operator-(Index lhs, Index rhs) {
  if (rhs.is(0))
    return lhs;
  if (lhs.is(rhs))
    return 0;
  return apply<Index, arith::SubIOp>(lhs, rhs, std::minus<uint64_t>());
}

Index operator*(Index lhs, Index rhs) {
  if (lhs.is(0) || rhs.is(1))
    return lhs;
  if (lhs.is(1) || rhs.is(0))
    return rhs;
  return apply<Index, arith::MulIOp>(lhs, rhs, std::multiplies<uint64_t>());
}

Index operator/(Index lhs, Index rhs) {
  if (lhs.is(0) || rhs.is(1))
    return lhs;
  return apply<Index, arith::DivSIOp>(lhs, rhs, std::divides<int64_t>());
}

Index operator%(Index lhs, Index rhs) {
  if (lhs.is(0) || rhs.is(1))
    return 0;
  return apply<Index, arith::RemSIOp>(lhs, rhs, std::modulus<int64_t>());
}

Index min(Index lhs, Index rhs) {
  return apply<Index, arith::MinSIOp>(
      lhs, rhs, [](int64_t a, int64_t b) { return std::min(a, b); });
}

Index max(Index lhs, Index rhs) {
  return apply<Index, arith::MaxSIOp>(
      lhs, rhs, [](int64_t a, int64_t b) { return std::max(a, b); });
}

Index select(Condition condition, Index ifTrue, Index ifFalse) {
  if (condition.is(true) || ifTrue.is(ifFalse))
    return ifTrue;
  if (condition.is(false))
    return ifFalse;
  if (condition.isUnknown() || ifTrue.isUnknown() || ifFalse.isUnknown())
    return {};
  ImplicitLocOpBuilder &b = *condition.getBuilder();
  Value first = ifTrue.materialize(b);
  Value second = ifFalse.materialize(b);
  return {b, arith::SelectOp::create(b, condition.materialize(b), first, second)
                 .getResult()};
}

template <typename Compare>
static Condition compare(arith::CmpIPredicate predicate, Index lhs, Index rhs) {
  if (lhs.is(rhs))
    return Compare()(0, 0);
  return apply<Condition, arith::CmpIOp>(lhs, rhs, Compare(), predicate);
}

Condition operator==(Index lhs, Index rhs) {
  return compare<std::equal_to<>>(arith::CmpIPredicate::eq, lhs, rhs);
}

Condition operator!=(Index lhs, Index rhs) {
  return compare<std::not_equal_to<>>(arith::CmpIPredicate::ne, lhs, rhs);
}

Condition operator<(Index lhs, Index rhs) {
  return compare<std::less<>>(arith::CmpIPredicate::slt, lhs, rhs);
}

Condition operator<=(Index lhs, Index rhs) {
  return compare<std::less_equal<>>(arith::CmpIPredicate::sle, lhs, rhs);
}

Condition operator&(Condition lhs, Condition rhs) {
  if (lhs.is(false) || rhs.is(true))
    return lhs;
  if (lhs.is(true) || rhs.is(false))
    return rhs;
  return apply<Condition, arith::AndIOp>(lhs, rhs, std::logical_and<>());
}

Condition operator|(Condition lhs, Condition rhs) {
  if (lhs.is(true) || rhs.is(false))
    return lhs;
  if (lhs.is(false) || rhs.is(true))
    return rhs;
  return apply<Condition, arith::OrIOp>(lhs, rhs, std::logical_or<>());
}

Shape getStaticShape(ShapedType type) {
  return llvm::map_to_vector<6>(type.getShape(), [](int64_t size) {
    return ShapedType::isDynamic(size) ? Index() : Index(size);
  });
}

SmallVector<int64_t> getStaticSizes(ArrayRef<Index> shape) {
  return llvm::map_to_vector(shape, [](Index size) {
    return size.getKnown().value_or(ShapedType::kDynamic);
  });
}

Index countElements(ArrayRef<Index> shape) {
  return llvm::accumulate(shape, Index(1), std::multiplies<>());
}

Shape toShape(ImplicitLocOpBuilder &builder, ArrayRef<OpFoldResult> sizes) {
  return llvm::map_to_vector<6>(
      sizes, [&](OpFoldResult size) { return Index(builder, size); });
}

SmallVector<OpFoldResult> toFoldResults(ImplicitLocOpBuilder &builder,
                                        ArrayRef<Index> shape) {
  return llvm::map_to_vector(shape, [&](Index size) -> OpFoldResult {
    if (std::optional<int64_t> known = size.getKnown())
      return builder.getIndexAttr(*known);
    return size.materialize(builder);
  });
}

} // namespace mlir::clove
