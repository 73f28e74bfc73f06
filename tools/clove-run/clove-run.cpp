//===- clove-run.cpp - Runs an MLIR file on an OpenCL device --------------===//

#include "Run.h"
#include "clove/Conversion/KernelToRuntime/EntryPoints.h"
#include "clove/Runner/Program.h"
#include "common/InputFile.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;

static Error runModule(ModuleOp module, const RunOptions &options,
                       Device &device, OutputFiles &files) {
  SmallVector<func::FuncOp> entries = getEntryPoints(module);
  if (options.allEntries && !entries.empty()) {
    for (func::FuncOp entry : entries) {
      llvm::outs() << '@' << entry.getName() << '\n';
      if (Error error = runEntry(entry, options, device, files))
        return error;
    }
    return Error::success();
  }
  llvm::Expected<func::FuncOp> entry = findEntry(module, options.entry);
  if (!entry)
    return llvm::createFileError(options.file, entry.takeError());
  return runEntry(*entry, options, device, files);
}

static Error run(int argc, char **argv) {
  RunOptions options;
  if (Error error = options.parse(argc, argv))
    return error;
  if (options.listDevices)
    return listDevices(llvm::outs());
  pinDriverThreads();
  Device device(options);

  InputFile input(options.file, toolName);
  if (!input.getModule())
    return llvm::make_error<ReportedError>();

  OutputFiles files(options.file);
  if (Error error = runModule(input.getModule(), options, device, files))
    return error;
  if (options.profile)
    device.getProfile().printTable(llvm::outs());
  if (!options.trace.empty())
    if (Error error = files.add(options.trace, [&](raw_ostream &stream) {
          device.getProfile().writeTrace(stream);
        }))
      return error;
  return files.commit();
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  return reportExitStatus(run(argc, argv), toolName);
}
