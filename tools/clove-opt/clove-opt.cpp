//===- clove-opt.cpp - Runs passes on an MLIR file ------------------------===//

#include "clove/Execution/Execution.h"
#include "clove/InitAll.h"
#include "common/CommandLine.h"
#include "common/OutputFiles.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

static LogicalResult run(int argc, char **argv, DialectRegistry &registry) {
  auto [inputPath, outputPath] = registerAndParseCLIOptions(
      argc, argv,
      "Runs passes on an MLIR file, as mlir-opt does.\n\n"
      "  clove-opt model.mlir --clove-pipeline\n"
      "  clove-opt model.mlir --clove-to-kernels --clove-fuse-kernels\n",
      registry);
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return MlirOptMain(argc, argv, inputPath, outputPath, registry);

  llvm::InitLLVM init(argc, argv);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);
  std::unique_ptr<llvm::MemoryBuffer> input =
      clove::openSource(inputPath, context);
  if (!input || failed(clove::screenSource(*input, context)))
    return failure();
  if (outputPath == "-")
    return MlirOptMain(llvm::outs(), std::move(input), registry, config);

  clove::OutputFiles outputs;
  LogicalResult result = success();
  llvm::Error error = outputs.add(outputPath, [&](raw_ostream &stream) {
    result = MlirOptMain(stream, std::move(input), registry, config);
  });
  if (!error && succeeded(result))
    error = outputs.commit();
  if (error)
    return emitError(UnknownLoc::get(&context), toString(std::move(error)));
  return result;
}

int main(int argc, char **argv) {
  DialectRegistry registry;
  clove::registerAll(registry);
  clove::setVersionPrinter("clove-opt");
  registerTransformsPasses();
  memref::registerResolveRankedShapeTypeResultDimsPass();
  return asMainReturnCode(run(argc, argv, registry));
}
