//===- clove-run.cpp - Runs an MLIR file on an OpenCL device --------------===//

#include "Run.h"
#include "clove/Conversion/KernelToRuntime/EntryPoints.h"
#include "clove/Runner/Program.h"
#include "common/InputFile.h"
#include "llvm/Support/InitLLVM.h"

#include <malloc.h>

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;

static Error runFile(const RunOptions &options, Device &device,
                     OutputFiles &files) {
  auto source = std::make_unique<InputFile>(options.file, toolName);
  ModuleOp module = source->getModule();
  if (!module)
    return llvm::make_error<ReportedError>();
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
  // The compiled model has its own weights, so the source's can go.
  return runEntry(*entry, options, device, files, [&] {
    source.reset();
    malloc_trim(0);
  });
}

static Error run(int argc, char **argv) {
  RunOptions options;
  if (Error error = options.parse(argc, argv))
    return error;
  if (options.listDevices)
    return listDevices(llvm::outs());
  pinDriverThreads();
  Device device(options);

  OutputFiles files(options.file);
  if (Error error = runFile(options, device, files))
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
