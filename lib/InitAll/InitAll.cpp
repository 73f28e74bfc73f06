//===- InitAll.cpp - Registration of everything in Clove ------------------===//

#include "clove/InitAll.h"

#include "Upstream.h"
#include "clove/Conversion/Passes.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"
#include "clove/Dialect/Runtime/IR/RuntimeOps.h"
#include "clove/Pipelines/Pipelines.h"

using namespace mlir;

void clove::registerAll(DialectRegistry &registry) {
  registerUpstreamDialects(registry);
  registry.insert<CloveDialect, clk::KernelDialect, clrt::RuntimeDialect>();
  registerPasses();
}

void clove::registerPasses() {
  // A pipeline may be registered only once.
  static llvm::once_flag once;
  llvm::call_once(once, [] {
    registerCloveConversionPasses();
    clk::registerCloveKernelPasses();
    registerPipeline();
  });
}
