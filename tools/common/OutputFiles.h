//===- OutputFiles.h - Files that appear all or not at all ------*- C++ -*-===//

#ifndef CLOVE_TOOLS_COMMON_OUTPUTFILES_H
#define CLOVE_TOOLS_COMMON_OUTPUTFILES_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

#include <vector>

namespace mlir::clove {

/// Writes files under temporary names, so that a failure leaves the files that
/// they would replace as they were.
class OutputFiles {
public:
  /// No output may replace the file `source`, if one is given.
  explicit OutputFiles(StringRef source = "") : source(source) {}
  OutputFiles(const OutputFiles &) = delete;
  OutputFiles &operator=(const OutputFiles &) = delete;
  ~OutputFiles();

  /// A pipe or a device cannot be replaced, and is written at once.
  llvm::Error add(StringRef path, function_ref<void(raw_ostream &)> write);

  /// Gives every file its name.
  llvm::Error commit();

private:
  llvm::Error stage(StringRef path, function_ref<void(raw_ostream &)> write);

  std::string source;
  std::vector<std::pair<std::string, llvm::sys::fs::TempFile>> staged;
  llvm::StringSet<> targets;
};

} // namespace mlir::clove

#endif // CLOVE_TOOLS_COMMON_OUTPUTFILES_H
