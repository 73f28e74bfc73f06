//===- Link.h - An object file as a shared library --------------*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_COMPILE_LINK_H
#define CLOVE_TOOLS_CLOVE_COMPILE_LINK_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::clove {

/// Writes a file's contents.
using Writer = function_ref<llvm::Error(raw_ostream &)>;

/// Links `object` with the C compiler `driver`. The runtime's symbols stay
/// undefined, so that all models in a process share the application's runtime.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
linkSharedLibrary(Writer object, StringRef driver, StringRef soname);

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_COMPILE_LINK_H
