//===- Options.cpp - The command line -------------------------------------===//

#include "Options.h"

using namespace mlir;
using namespace mlir::clove;

static llvm::Error checkConflicts() {
  const std::pair<StringRef, SmallVector<StringRef>> conflicts[] = {
      {"host", {"device", "check", "tune", "print-opencl"}},
      {"all-entries", {"entry", "input", "output", "report"}},
      {"check", {"profile", "trace"}},
      {"no-cache", {"cache-dir"}}};
  auto isGiven = [](StringRef flag) {
    return cl::getRegisteredOptions().lookup(flag)->getNumOccurrences() > 0;
  };
  for (const auto &[flag, others] : conflicts)
    for (StringRef other : others)
      if (isGiven(flag) && isGiven(other))
        return makeError("--{0} cannot be combined with --{1}", flag, other);
  return llvm::Error::success();
}

llvm::Error RunOptions::parse(int argc, char **argv) {
  cl::HideUnrelatedOptions({&data, &where.category, &inspect, &cache});
  setVersionPrinter(toolName);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles a function of an MLIR file and runs it on an OpenCL device.\n\n"
      "  clove-run model.mlir --input=x.npy --output=y.npy\n"
      "  clove-run model.mlir --benchmark --profile\n");
  if (llvm::Error error = checkConflicts())
    return error;
  if (file.empty() && !listDevices)
    return makeError("no MLIR file was given; see --help");
  return where.getOptions().moveInto(pipeline);
}
