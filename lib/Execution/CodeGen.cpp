//===- CodeGen.cpp - The steps that JIT and AOT share ---------------------===//

#include "CodeGen.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Target/TargetMachine.h"

using namespace mlir;

LogicalResult clove::report(ModuleOp module, llvm::Error error) {
  return emitError(module.getLoc(), llvm::toString(std::move(error)));
}

static DenseSet<AsmDialectResourceHandle> findResources(ModuleOp module) {
  DenseSet<AsmDialectResourceHandle> handles;
  AttrTypeWalker walker;
  walker.addWalk([&](DenseResourceElementsAttr value) {
    handles.insert(value.getRawHandle());
  });
  module.walk([&](Operation *op) { walker.walk(op->getAttrDictionary()); });
  return handles;
}

/// Other modules may share the `original` resources, so those stay intact.
static std::vector<clove::Constant>
takeConstants(ModuleOp module,
              const DenseSet<AsmDialectResourceHandle> &original) {
  std::vector<clove::Constant> constants;
  for (auto global : module.getOps<LLVM::GlobalOp>()) {
    auto value =
        dyn_cast_if_present<DenseResourceElementsAttr>(global.getValueOrNull());
    if (!value)
      continue;
    DenseResourceElementsHandle handle = value.getRawHandle();
    AsmResourceBlob &blob = *handle.getBlob();
    constants.push_back(
        {global.getName().str(), global.getAlignment().value_or(1),
         original.contains(handle)
             ? UnmanagedAsmResourceBlob::allocateWithAlign(blob.getData(), 1)
             : std::exchange(blob, {})});
    global.removeValueAttr();
    global.setLinkage(LLVM::Linkage::External);
  }
  return constants;
}

FailureOr<std::vector<clove::Constant>>
clove::lowerToLLVMDialect(ModuleOp module, const PipelineOptions &options) {
  DenseSet<AsmDialectResourceHandle> original = findResources(module);
  PassManager passes(module->getName());
  buildPipeline(passes, options);
  if (failed(passes.run(module)))
    return failure();
  for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
    if (!isa<LLVM::GlobalOp, LLVM::LLVMFuncOp>(op))
      op.erase();
  if (!module.lookupSymbol<LLVM::GlobalOp>(options.modelSymbol))
    return emitError(module.getLoc(),
                     "no public function takes or returns a tensor");
  return takeConstants(module, original);
}

static void optimize(llvm::Module &module, llvm::TargetMachine &machine) {
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager callGraph;
  llvm::ModuleAnalysisManager modules;

  llvm::PassInstrumentationCallbacks callbacks;
  llvm::OptNoneInstrumentation skipRecorders(/*DebugLogging=*/false);
  skipRecorders.registerCallbacks(callbacks);
  llvm::PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;

  llvm::PassBuilder builder(&machine, tuning, std::nullopt, &callbacks);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(callGraph);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, callGraph, modules);
  builder.buildPerModuleDefaultPipeline(llvm::OptimizationLevel::O3)
      .run(module, modules);
}

LogicalResult clove::emitObject(ModuleOp module,
                                llvm::orc::JITTargetMachineBuilder target,
                                llvm::raw_pwrite_stream &stream) {
  llvm::LLVMContext context;
  context.setDiscardValueNames(true);
  std::unique_ptr<llvm::Module> code =
      translateModuleToLLVMIR(module, context, "clove");
  if (!code)
    return failure();

  bool hasHostKernels = llvm::any_of(*code, [](llvm::Function &function) {
    return !function.isDeclaration() && !function.hasOptNone();
  });
  target.setCodeGenOptLevel(hasHostKernels ? llvm::CodeGenOptLevel::Aggressive
                                           : llvm::CodeGenOptLevel::None);
  target.setRelocationModel(llvm::Reloc::PIC_);
  target.setCodeModel(llvm::CodeModel::Small);
  auto machine = target.createTargetMachine();
  if (!machine)
    return report(module, machine.takeError());
  code->setTargetTriple((*machine)->getTargetTriple());
  code->setDataLayout((*machine)->createDataLayout());
  if (hasHostKernels)
    optimize(*code, **machine);

  llvm::legacy::PassManager passes;
  if ((*machine)->addPassesToEmitFile(passes, stream, nullptr,
                                      llvm::CodeGenFileType::ObjectFile))
    return emitError(module.getLoc(), "the target has no object files");
  passes.run(*code);
  return success();
}
