//===- Definitions.cpp - The symbols that plans refer to ------------------===//

#include "Definitions.h"

#include "ScalarOps.h"
#include "clove/Conversion/KernelToLoops/KernelToLoops.h"
#include "clove/Target/OpenCL/TranslateToOpenCL.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;

std::string clove::describeLocation(Location loc) {
  if (auto call = dyn_cast<CallSiteLoc>(loc))
    return describeLocation(call.getCallee()) + ", called from " +
           describeLocation(call.getCaller());
  if (auto fused = dyn_cast<FusedLoc>(loc))
    for (Location part : llvm::reverse(fused.getLocations()))
      if (part->findInstanceOf<FileLineColRange>())
        return describeLocation(part);
  if (auto file = loc->findInstanceOf<FileLineColRange>())
    return llvm::formatv("{0}:{1}:{2}", file.getFilename().getValue(),
                         file.getStartLine(), file.getStartColumn());
  if (auto name = loc->findInstanceOf<NameLoc>())
    return name.getName().str();
  return "unknown location";
}

Definitions::Definitions(ModuleOp module)
    : builder(OpBuilder::atBlockEnd(module.getBody())) {
  for (Operation &op : *module.getBody())
    if (auto name =
            op.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()))
      takenNames.insert(name);
}

StringAttr Definitions::makeName(StringRef stem) {
  StringAttr name;
  do
    name = builder.getStringAttr(stem + "_" + Twine(nextSuffixes[stem]++));
  while (takenNames.contains(name));
  return name;
}

StringAttr Definitions::defineData(Location loc, ElementsAttr value) {
  StringAttr &name = namesOfValues[value];
  if (!name) {
    name = makeName("data");
    clrt::DataOp::create(builder, loc, name, value);
  }
  return name;
}

StringAttr Definitions::defineHooks(Location loc, StringRef source) {
  StringAttr text = builder.getStringAttr(source);
  StringAttr &name = namesOfValues[text];
  if (!name) {
    name = makeName("hooks");
    clrt::HooksOp::create(builder, loc, name, text);
  }
  return name;
}

StringAttr Definitions::defineHostFunction(OwningOpRef<func::FuncOp> function) {
  legalizeScalarOps(*function);
  std::string text;
  llvm::raw_string_ostream stream(text);
  function->print(stream, OpPrintingFlags()
                              .printGenericOpForm()
                              .enableDebugInfo(false)
                              .useLocalScope());
  StringAttr &name = namesOfFunctions[text];
  if (!name) {
    name = makeName("host");
    function->setName(name);
    builder.insert(function.release());
  }
  return name;
}

FailureOr<KernelDefinition> Definitions::defineKernel(clk::KernelOp kernel) {
  KernelDefinition definition;
  SmallVector<Attribute> checks;
  auto takeOperands = [&](auto &lowered) {
    definition.tensors = std::move(lowered.tensors);
    definition.numbers = std::move(lowered.numbers);
    for (clk::CheckOp check : lowered.checks)
      checks.push_back(builder.getAttr<clrt::MessageAttr>(
          check.getMessage(), describeLocation(check.getLoc())));
  };

  StringAttr code;
  if (kernel.getHost()) {
    HostKernel host = outlineHostKernel(kernel);
    takeOperands(host);
    code = defineHostFunction(std::move(host.function));
  } else {
    FailureOr<OpenCLKernel> device = translateToOpenCL(kernel);
    if (failed(device))
      return failure();
    takeOperands(*device);
    code = defineHooks(kernel.getLoc(), device->hooks);
  }

  definition.name = makeName("kernel");
  clrt::KernelOp::create(builder, kernel.getLoc(), definition.name.getValue(),
                         code.getValue(), kernel.getSources(),
                         describeLocation(kernel.getLoc()),
                         builder.getArrayAttr(checks));
  return definition;
}
