//===- clove-run.cpp - Runs an MLIR file on an OpenCL device --------------===//

#include "Run.h"
#include "clove/InitAll.h"
#include "clove/Runner/Program.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;

static Error runModule(ModuleOp module, const RunOptions &options,
                       Device &device, OutputFiles &files) {
  if (options.allEntries && !getEntries(module).empty()) {
    for (func::FuncOp entry : getEntries(module)) {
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
  llvm::Expected<RunOptions> options = parseCommandLine(argc, argv);
  if (!options)
    return options.takeError();
  if (options->listDevices)
    return listDevices(llvm::outs());
  pinDriverThreads();
  Device device(*options);

  DialectRegistry registry;
  registerAll(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);
  OwningOpRef<ModuleOp> module = readModule(options->file, sources, context);
  if (!module)
    return llvm::make_error<ReportedError>();

  OutputFiles files;
  if (Error error = runModule(*module, *options, device, files))
    return error;
  if (options->profile)
    device.getProfile().printTable(llvm::outs());
  if (!options->trace.empty())
    if (Error error = files.add(options->trace, [&](raw_ostream &stream) {
          device.getProfile().writeTrace(stream);
        }))
      return error;
  return files.commit();
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  return reportExitStatus(run(argc, argv), "clove-run");
}
