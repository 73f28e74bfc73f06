//===- Error.h - Errors of the runner and the tools -------------*- C++ -*-===//

#ifndef CLOVE_SUPPORT_ERROR_H
#define CLOVE_SUPPORT_ERROR_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::clove {

/// An error whose message is formatted by `llvm::formatv`.
template <typename... Values>
llvm::Error makeError(const char *format, Values &&...values) {
  return llvm::createStringError(
      llvm::formatv(format, std::forward<Values>(values)...).str());
}

/// A failure whose diagnostics were already emitted on the MLIR context.
class ReportedError : public llvm::ErrorInfo<ReportedError> {
public:
  static inline char ID = 0;
  void log(llvm::raw_ostream &stream) const override { stream << "see above"; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

} // namespace mlir::clove

#endif // CLOVE_SUPPORT_ERROR_H
