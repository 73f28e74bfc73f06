//===- Sources.cpp - What a scalar value is computed from -----------------===//

#include "Sources.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::clove;

bool linalg_import::dependsOn(Value value, function_ref<bool(Value)> isSource) {
  SetVector<Value> seen;
  seen.insert(value);
  for (size_t next = 0; next < seen.size(); ++next) {
    if (isSource(seen[next]))
      return true;
    if (Operation *op = seen[next].getDefiningOp())
      op->walk([&](Operation *nested) {
        for (Value operand : nested->getOperands())
          if (!isa<ShapedType>(operand.getType()))
            seen.insert(operand);
      });
  }
  return false;
}

bool linalg_import::dependsOnData(Value value) {
  return dependsOn(value, [](Value source) {
    return isa_and_nonnull<tensor::ExtractOp, clk::LoadOp>(
        source.getDefiningOp());
  });
}
