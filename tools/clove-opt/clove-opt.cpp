//===- clove-opt.cpp - Runs passes on an MLIR file ------------------------===//

#include "clove/Execution/Execution.h"
#include "clove/InitAll.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/ToolOutputFile.h"

using namespace mlir;

static LogicalResult run(int argc, char **argv, DialectRegistry &registry) {
  auto [inputPath, outputPath] =
      registerAndParseCLIOptions(argc, argv, "Clove's pass driver\n", registry);
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return MlirOptMain(argc, argv, inputPath, outputPath, registry);

  llvm::InitLLVM init(argc, argv);
  MLIRContext context(MLIRContext::Threading::DISABLED);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);
  std::unique_ptr<llvm::MemoryBuffer> input =
      clove::openSource(inputPath, context);
  if (!input)
    return failure();
  std::string error;
  std::unique_ptr<llvm::ToolOutputFile> output =
      openOutputFile(outputPath, &error);
  if (!output)
    return emitError(UnknownLoc::get(&context), error);
  if (failed(MlirOptMain(output->os(), std::move(input), registry, config)))
    return failure();
  output->keep();
  return success();
}

int main(int argc, char **argv) {
  DialectRegistry registry;
  clove::registerAll(registry);
  registerTransformsPasses();
  memref::registerResolveRankedShapeTypeResultDimsPass();
  return asMainReturnCode(run(argc, argv, registry));
}
