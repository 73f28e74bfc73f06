//===- CloveOps.h - The clove dialect ---------------------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_CLOVE_IR_CLOVEOPS_H
#define CLOVE_DIALECT_CLOVE_IR_CLOVEOPS_H

#include "clove/Dialect/Clove/IR/ElementTypes.h"
#include "clove/Dialect/Clove/IR/ShapeRules.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace mlir::clove {

/// Whether a clove op has a check that is left for run time.
bool mayFail(Operation *op);

namespace detail {
using ShapeRule = function_ref<Shapes(ShapeChecker &, ArrayRef<Shape>)>;

LogicalResult inferShapes(std::optional<Location> loc, ValueRange operands,
                          SmallVectorImpl<ShapedTypeComponents> &inferred,
                          ShapeRule rule);
LogicalResult reifyShapes(Operation *op, OpBuilder &builder,
                          ReifiedRankedShapedTypeDims &shapes);
LogicalResult verifyShapes(Operation *op);
LogicalResult verifyMovesData(Operation *op);
LogicalResult verifyComputes(Operation *op);
} // namespace detail

// CloveBase.td describes these traits.
template <typename OpTy>
struct MovesData : OpTrait::TraitBase<OpTy, MovesData> {
  static LogicalResult verifyTrait(Operation *op) {
    return detail::verifyMovesData(op);
  }
};

template <typename OpTy>
struct Computes : OpTrait::TraitBase<OpTy, Computes> {
  static LogicalResult verifyTrait(Operation *op) {
    return detail::verifyComputes(op);
  }
};

template <typename OpTy>
struct ChecksData : OpTrait::TraitBase<OpTy, ChecksData> {};

} // namespace mlir::clove

#include "clove/Dialect/Clove/IR/CloveInterfaces.h.inc"
#include "clove/Dialect/Clove/IR/CloveOpsDialect.h.inc"

#define GET_OP_CLASSES
#include "clove/Dialect/Clove/IR/CloveOps.h.inc"

#endif // CLOVE_DIALECT_CLOVE_IR_CLOVEOPS_H
