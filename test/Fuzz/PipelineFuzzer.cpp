//===- PipelineFuzzer.cpp - Fuzzes op syntax, verifiers and passes --------===//
//
// Any text must be lowered or refused with an error, for a device and for the
// host. A pass that leaves invalid IR behind is a fault too.
//
//===----------------------------------------------------------------------===//

#include "clove/InitAll.h"
#include "clove/Pipelines/Pipelines.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <cstdlib>
#include <random>

using namespace mlir;

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

/// Words of one group can take each other's place.
static const StringLiteral groups[] = {
    ("0 1 2 3 4 7 64 ? -1 -2 65536 2147483647 2147483648 4294967296 "
     "281474976710656 9223372036854775807 -9223372036854775808"),
    "f32 f16 bf16 f64 i1 i8 ui8 u8 i16 i32 i64 index",
    "add sub mul div min max pow avg l2",
    "exp neg abs log rsqrt erf round cast quantize dequantize clamp pad",
    "constant reflect symmetric edge wrap",
    "low high window strides dilations perm",
    "nhwc nchw ndhwc ncdhw dcr crd",
    "space_to_depth depth_to_space im2col pool2d pool3d"};

/// Changes one occurrence of a word, or all of them, so that types still match.
static void swapWord(std::string &text, std::minstd_rand &dice) {
  SmallVector<StringRef> words;
  groups[dice() % 2 ? 0 : dice() % std::size(groups)].split(words, ' ');
  StringRef from = words[dice() % words.size()];
  StringRef to = words[dice() % words.size()];
  bool everywhere = dice() % 2;
  size_t at = everywhere ? 0 : dice() % (text.size() + 1);
  auto continues = [&](size_t index) {
    return index < text.size() && llvm::isAlnum(text[index]) &&
           text[index] != 'x';
  };
  for (; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    if (continues(at - 1) || continues(at + from.size()))
      continue;
    text.replace(at, from.size(), to);
    if (!everywhere)
      return;
  }
}

/// Most changes to single bytes stop at the lexer.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t most, unsigned seed) {
  std::minstd_rand dice(seed);
  const std::string original(data, data + size);
  std::string text = original;
  for (int tries = dice() % 4 ? 50 : 0; tries > 0 && text == original; --tries)
    swapWord(text, dice);
  if (text == original || text.size() > most)
    return LLVMFuzzerMutate(data, size, most);
  llvm::copy(text, data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string text(data, data + size);
  // Bytecode is MLIR's own affair, and `readModule` refuses the other.
  if (isBytecode(llvm::MemoryBufferRef(text, "")) ||
      StringRef(text).contains("dim(-"))
    return -1;
  DialectRegistry registry;
  clove::registerAll(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  bool refused = false;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    refused |= diagnostic.getSeverity() == DiagnosticSeverity::Error;
  });
  OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
  if (!module)
    return 0;

  for (bool onHost : {false, true}) {
    clove::PipelineOptions options;
    if (onHost)
      options.hostOps = {"all"};
    PassManager passes(&context);
    passes.enableVerifier(false);
    clove::buildPipeline(passes, options);
    OwningOpRef<ModuleOp> copy = module->clone();
    refused = false;
    if (failed(passes.run(*copy)) ? !refused : failed(verify(*copy)))
      std::abort();
  }
  return 0;
}
