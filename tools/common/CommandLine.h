//===- CommandLine.h - What the command lines share -------------*- C++ -*-===//

#ifndef CLOVE_TOOLS_COMMON_COMMANDLINE_H
#define CLOVE_TOOLS_COMMON_COMMANDLINE_H

#include "clove/Pipelines/Pipelines.h"
#include "clove/Support/Error.h"
#include "mlir/Support/LLVM.h"
#include "llvm/Support/CommandLine.h"

namespace mlir::clove {

namespace cl = llvm::cl;

/// The flags that set `PipelineOptions`.
struct PipelineFlags {
  llvm::Expected<PipelineOptions> getOptions() const;

  cl::OptionCategory category{"Where ops run"};
  cl::opt<bool> host{"host", cl::cat(category),
                     cl::desc("Run every op on the host, without OpenCL")};
  cl::list<std::string> hostOps{"host-ops", cl::value_desc("op,..."),
                                cl::CommaSeparated, cl::cat(category),
                                cl::desc("Run only these ops on the host")};
  cl::opt<bool> noHostFallback{
      "no-host-fallback", cl::cat(category),
      cl::desc(
          "Refuse an op that no device can run, rather than use the host")};
  cl::opt<bool> noFusion{"no-fusion", cl::cat(category),
                         cl::desc("Give each op a kernel of its own")};
};

/// Makes `--version` print Clove's.
void setVersionPrinter(StringLiteral tool);

/// Prints `error`, unless it was reported, and returns the status to exit with.
int reportExitStatus(llvm::Error error, StringRef tool);

} // namespace mlir::clove

#endif // CLOVE_TOOLS_COMMON_COMMANDLINE_H
