//===- Program.cpp - A module's entry points, compiled --------------------===//

#include "clove/Runner/Program.h"

#include "clove/Conversion/KernelToRuntime/EntryPoints.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Expected;

Expected<func::FuncOp> mlir::clove::findEntry(ModuleOp module, StringRef name) {
  SmallVector<func::FuncOp> entries = getEntryPoints(module);
  if (name.empty() && entries.size() == 1)
    return entries.front();
  if (name.empty())
    name = "main";
  StringRef bare = name;
  bare.consume_front("@");
  SmallVector<std::string> names;
  for (func::FuncOp entry : entries) {
    if (entry.getName() == bare)
      return entry;
    names.push_back(("@" + entry.getName()).str());
  }
  if (names.empty())
    return makeError("no public function takes or returns a tensor");
  return makeError("there is no public function @{0} on tensors; --entry "
                   "takes one of {1}",
                   bare, llvm::join(names, ", "));
}

OwningOpRef<ModuleOp> mlir::clove::isolateEntry(func::FuncOp entry) {
  OwningOpRef<ModuleOp> module = entry->getParentOfType<ModuleOp>().clone();
  for (func::FuncOp function : getEntryPoints(*module))
    if (function.getName() != entry.getName())
      function.setPrivate();
  return module;
}

Expected<Program> Program::compile(func::FuncOp entry,
                                   const PipelineOptions &options) {
  FailureOr<CompiledModel> model =
      CompiledModel::compile(*isolateEntry(entry), options);
  if (failed(model))
    return llvm::make_error<ReportedError>();
  return Program(std::move(*model));
}
