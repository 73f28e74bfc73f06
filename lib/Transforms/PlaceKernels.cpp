//===- PlaceKernels.cpp - Decides which kernels run on the host -----------===//

#include "clove/Transforms/Passes.h"

#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Target/OpenCL/TranslateToOpenCL.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::clove {
#define GEN_PASS_DEF_PLACEKERNELSPASS
#include "clove/Transforms/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// The ops that the user names
//===----------------------------------------------------------------------===//

/// Whether `name`, from `host-ops`, stands for the op called `source`.
static bool standsFor(StringRef name, StringRef source) {
  return name == "all" || name == source || name == source.split('.').second;
}

static LogicalResult placeNamedOp(Operation *root, StringRef name) {
  SetVector<StringRef> present;
  auto isNamed = [&](StringRef source) {
    present.insert(source);
    return standsFor(name, source);
  };
  bool isPresent = false;
  root->walk([&](Operation *op) {
    if (auto kernel = dyn_cast<clk::KernelOp>(op)) {
      if (llvm::none_of(kernel.getSources().getAsValueRange<StringAttr>(),
                        isNamed))
        return;
      kernel.setHost(true);
      isPresent = true;
    } else if (auto match = dyn_cast<clk::MatchKeysOp>(op)) {
      if (!standsFor(name, HashtableLookupOp::getOperationName()))
        return;
      match.setHost(true);
      isPresent = true;
    }
  });
  if (isPresent || name == "all")
    return success();

  bool isKnown = llvm::any_of(root->getContext()->getRegisteredOperations(),
                              [&](RegisteredOperationName op) {
                                return standsFor(name, op.getStringRef());
                              });
  Location nowhere = UnknownLoc::get(root->getContext());
  (isKnown ? emitWarning(nowhere) : emitError(nowhere))
      << "host-ops names the " << (isKnown ? "absent" : "unknown") << " op '"
      << name << "'; the kernels are for "
      << (present.empty() ? "no op" : llvm::join(present, ", "));
  return success(isKnown);
}

//===----------------------------------------------------------------------===//
// Kernels that no device can run
//===----------------------------------------------------------------------===//

/// Why `kernel` cannot run on a device, or nothing if it can.
static std::optional<std::string> whyNotOnDevice(clk::KernelOp kernel) {
  std::optional<std::string> reason;
  kernel.getBody()->walk([&](Operation *op) {
    // Ops of other dialects are lowered or refused later, wherever they run.
    if (!isa_and_nonnull<arith::ArithDialect, clk::KernelDialect,
                         math::MathDialect>(op->getDialect()) ||
        hasOpenCLForm(op))
      return WalkResult::advance();
    SmallVector<Type> types(op->getOperandTypes());
    llvm::append_range(types, op->getResultTypes());
    if (llvm::any_of(types, [](Type type) { return type.isF64(); }))
      reason = "it computes in f64";
    else
      reason = llvm::formatv("'{0}' on {1} has no OpenCL form", op->getName(),
                             types.back());
    return WalkResult::interrupt();
  });
  return reason;
}

static bool runsOnHost(Operation *op) {
  auto kernel = dyn_cast_if_present<clk::KernelOp>(op);
  if (op && !kernel)
    kernel = op->getParentOfType<clk::KernelOp>();
  return kernel && kernel.getHost();
}

/// Says which tensors cross between the device and `kernel`.
static void describeCopies(InFlightDiagnostic &report, clk::KernelOp kernel) {
  SetVector<Value> inputs;
  kernel.walk([&](clk::LoadOp load) {
    if (!runsOnHost(load.getTensor().getDefiningOp()))
      inputs.insert(load.getTensor());
  });
  SmallVector<std::string> copies;
  for (Value input : inputs)
    copies.push_back(llvm::formatv("{0} from the device", input.getType()));
  if (!llvm::all_of(kernel->getUsers(), runsOnHost))
    copies.push_back(llvm::formatv("{0} to the device", kernel.getType()));
  report << "; each call copies "
         << (copies.empty() ? "nothing for it" : llvm::join(copies, " and "));
}

static LogicalResult fallBackToHost(Operation *root, bool allowed) {
  SmallVector<std::pair<clk::KernelOp, std::string>> hosted;
  root->walk([&](clk::KernelOp kernel) {
    if (kernel.getHost())
      return;
    if (std::optional<std::string> reason = whyNotOnDevice(kernel)) {
      kernel.setHost(true);
      hosted.emplace_back(kernel, *reason);
    }
  });
  for (auto &[kernel, reason] : hosted) {
    InFlightDiagnostic report =
        allowed ? emitRemark(kernel.getLoc()) : emitError(kernel.getLoc());
    report << "'"
           << llvm::join(kernel.getSources().getAsValueRange<StringAttr>(),
                         ", ")
           << (allowed ? "' runs" : "' would run") << " on the host, since "
           << reason;
    describeCopies(report, kernel);
  }
  return success(allowed || hosted.empty());
}

namespace {
struct PlaceKernelsPass : clove::impl::PlaceKernelsPassBase<PlaceKernelsPass> {
  using Base::Base;

  void runOnOperation() override {
    for (const std::string &name : hostOps)
      if (failed(placeNamedOp(getOperation(), name)))
        return signalPassFailure();
    if (failed(fallBackToHost(getOperation(), hostFallback)))
      signalPassFailure();
  }
};
} // namespace
