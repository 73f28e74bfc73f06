//===- CloveToKernel.cpp - Lowers named ops to kernels --------------------===//

#include "clove/Conversion/CloveToKernel/CloveToKernel.h"

#include "Lowerings.h"
#include "clove/Conversion/Passes.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"

namespace mlir::clove {
#define GEN_PASS_DEF_CLOVETOKERNELS
#include "clove/Conversion/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;
using namespace mlir::clove;

std::optional<std::string> clove::whyUnsupported(Operation *op) {
  std::string error;
  ScopedDiagnosticHandler handler(
      op->getContext(), [&](Diagnostic &report) { error = report.str(); });
  if (failed(verify(op)))
    return error;
  if (isa_and_nonnull<CloveDialect, clk::KernelDialect>(op->getDialect()))
    return std::nullopt;
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return isa<ShapedType>(constant.getType())
               ? whyNotTensorType(constant.getType())
               : std::nullopt;
  if (auto dim = dyn_cast<tensor::DimOp>(op))
    return whyNotTensorType(dim.getSource().getType());
  return whyNotTensorOp(op);
}

static SmallVector<Value> lowerOp(KernelBuilder &b, Operation *op) {
  bool isNamed = isa_and_nonnull<CloveDialect>(op->getDialect());
  if (Value result = isNamed ? lowerElementwiseOp(b, op) : lowerTensorOp(b, op))
    return {result};
  if (!isNamed || b.hasFailed())
    return {};
  SmallVector<Value> results = lowerStructuredOp(b, op);
  b.require(!results.empty(), "has no kernel");
  return results;
}

namespace {
struct CloveToKernels : clove::impl::CloveToKernelsBase<CloveToKernels> {
  void runOnOperation() override {
    if (failed(KernelBuilder::lowerInOrder(getOperation(), lowerOp)))
      return signalPassFailure();
    // The shapes of reshapes that are now views.
    getOperation()->walk([](tensor::FromElementsOp shape) {
      if (shape->use_empty())
        shape->erase();
    });
  }
};
} // namespace
