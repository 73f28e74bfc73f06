//===- Index.h - Arithmetic on sizes and coordinates ------------*- C++ -*-===//
//
// One formula serves a verifier, where a size is a number or unknown, and a
// lowering, where it is a number or an SSA value: operators fold what they can,
// and otherwise build `arith` ops or give an unknown.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_DIALECT_CLOVE_IR_INDEX_H
#define CLOVE_DIALECT_CLOVE_IR_INDEX_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::clove {

/// A number, an SSA value together with the builder for its users, or unknown.
template <typename Number>
class MaybeKnown {
public:
  MaybeKnown() = default;
  MaybeKnown(Number number) : number(number) {}
  /// A constant becomes its number. `builder` must outlive this object.
  MaybeKnown(ImplicitLocOpBuilder &builder, OpFoldResult source);

  std::optional<Number> getKnown() const { return number; }
  /// Whether this is known to be `other`.
  bool is(const MaybeKnown &other) const {
    return number ? number == other.number : value && value == other.value;
  }
  /// Whether this is not known to differ from `other`.
  bool mayBe(Number other) const { return !number || *number == other; }
  bool isUnknown() const { return !number && !value; }

  /// The builder of an SSA value, else null.
  ImplicitLocOpBuilder *getBuilder() const { return builder; }
  /// The SSA value, or a new constant. Not for an unknown.
  Value materialize(ImplicitLocOpBuilder &at) const;

private:
  std::optional<Number> number;
  Value value;
  ImplicitLocOpBuilder *builder = nullptr;
};

using Index = MaybeKnown<int64_t>;
using Condition = MaybeKnown<bool>;

/// Sums and products wrap: bound what goes into them with a `ShapeChecker`.
Index operator+(Index lhs, Index rhs);
Index operator-(Index lhs, Index rhs);
Index operator*(Index lhs, Index rhs);
/// Division truncates. The divisor must be positive.
Index operator/(Index lhs, Index rhs);
Index operator%(Index lhs, Index rhs);
Index min(Index lhs, Index rhs);
Index max(Index lhs, Index rhs);
Index select(Condition condition, Index ifTrue, Index ifFalse);

Condition operator==(Index lhs, Index rhs);
Condition operator!=(Index lhs, Index rhs);
Condition operator<(Index lhs, Index rhs);
Condition operator<=(Index lhs, Index rhs);
inline Condition operator>(Index lhs, Index rhs) { return rhs < lhs; }
inline Condition operator>=(Index lhs, Index rhs) { return rhs <= lhs; }
Condition operator&(Condition lhs, Condition rhs);
Condition operator|(Condition lhs, Condition rhs);

/// Sizes or coordinates, one for each dimension.
using Shape = SmallVector<Index, 6>;
using Shapes = SmallVector<Shape, 3>;

/// The shape of `type`, with `?` unknown.
Shape getStaticShape(ShapedType type);
/// The sizes for a type, with `?` for all that are not numbers.
SmallVector<int64_t> getStaticSizes(ArrayRef<Index> shape);

/// The product of the sizes of a shape that is within the limits.
Index countElements(ArrayRef<Index> shape);

Shape toShape(ImplicitLocOpBuilder &builder, ArrayRef<OpFoldResult> sizes);
SmallVector<OpFoldResult> toFoldResults(ImplicitLocOpBuilder &builder,
                                        ArrayRef<Index> shape);

} // namespace mlir::clove

#endif // CLOVE_DIALECT_CLOVE_IR_INDEX_H
