//===- support-query.cpp - Prints the support query's answer for each op --===//

#include "clove/Conversion/CloveToKernel/CloveToKernel.h"
#include "clove/InitAll.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

int main(int argc, char **argv) {
  DialectRegistry registry;
  clove::registerAll(registry);
  MLIRContext context(registry);
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  OwningOpRef<ModuleOp> module =
      argc == 2 ? parseSourceFile<ModuleOp>(argv[1], config) : nullptr;
  if (!module)
    return 1;
  for (auto function : module->getOps<func::FuncOp>())
    for (Operation &op : function.front().without_terminator())
      llvm::outs() << op.getName() << ": "
                   << clove::whyUnsupported(&op).value_or("supported") << "\n";
  return 0;
}
