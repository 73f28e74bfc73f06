//===- Pipelines.cpp - The order of Clove's passes ------------------------===//

#include "clove/Pipelines/Pipelines.h"

#include "clove/Conversion/Passes.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"
#include "clove/Transforms/Passes.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

using namespace mlir;

void clove::buildKernelPipeline(OpPassManager &passes,
                                const PipelineOptions &options) {
  // First, so that TOSA's own folders cannot change a bit of the results.
  passes.addPass(createTosaToClove());
  passes.addPass(createLimitInliningPass());
  passes.addPass(createInlinerPass({}, /*defaultPipelineBuilder=*/nullptr));
  passes.addPass(createCanonicalizerPass());
  passes.addPass(clk::createMergeEqualOpsPass());
  passes.addPass(createLinalgToClove());
  passes.addPass(createCloveToKernels());
  passes.addPass(createPlaceKernelsPass(
      {llvm::to_vector(options.hostOps), options.hostFallback}));
  // Equal sizes must be one value before indices are compared.
  passes.addPass(createCanonicalizerPass());
  passes.addPass(clk::createMergeEqualOpsPass());
  passes.addPass(options.fuse ? clk::createFuseKernelsPass()
                              : clk::createSimplifyKernelsPass());
  passes.addPass(clk::createReduceBytesPass());
  passes.addPass(clk::createFoldConstantsPass());
  passes.addPass(clk::createTabulateBytesPass());
  passes.addPass(clk::createCollapseWindowsPass());
  passes.addPass(clk::createMergeEqualKernelsPass());
  if (options.fuse)
    passes.addPass(clk::createFuseRowsPass());
  // After the taps have their final order.
  passes.addPass(clk::createPackConstantsPass());
  passes.addPass(clk::createSplitReductionsPass());
}

void clove::buildPipeline(OpPassManager &passes,
                          const PipelineOptions &options) {
  buildKernelPipeline(passes, options);
  passes.addPass(createCloveKernelsToRuntime());
  passes.addPass(createCloveRuntimeToLLVM({options.modelSymbol}));
}

namespace {
struct PipelineFlags : PassPipelineOptions<PipelineFlags> {
  ListOption<std::string> hostOps{
      *this, "host-ops",
      llvm::cl::desc("The ops that run on the host, or 'all'")};
  Option<bool> fuse{*this, "fuse",
                    llvm::cl::desc("Let neighbouring ops share a kernel"),
                    llvm::cl::init(clove::PipelineOptions().fuse)};
  Option<bool> hostFallback{
      *this, "host-fallback",
      llvm::cl::desc("Run on the host what no device can run"),
      llvm::cl::init(clove::PipelineOptions().hostFallback)};
  Option<std::string> modelSymbol{
      *this, "model-symbol",
      llvm::cl::desc("The symbol of the exported clove_model_def"),
      llvm::cl::init(clove::PipelineOptions().modelSymbol)};
};
} // namespace

void clove::registerPipeline() {
  PassPipelineRegistration<PipelineFlags>(
      "clove-pipeline",
      "Lower functions on tensors to runtime calls in the LLVM dialect",
      [](OpPassManager &passes, const PipelineFlags &flags) {
        buildPipeline(passes, {{flags.hostOps.begin(), flags.hostOps.end()},
                               flags.fuse,
                               flags.modelSymbol,
                               flags.hostFallback});
      });
}
