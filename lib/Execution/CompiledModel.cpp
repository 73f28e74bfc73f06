//===- CompiledModel.cpp - A module compiled for this process -------------===//

#include "CodeGen.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace mlir::clove;
namespace orc = llvm::orc;

struct CompiledModel::State {
  std::vector<AsmResourceBlob> constants;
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

/// Takes the constants out of `module`. One aligned copy of each replaces the
/// several that a trip through an object file would make.
static std::vector<AsmResourceBlob>
defineConstants(orc::SymbolMap &symbols, orc::LLJIT &jit, ModuleOp module) {
  std::vector<AsmResourceBlob> constants;
  for (auto global : module.getOps<LLVM::GlobalOp>()) {
    auto value =
        dyn_cast_if_present<DenseResourceElementsAttr>(global.getValueOrNull());
    if (!value)
      continue;
    constants.push_back(HeapAsmResourceBlob::allocateAndCopyWithAlign(
        value.getData(), global.getAlignment().value_or(1)));
    define(symbols, jit, global.getName(), constants.back().getData().data());
    global.removeValueAttr();
    global.setLinkage(LLVM::Linkage::External);
  }
  return constants;
}

FailureOr<CompiledModel>
CompiledModel::compile(ModuleOp module, const PipelineOptions &options) {
  if (failed(lowerToLLVMDialect(module, options)))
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
  state->constants = defineConstants(symbols, *state->jit, module);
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
