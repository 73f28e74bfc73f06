//===- WriteObject.cpp - A module compiled for any machine ----------------===//
//
// Has a file of its own, so that a program that only compiles for itself need
// not link every target.
//
//===----------------------------------------------------------------------===//

#include "CodeGen.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

using namespace mlir;
using llvm::orc::JITTargetMachineBuilder;

static llvm::Expected<JITTargetMachineBuilder>
describeTarget(const clove::TargetOptions &options) {
  if (options.triple.empty() && options.cpu.empty())
    return JITTargetMachineBuilder::detectHost();

  llvm::Triple triple(llvm::Triple::normalize(
      options.triple.empty() ? llvm::sys::getProcessTriple() : options.triple));
  bool isSupported = triple.getArch() == llvm::Triple::x86_64 ||
                     triple.getArch() == llvm::Triple::aarch64;
  if (!isSupported || !triple.isOSBinFormatELF())
    return llvm::createStringError(
        "the target '" + options.triple +
        "' is not an ELF system on x86_64 or aarch64");
  std::string error;
  const llvm::Target *target =
      llvm::TargetRegistry::lookupTarget(triple, error);
  if (!target)
    return llvm::createStringError(error);
  std::unique_ptr<llvm::MCSubtargetInfo> processors(
      target->createMCSubtargetInfo(triple, "", ""));
  if (!options.cpu.empty() && !processors->isCPUStringValid(options.cpu))
    return llvm::createStringError("'" + options.cpu +
                                   "' is not a processor of " + triple.str());
  return JITTargetMachineBuilder(triple).setCPU(options.cpu);
}

LogicalResult clove::writeObject(ModuleOp module,
                                 const PipelineOptions &options,
                                 const TargetOptions &target,
                                 llvm::raw_pwrite_stream &stream) {
  static llvm::once_flag once;
  llvm::call_once(once, [] {
    llvm::InitializeAllTargetInfos();
    llvm::InitializeAllTargets();
    llvm::InitializeAllTargetMCs();
    llvm::InitializeAllAsmPrinters();
  });
  llvm::Expected<JITTargetMachineBuilder> machine = describeTarget(target);
  if (!machine)
    return emitError(UnknownLoc::get(module.getContext()),
                     llvm::toString(machine.takeError()));
  if (failed(lowerToLLVMDialect(module, options)))
    return failure();
  return emitObject(module, *machine, stream);
}
