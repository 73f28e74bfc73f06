//===- Pipelines.h - The order of Clove's passes ----------------*- C++ -*-===//

#ifndef CLOVE_PIPELINES_PIPELINES_H
#define CLOVE_PIPELINES_PIPELINES_H

#include <string>
#include <vector>

namespace mlir {
class OpPassManager;
} // namespace mlir

namespace mlir::clove {

struct PipelineOptions {
  /// The ops that run on the host, as in `pad`, or just `all`.
  std::vector<std::string> hostOps;
  /// Whether neighbouring ops may share a kernel.
  bool fuse = true;
  /// The symbol of the `clove_model_def` that the module exports.
  std::string modelSymbol = "clove_model";
  /// Whether an op that no device can run goes to the host, or is an error.
  bool hostFallback = true;
};

/// Adds the passes from a module's source ops to optimized `clk` kernels.
void buildKernelPipeline(OpPassManager &passes,
                         const PipelineOptions &options = {});

/// Adds the passes from a module's source ops to the LLVM dialect.
void buildPipeline(OpPassManager &passes, const PipelineOptions &options = {});

/// Makes `buildPipeline` known as `clove-pipeline`.
void registerPipeline();

} // namespace mlir::clove

#endif // CLOVE_PIPELINES_PIPELINES_H
