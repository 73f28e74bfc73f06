//===- Variances.cpp - Variances in f32 rather than f64 -------------------===//
//
// Subtracting the mean first is what keeps a variance accurate, so it needs no
// more than `f32`. Other `f64` tensors may be the user's wish, and stay.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::clove;

static bool isBlank(Value tensor) {
  if (auto fill = tensor.getDefiningOp<linalg::FillOp>())
    tensor = fill.output();
  return tensor.getDefiningOp<tensor::EmptyOp>();
}

/// The inputs of `tensor` if it is an `OpTy` of them and of scalars.
template <typename OpTy>
static ValueRange matchStep(Value tensor) {
  auto op = tensor.getDefiningOp<linalg::GenericOp>();
  if (!op || op.getNumResults() != 1 || !isBlank(op.getOutputs()[0]) ||
      !op.getBody()->getTerminator()->getOperand(0).getDefiningOp<OpTy>())
    return {};
  for (Operation &nested : op.getBody()->without_terminator())
    if (!isa<OpTy, arith::SIToFPOp>(nested))
      return {};
  return op.getInputs();
}

/// `x`, if `tensor` is a sum over `x` divided by a scalar.
static Value matchMean(Value tensor) {
  ValueRange sum = matchStep<arith::DivFOp>(tensor);
  ValueRange terms =
      sum.size() == 1 ? matchStep<arith::AddFOp>(sum[0]) : ValueRange();
  return terms.size() == 1 ? terms[0] : Value();
}

/// The widened `x`, if `tensor` is `mean((x - mean(x))^2)`.
static Value matchVariance(Value tensor) {
  Value squares = matchMean(tensor);
  ValueRange factors =
      squares ? matchStep<arith::MulFOp>(squares) : ValueRange();
  if (factors.empty() || !llvm::all_equal(factors))
    return {};
  ValueRange terms = matchStep<arith::SubFOp>(factors[0]);
  if (terms.size() != 2 || matchMean(terms[1]) != terms[0] ||
      matchStep<arith::ExtFOp>(terms[0]).size() != 1)
    return {};
  return terms[0];
}

static Type narrowType(Type type) {
  if (!getElementTypeOrSelf(type).isF64())
    return type;
  Type f32 = Float32Type::get(type.getContext());
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? tensor.clone(f32) : f32;
}

/// Builds `value` again with `f32` for `f64`.
static Value narrow(OpBuilder &builder, Value value, IRMapping &narrowed);

static Value cloneNarrowed(OpBuilder &builder, Operation *op,
                           IRMapping &narrowed) {
  for (Value operand : op->getOperands())
    narrow(builder, operand, narrowed);
  visitUsedValuesDefinedAbove(op->getRegions(), [&](OpOperand *use) {
    narrow(builder, use->get(), narrowed);
  });
  Operation *copy = builder.clone(*op, narrowed);
  copy->walk([](Operation *nested) {
    for (Value result : nested->getResults())
      result.setType(narrowType(result.getType()));
    for (Region &region : nested->getRegions())
      for (Value argument : region.getArguments())
        argument.setType(narrowType(argument.getType()));
    if (isa<arith::ExtFOp, arith::TruncFOp>(nested) &&
        nested->getOperandTypes() == nested->getResultTypes()) {
      nested->replaceAllUsesWith(nested->getOperands());
      nested->erase();
    }
  });
  // Without its copies, the mean is the one that a layer norm computes anyway.
  auto generic = dyn_cast<linalg::GenericOp>(copy);
  if (generic && linalg::isaCopyOpInterface(generic) &&
      generic.getInputs()[0].getType() == generic.getType(0))
    return generic.getInputs()[0];
  return copy->getResult(0);
}

static Value narrow(OpBuilder &builder, Value value, IRMapping &narrowed) {
  Type type = narrowType(value.getType());
  if (type == value.getType() || narrowed.contains(value))
    return narrowed.lookupOrDefault(value);
  Operation *op = value.getDefiningOp();
  Value result;
  if (isa<TensorType>(type) ||
      isa_and_nonnull<arith::SubFOp, arith::MulFOp>(op))
    result = cloneNarrowed(builder, op, narrowed);
  else
    result = builder.createOrFold<arith::TruncFOp>(value.getLoc(), type, value);
  narrowed.map(value, result);
  return result;
}

void linalg_import::narrowVariances(Operation *root) {
  root->walk([](linalg::GenericOp op) {
    if (op.getNumResults() != 1)
      return;
    ValueRange wide = matchStep<arith::TruncFOp>(op.getResult(0));
    if (wide.size() != 1 || !getElementTypeOrSelf(wide[0]).isF64() ||
        !matchVariance(wide[0]))
      return;
    OpBuilder builder(op);
    IRMapping narrowed;
    op.getResult(0).replaceAllUsesWith(cloneNarrowed(builder, op, narrowed));
    op.erase();
  });
}
