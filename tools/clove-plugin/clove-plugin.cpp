//===- clove-plugin.cpp - Clove inside the stock mlir-opt -----------------===//

#include "clove/InitAll.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Clove", LLVM_VERSION_STRING,
          [](DialectRegistry *registry) { clove::registerAll(*registry); }};
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Clove", LLVM_VERSION_STRING,
          clove::registerPasses};
}
