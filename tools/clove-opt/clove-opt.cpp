//===- clove-opt.cpp - Runs passes on an MLIR file ------------------------===//

#include "clove/InitAll.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::clove::registerAll(registry);
  mlir::registerTransformsPasses();
  mlir::memref::registerResolveRankedShapeTypeResultDimsPass();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "Clove's pass driver\n", registry));
}
