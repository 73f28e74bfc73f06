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
#include "llvm/ADT/StringSet.h"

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
  using Base::Base;

  void runOnOperation() override {
    FailureOr<llvm::StringSet<>> hosted = resolveHostOps();
    if (failed(hosted) ||
        failed(KernelBuilder::lowerInOrder(getOperation(), lowerOp)))
      return signalPassFailure();

    auto isHosted = [&](StringRef name) {
      return hosted->contains(name) || hosted->contains("all");
    };
    getOperation()->walk([&](Operation *op) {
      if (auto kernel = dyn_cast<clk::KernelOp>(op)) {
        if (llvm::any_of(kernel.getSources().getAsValueRange<StringAttr>(),
                         isHosted))
          kernel.setHost(true);
      } else if (auto match = dyn_cast<clk::MatchKeysOp>(op)) {
        if (isHosted(HashtableLookupOp::getOperationName()))
          match.setHost(true);
      } else if (isa<tensor::FromElementsOp>(op) && op->use_empty()) {
        // The shape of a reshape that is now a view.
        op->erase();
      }
    });
  }

  /// The full names of the ops in `host-ops`.
  FailureOr<llvm::StringSet<>> resolveHostOps() {
    llvm::StringSet<> names;
    for (const std::string &given : hostOps) {
      bool isFull = given == "all" || StringRef(given).contains('.');
      std::string name = isFull ? given : "clove." + given;
      if (name != "all" &&
          !RegisteredOperationName::lookup(name, &getContext()))
        return emitError(getOperation()->getLoc())
               << "host-ops names the unknown op '" << given << "'";
      names.insert(name);
    }
    return names;
  }
};
} // namespace
