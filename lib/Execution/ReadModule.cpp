//===- ReadModule.cpp - A module from a user's file -----------------------===//

#include "clove/Execution/Execution.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

/// MLIR's parser recurses into brackets, and would run out of stack.
constexpr int maxNesting = 256;

/// The first bracket of `text` that is nested too deeply, if there is one.
static const char *findExcessNesting(StringRef text) {
  int depth = 0;
  while (!text.empty()) {
    if (text.consume_front("//")) {
      text = text.substr(text.find('\n'));
    } else if (text.consume_front("\"")) {
      for (text = text.substr(text.find_first_of("\"\\"));
           text.starts_with("\\");)
        text = text.substr(text.find_first_of("\"\\", 2));
      text = text.substr(1);
    } else if (!text.consume_front("->") && !text.consume_front("<=") &&
               !text.consume_front(">=")) {
      if (StringRef("([{<").contains(text.front()) && ++depth > maxNesting)
        return text.data();
      if (StringRef(")]}>").contains(text.front()))
        --depth;
      text = text.drop_front();
    }
  }
  return nullptr;
}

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
  llvm::MemoryBufferRef contents = *file;
  sources.AddNewSourceBuffer(std::move(file), SMLoc());
  if (const char *excess = isBytecode(contents)
                               ? nullptr
                               : findExcessNesting(contents.getBuffer())) {
    auto [line, column] =
        sources.getLineAndColumn(SMLoc::getFromPointer(excess));
    emitError(FileLineColLoc::get(&context, contents.getBufferIdentifier(),
                                  line, column))
        << "brackets are nested past the limit of " << maxNesting;
    return nullptr;
  }
  return parseSourceFile<ModuleOp>(sources, &context);
}
