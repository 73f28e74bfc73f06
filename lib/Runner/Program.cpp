//===- Program.cpp - A module's entry points, compiled --------------------===//

#include "clove/Runner/Program.h"

#include "clove/Runner/Array.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Expected;

char ReportedError::ID = 0;

int mlir::clove::reportExitStatus(llvm::Error error, StringRef tool) {
  if (!error)
    return 0;
  llvm::handleAllErrors(
      std::move(error), [](const ReportedError &) {},
      [&](const llvm::ErrorInfoBase &info) {
        llvm::WithColor::error(llvm::errs(), tool) << info.message() << '\n';
      });
  return 1;
}

SmallVector<func::FuncOp> mlir::clove::getEntries(ModuleOp module) {
  SmallVector<func::FuncOp> entries;
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    if (function.isPublic() && !function.isExternal())
      entries.push_back(function);
  return entries;
}

Expected<func::FuncOp> mlir::clove::findEntry(ModuleOp module, StringRef name) {
  SmallVector<func::FuncOp> entries = getEntries(module);
  if (name.empty() && entries.size() == 1)
    return entries.front();
  if (name.empty())
    name = "main";
  SmallVector<std::string> names;
  for (func::FuncOp entry : entries) {
    if (entry.getName() == name)
      return entry;
    names.push_back(("@" + entry.getName()).str());
  }
  if (names.empty())
    return makeError("there is no public function to run");
  return makeError("there is no public function @{0}; --entry takes one of {1}",
                   name, llvm::join(names, ", "));
}

OwningOpRef<ModuleOp> mlir::clove::isolateEntry(func::FuncOp entry) {
  OwningOpRef<ModuleOp> module = entry->getParentOfType<ModuleOp>().clone();
  for (func::FuncOp function : getEntries(*module))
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
  if (model->getDefinition()->function_count != 1)
    return makeError("@{0} cannot be run: it must take and return tensors",
                     entry.getName());
  return Program(std::move(*model));
}
