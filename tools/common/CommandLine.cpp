//===- CommandLine.cpp - What the command lines share ---------------------===//

#include "CommandLine.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::clove;

llvm::Expected<PipelineOptions> PipelineFlags::getOptions() const {
  if (host && !hostOps.empty())
    return makeError("--host cannot be combined with --host-ops");
  PipelineOptions options;
  options.hostOps.assign(hostOps.begin(), hostOps.end());
  if (host)
    options.hostOps = {"all"};
  options.fuse = !noFusion;
  options.hostFallback = !noHostFallback;
  return options;
}

void mlir::clove::setVersionPrinter(StringLiteral tool) {
  cl::SetVersionPrinter([tool](raw_ostream &stream) {
    stream << tool << " " CLOVE_VERSION " (MLIR " LLVM_VERSION_STRING ")\n";
  });
}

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
