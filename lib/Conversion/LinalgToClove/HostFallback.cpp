//===- HostFallback.cpp - Kernels that no device can run ------------------===//

#include "Stages.h"

#include "clove/Target/OpenCL/TranslateToOpenCL.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;

/// Why `kernel` cannot run on a device, or nothing if it can.
static std::optional<std::string> whyNotOnDevice(clk::KernelOp kernel) {
  std::optional<std::string> reason;
  kernel.getBody()->walk([&](Operation *op) {
    if (hasOpenCLForm(op))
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

LogicalResult linalg_import::placeOnHost(Operation *root, bool allowed) {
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
    report << "'" << cast<StringAttr>(kernel.getSources()[0]).getValue()
           << (allowed ? "' runs" : "' would run") << " on the host, since "
           << reason;
    describeCopies(report, kernel);
  }
  return success(allowed || hosted.empty());
}
