//===- ReadModule.cpp - A module from a user's file -----------------------===//

#include "clove/Execution/Execution.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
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

/// Says what to do about the converters' output that MLIR cannot read.
static void adviseOn(Diagnostic &error) {
  auto place = dyn_cast<FileLineColLoc>(error.getLocation());
  // Only the bytecode reader's errors have no line.
  if (place && place.getLine() == 0)
    error.attachNote()
        << "if a newer MLIR wrote this bytecode, as torch-mlir's "
           "is, save the module as text";
  else if (StringRef(error.str()).contains("`tm_tensor'"))
    error.attachNote() << "torch-mlir's scans, sorts and scatters are not "
                          "supported; see docs/importing-pytorch.md";
  else if (StringRef(error.str()).contains("!\"torch\""))
    error.attachNote() << "convert with output_type=\"linalg-on-tensors\"; see "
                          "docs/importing-pytorch.md";
}

/// Whether `file` starts with control characters, as a framework's models do.
static bool isForeignBinary(llvm::MemoryBufferRef file) {
  StringRef start = file.getBuffer().take_front(8);
  return !isBytecode(file) && llvm::any_of(start, [](unsigned char byte) {
    return byte < ' ' && !llvm::isSpace(byte);
  });
}

/// MLIR's verifier indexes with a negative dimension, which NumPy's users
/// write.
static LogicalResult screen(tensor::ConcatOp op) {
  if (IntegerAttr dim = op.getDimAttr(); dim && dim.getValue().isNegative())
    return op.emitOpError("needs a dimension that is not negative");
  return success();
}

/// MLIR's verifier divides by the product of the sizes beside a -1.
static LogicalResult screen(tosa::ReshapeOp op) {
  auto shape = op->getNumOperands() == 2
                   ? op->getOperand(1).getDefiningOp<tosa::ConstShapeOp>()
                   : nullptr;
  DenseIntElementsAttr sizes = shape ? shape.getValuesAttr() : nullptr;
  if (!sizes || !sizes.getElementType().isIndex() ||
      !llvm::is_contained(sizes.getValues<int64_t>(), -1))
    return success();
  int64_t product = 1;
  for (int64_t size : sizes.getValues<int64_t>())
    if (size >= 0 && (size == 0 || llvm::MulOverflow(product, size, product)))
      return op.emitOpError("cannot infer the size -1 beside sizes that "
                            "multiply to 0 or overflow");
  return success();
}

/// Refuses the invalid ops on which MLIR's own verifiers would crash.
static LogicalResult screen(ModuleOp module) {
  WalkResult walk = module.walk([](Operation *op) -> WalkResult {
    return llvm::TypeSwitch<Operation *, LogicalResult>(op)
        .Case<tensor::ConcatOp, tosa::ReshapeOp>(
            [](auto op) { return screen(op); })
        .Default(success());
  });
  return failure(walk.wasInterrupted());
}

LogicalResult clove::screenSource(const llvm::MemoryBuffer &source,
                                  MLIRContext &context) {
  OwningOpRef<ModuleOp> module;
  {
    ScopedDiagnosticHandler silencer(&context, [](Diagnostic &) {});
    module = parseSourceString<ModuleOp>(
        source.getBuffer(), ParserConfig(&context, /*verifyAfterParse=*/false),
        source.getBufferIdentifier());
  }
  return module ? screen(*module) : success();
}

std::unique_ptr<llvm::MemoryBuffer> clove::openSource(StringRef path,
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
  if (isForeignBinary(contents)) {
    emitError(UnknownLoc::get(&context))
        << "'" << path << "' is neither MLIR bytecode nor UTF-8 text; "
        << "docs/importing-tflite.md and docs/importing-pytorch.md say how to "
           "convert a model";
    return nullptr;
  }
  if (const char *excess = isBytecode(contents)
                               ? nullptr
                               : findExcessNesting(contents.getBuffer())) {
    llvm::SourceMgr sources;
    sources.AddNewSourceBuffer(std::move(file), SMLoc());
    auto [line, column] =
        sources.getLineAndColumn(SMLoc::getFromPointer(excess));
    emitError(FileLineColLoc::get(&context, contents.getBufferIdentifier(),
                                  line, column))
        << "brackets are nested past the limit of " << maxNesting;
    return nullptr;
  }
  return file;
}

OwningOpRef<ModuleOp> clove::readModule(StringRef path,
                                        llvm::SourceMgr &sources,
                                        MLIRContext &context) {
  std::unique_ptr<llvm::MemoryBuffer> file = openSource(path, context);
  if (!file)
    return nullptr;
  llvm::MemoryBuffer &contents = *file;
  sources.AddNewSourceBuffer(std::move(file), SMLoc());
  // Failing hands the diagnostic on to the caller's handler.
  ScopedDiagnosticHandler adviser(&context, [](Diagnostic &error) {
    adviseOn(error);
    return failure();
  });
  // Given a shared pointer, the reader leaves bytecode's resources in the file.
  std::shared_ptr<llvm::SourceMgr> borrowed(std::shared_ptr<void>(), &sources);
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(
      borrowed, ParserConfig(&context, /*verifyAfterParse=*/false));
  contents.dontNeedIfMmap();
  if (!module || failed(screen(*module)) || failed(verify(*module)))
    return nullptr;
  return module;
}
