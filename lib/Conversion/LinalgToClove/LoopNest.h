//===- LoopNest.h - A linalg op as loops around a body ----------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_LINALGTOCLOVE_LOOPNEST_H
#define CLOVE_LIB_CONVERSION_LINALGTOCLOVE_LOOPNEST_H

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/IRMapping.h"

namespace mlir::clove::linalg_import {

/// The extent of each loop of `op`. Requires that the operands agree on them.
SmallVector<OpFoldResult> buildExtents(OpBuilder &builder, linalg::LinalgOp op);

/// The scalar that all elements of `tensor` equal, or null.
OpFoldResult getSplat(Value tensor);

/// The body of a linalg op at one point of its loops, built on demand.
class Iteration {
public:
  /// `covering` says that the code built runs at every point of the loops.
  Iteration(OpBuilder &builder, linalg::LinalgOp op, ValueRange point,
            bool covering)
      : builder(builder), op(op), point(point), covering(covering) {}

  /// Makes `replacement` stand for a value of the body.
  void set(Value value, Value replacement) { values.map(value, replacement); }

  /// Builds a value of the body, and what it is computed from.
  Value get(Value value);

  /// Builds the body's asserts.
  void buildEffects();

  /// Builds the element of `operand` at this point.
  Value read(OpOperand &operand);

private:
  void clone(Operation *original);
  bool covers(OpOperand &operand);

  OpBuilder &builder;
  linalg::LinalgOp op;
  SmallVector<Value> point;
  bool covering;
  IRMapping values;
};

} // namespace mlir::clove::linalg_import

#endif // CLOVE_LIB_CONVERSION_LINALGTOCLOVE_LOOPNEST_H
