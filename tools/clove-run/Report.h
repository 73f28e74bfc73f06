//===- Report.h - The counts and times of one run ---------------*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_RUN_REPORT_H
#define CLOVE_TOOLS_CLOVE_RUN_REPORT_H

#include "clove/runtime/runtime.h"
#include "mlir/Support/LLVM.h"

#include <optional>
#include <string>

namespace mlir::clove {

/// docs/clove-run.md says what each field means.
struct Report {
  std::string device;
  clove_statistics statistics{};
  double compileMs = 0, contextMs = 0, firstCallMs = 0, firstResultMs = 0;
  std::optional<double> microseconds;

  void print(raw_ostream &stream) const;
  void writeJSON(raw_ostream &stream) const;
};

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_RUN_REPORT_H
