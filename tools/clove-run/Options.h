//===- Options.h - The command line -----------------------------*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_RUN_OPTIONS_H
#define CLOVE_TOOLS_CLOVE_RUN_OPTIONS_H

#include "clove/Pipelines/Pipelines.h"
#include "clove/Runner/Inputs.h"

#include <string>
#include <vector>

namespace mlir::clove {

/// `--help` describes each field. An empty string is a flag that was not given.
struct RunOptions {
  std::string file, entry;
  bool allEntries = false;
  InputOptions inputs;
  std::vector<std::string> outputs;
  int64_t printLimit = 0;

  bool listDevices = false;
  std::string device;
  bool host = false;
  PipelineOptions pipeline;

  bool benchmark = false, check = false, profile = false, printOpenCL = false;
  std::string report, trace;

  bool tune = false, noCache = false;
  std::string cacheDirectory;
  uint64_t cacheBytes = 0;
};

/// Exits after `--help`, `--version` or an unknown flag.
llvm::Expected<RunOptions> parseCommandLine(int argc, char **argv);

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_RUN_OPTIONS_H
