//===- CompiledModel.cpp - A module compiled for this process -------------===//

#include "CodeGen.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace mlir::clove;
namespace orc = llvm::orc;

struct CompiledModel::State {
  std::vector<Constant> constants;
  std::unique_ptr<orc::LLJIT> jit;
  const clove_model_def *definition = nullptr;
};

CompiledModel::CompiledModel(std::unique_ptr<State> state)
    : state(std::move(state)) {}
CompiledModel::CompiledModel(CompiledModel &&) noexcept = default;
CompiledModel &CompiledModel::operator=(CompiledModel &&) noexcept = default;
CompiledModel::~CompiledModel() = default;

const clove_model_def *CompiledModel::getDefinition() const {
  return state->definition;
}

template <typename T>
static void define(orc::SymbolMap &symbols, orc::LLJIT &jit, StringRef name,
                   T *address) {
  symbols[jit.mangleAndIntern(name)] = {orc::ExecutorAddr::fromPtr(address),
                                        llvm::JITSymbolFlags::Exported};
}

/// Given by hand, since a program that exports its symbols also exports LLVM's,
/// and an OpenCL driver's own LLVM would bind to those.
static void defineRuntime(orc::SymbolMap &symbols, orc::LLJIT &jit) {
#define DEFINE(function) define(symbols, jit, #function, function)
  DEFINE(clove_plan_allocate);
  DEFINE(clove_plan_constant);
  DEFINE(clove_plan_launch);
  DEFINE(clove_plan_match_keys);
  DEFINE(clove_plan_require);
  DEFINE(clove_plan_result);
  DEFINE(clove_plan_size);
#undef DEFINE
}

/// Copies the constants that are not the model's own yet.
static void defineConstants(orc::SymbolMap &symbols, orc::LLJIT &jit,
                            MutableArrayRef<Constant> constants) {
  for (auto &[symbol, alignment, bytes] : constants) {
    if (!bytes.getDeleter() || bytes.getDataAlignment() < alignment)
      bytes = HeapAsmResourceBlob::allocateAndCopyWithAlign(bytes.getData(),
                                                            alignment);
    define(symbols, jit, symbol, bytes.getData().data());
  }
}

FailureOr<CompiledModel>
CompiledModel::compile(ModuleOp module, const PipelineOptions &options) {
  FailureOr<std::vector<Constant>> constants =
      lowerToLLVMDialect(module, options);
  if (failed(constants))
    return failure();

  static llvm::once_flag once;
  llvm::call_once(once, [] {
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
  });
  auto host = orc::JITTargetMachineBuilder::detectHost();
  if (!host)
    return report(module, host.takeError());
  auto jit = orc::LLJITBuilder()
                 .setJITTargetMachineBuilder(*host)
                 .setPlatformSetUp(orc::setUpInactivePlatform)
                 .create();
  if (!jit)
    return report(module, jit.takeError());

  auto state = std::make_unique<State>();
  state->jit = std::move(*jit);
  orc::SymbolMap symbols;
  defineRuntime(symbols, *state->jit);
  state->constants = std::move(*constants);
  defineConstants(symbols, *state->jit, state->constants);
  SmallVector<char> object;
  llvm::raw_svector_ostream stream(object);
  if (failed(emitObject(module, *host, stream)))
    return failure();

  if (llvm::Error error = state->jit->getMainJITDylib().define(
          orc::absoluteSymbols(std::move(symbols))))
    return report(module, std::move(error));
  if (llvm::Error error = state->jit->addObjectFile(
          std::make_unique<llvm::SmallVectorMemoryBuffer>(std::move(object))))
    return report(module, std::move(error));
  auto definition = state->jit->lookup(options.modelSymbol);
  if (!definition)
    return report(module, definition.takeError());
  state->definition = definition->toPtr<const clove_model_def *>();
  return CompiledModel(std::move(state));
}
