//===- KernelBuilder.h - Builds the kernels that replace an op --*- C++ -*-===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_KERNELBUILDER_H
#define CLOVE_CONVERSION_KERNELCOMMON_KERNELBUILDER_H

#include "clove/Dialect/Clove/IR/ShapeRules.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace mlir::clove {

/// Builds `clk` ops in the name of one source op at a time. As a
/// `ShapeChecker`, it turns each constraint that is not decided into a
/// `clk.require`.
class KernelBuilder : public ImplicitLocOpBuilder, public ShapeChecker {
public:
  /// Builds the value at the given coordinates.
  using Body = function_ref<Value(ArrayRef<Index>)>;
  /// Returns the replacements of the op's results, or none to leave the op.
  using Lowering =
      function_ref<SmallVector<Value>(KernelBuilder &, Operation *)>;

  /// Offers each op under `root` to `lower`, producers first. Stops with an
  /// error at the first op that is known to break a constraint.
  static LogicalResult lowerInOrder(Operation *root, Lowering lower);

  /// The name of the op that is being lowered.
  StringRef getSource() const { return source; }

  /// The sizes of `tensor`: always the same values, and within the limits.
  Shape sizesOf(Value tensor);
  Shapes sizesOf(ValueRange tensors);

  /// A kernel that makes a tensor of `shape`, which is held against `type`.
  /// Like a view, it is null once a constraint is known to fail.
  Value kernel(Type type, ArrayRef<Index> shape, ArrayRef<Index> window,
               Body body);
  /// The same, with `shape` as the window.
  Value kernel(Type type, ArrayRef<Index> shape, Body body);
  /// `tensor` as a `type` of `shape`, which must have as many elements.
  Value view(Type type, ArrayRef<Index> shape, Value tensor);

  Value reduce(arith::AtomicRMWKind kind, Type type, ArrayRef<Index> taps,
               Body body, bool noWrap = false);
  /// The element of `tensor` at `at` if `mask` holds, else `fallback`.
  Value load(Value tensor, ArrayRef<Index> at, Condition mask = true,
             Value fallback = {});
  /// The same, for a load through which the kernel reads every element.
  Value loadCovering(Value tensor, ArrayRef<Index> at, Condition mask = true,
                     Value fallback = {});
  Condition inBounds(Index index, Index size);

  Value constant(TypedAttr value);
  /// An integer constant, wrapped to `type`.
  Value integer(Type type, int64_t value);
  /// An `f32` constant.
  Value real(double value);
  /// The stored form of the real number 0 in `tensor`.
  Value zeroOf(Value tensor);
  /// A size or coordinate as an integer of `type`.
  Value toInteger(Index index, Type type);
  /// An integer, read as signed, as a coordinate.
  Index toIndex(Value integer);

private:
  explicit KernelBuilder(Location loc)
      : ImplicitLocOpBuilder(loc, loc.getContext()) {}
  void defer(Condition condition, StringRef message,
             ArrayRef<Index> values) override;
  SmallVector<Value> materialize(ArrayRef<Index> indices);

  StringRef source;
  DenseMap<Value, Shape> knownSizes;
};

/// Why a kernel cannot read or write a `type`, or nothing if it can.
std::optional<std::string> whyNotTensorType(Type type);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_KERNELBUILDER_H
