//===- ShapeRuleInterface.cpp - Verifies and infers by a shape rule -------===//

#include "clove/Dialect/Clove/IR/CloveOps.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::clove;

static Shapes getStaticShapes(TypeRange types) {
  return llvm::map_to_vector<3>(
      types, [](Type type) { return getStaticShape(cast<ShapedType>(type)); });
}

Shapes ShapeRuleOpInterface::getResultShapes(ShapeChecker &checker,
                                             ArrayRef<Shape> operands) {
  Shapes shapes = applyShapeRule(checker, operands);
  if (checker.hasFailed())
    return {};
  for (auto [shape, type] : llvm::zip_equal(shapes, (*this)->getResultTypes()))
    shape = checker.refine(shape, cast<ShapedType>(type));
  return shapes;
}

static ShapeChecker checkTypes(Operation *op) {
  ShapeChecker checker;
  cast<ShapeRuleOpInterface>(op).getResultShapes(
      checker, getStaticShapes(op->getOperandTypes()));
  return checker;
}

LogicalResult clove::detail::verifyShapes(Operation *op) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  ShapeChecker checker;
  for (Type type : types) {
    auto tensor = cast<RankedTensorType>(type);
    if (tensor.getEncoding())
      return op->emitOpError() << "cannot use the encoding of " << type;
    checker.requireWithinLimits(getStaticShape(tensor));
  }
  if (!checker.hasFailed())
    checker = checkTypes(op);
  if (checker.hasFailed())
    return op->emitOpError(checker.getError());
  return success();
}

bool clove::mayFail(Operation *op) {
  return op->hasTrait<ChecksData>() || checkTypes(op).hasUndecided();
}

LogicalResult
clove::detail::inferShapes(std::optional<Location> loc, ValueRange operands,
                           SmallVectorImpl<ShapedTypeComponents> &inferred,
                           ShapeRule rule) {
  if (!llvm::all_of(operands.getTypes(), llvm::IsaPred<RankedTensorType>))
    return emitOptionalError(loc, "operands must be ranked tensors");
  ShapeChecker checker;
  Shapes shapes = rule(checker, getStaticShapes(operands.getTypes()));
  if (checker.hasFailed())
    return emitOptionalError(loc, checker.getError());
  for (const Shape &shape : shapes)
    inferred.emplace_back(getStaticSizes(shape));
  return success();
}

LogicalResult clove::detail::reifyShapes(Operation *op, OpBuilder &builder,
                                         ReifiedRankedShapedTypeDims &shapes) {
  ImplicitLocOpBuilder b(op->getLoc(), builder);
  Shapes operands;
  for (Value operand : op->getOperands())
    operands.push_back(
        toShape(b, tensor::getMixedSizes(b, op->getLoc(), operand)));
  ShapeChecker checker;
  for (const Shape &shape :
       cast<ShapeRuleOpInterface>(op).getResultShapes(checker, operands))
    shapes.push_back(toFoldResults(b, shape));
  return failure(checker.hasFailed());
}
