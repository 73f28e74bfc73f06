//===- ReadModule.cpp - A module from a user's file -----------------------===//

#include "clove/Execution/Execution.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

OwningOpRef<ModuleOp> clove::readModule(StringRef path,
                                        llvm::SourceMgr &sources,
                                        MLIRContext &context) {
  std::string error;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &error);
  if (!file) {
    emitError(UnknownLoc::get(&context), error);
    return nullptr;
  }
  // Some editors start a file with a byte order mark, which MLIR refuses.
  if (StringRef text = file->getBuffer(); text.consume_front("\xEF\xBB\xBF"))
    file =
        llvm::MemoryBuffer::getMemBufferCopy(text, file->getBufferIdentifier());
  sources.AddNewSourceBuffer(std::move(file), SMLoc());
  return parseSourceFile<ModuleOp>(sources, &context);
}
