//===- WriteObject.cpp - A module compiled for any machine ----------------===//
//
// Has a file of its own, so that a program that only compiles for itself need
// not link every target.
//
//===----------------------------------------------------------------------===//

#include "CodeGen.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

using namespace mlir;
using llvm::orc::JITTargetMachineBuilder;

/// Code reaches across its data with offsets of 32 bits, signed.
static constexpr uint64_t maxConstantBytes = 2'000'000'000;
static constexpr llvm::StringLiteral constantSection = ".rodata.clove";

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

/// Defines the symbols of `constants` in a section that has no contents yet.
static void reserveSection(ModuleOp module,
                           ArrayRef<clove::Constant> constants) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << ".pushsection " << constantSection << ",\"a\",%nobits\n";
  for (const auto &[symbol, alignment, bytes] : constants)
    os << ".balign " << alignment << "\n\"" << symbol << "\": .zero "
       << bytes.getData().size() << "\n";
  os << ".popsection\n";
  module->setAttr(LLVM::LLVMDialect::getModuleLevelAsmAttrName(),
                  Builder(module).getStrArrayAttr({text}));
}

/// Writes `object`, followed by the contents of its reserved section.
static void appendSection(MutableArrayRef<char> object,
                          ArrayRef<clove::Constant> constants,
                          raw_ostream &stream) {
  using File = llvm::object::ELF64LEFile;
  File file = cantFail(File::create({object.data(), object.size()}));
  uint64_t position = object.size();
  for (const File::Elf_Shdr &section : cantFail(file.sections())) {
    if (cantFail(file.getSectionName(section)) != constantSection)
      continue;
    auto &header = const_cast<File::Elf_Shdr &>(section);
    header.sh_type = llvm::ELF::SHT_PROGBITS;
    header.sh_offset = position = llvm::alignTo(position, header.sh_addralign);
  }
  stream.write(object.data(), object.size())
      .write_zeros(position - object.size());
  for (const auto &[symbol, alignment, bytes] : constants) {
    uint64_t start = llvm::alignTo(position, alignment);
    stream.write_zeros(start - position)
        .write(bytes.getData().data(), bytes.getData().size());
    position = start + bytes.getData().size();
  }
}

LogicalResult clove::writeObject(ModuleOp module,
                                 const PipelineOptions &options,
                                 const TargetOptions &target,
                                 raw_ostream &stream) {
  static llvm::once_flag once;
  llvm::call_once(once, [] {
    llvm::InitializeAllTargetInfos();
    llvm::InitializeAllTargets();
    llvm::InitializeAllTargetMCs();
    llvm::InitializeAllAsmPrinters();
    llvm::InitializeAllAsmParsers();
  });
  llvm::Expected<JITTargetMachineBuilder> machine = describeTarget(target);
  if (!machine)
    return emitError(UnknownLoc::get(module.getContext()),
                     llvm::toString(machine.takeError()));
  FailureOr<std::vector<Constant>> constants =
      lowerToLLVMDialect(module, options);
  if (failed(constants))
    return failure();
  uint64_t total = 0;
  for (const Constant &constant : *constants)
    total += constant.bytes.getData().size();
  if (total > maxConstantBytes)
    return emitError(module.getLoc())
           << "the constants take " << total << " bytes; the limit in an "
           << "object or library is " << maxConstantBytes
           << ". Pass the largest ones as arguments";

  reserveSection(module, *constants);
  SmallVector<char, 0> object;
  llvm::raw_svector_ostream objectStream(object);
  if (failed(emitObject(module, *machine, objectStream)))
    return failure();
  appendSection(object, *constants, stream);
  return success();
}
