//===- clove-compile.cpp - Compiles an MLIR file for an application -------===//

#include "Link.h"
#include "clove/Execution/Execution.h"
#include "common/CommandLine.h"
#include "common/InputFile.h"
#include "common/OutputFiles.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;
using llvm::Expected;
namespace path = llvm::sys::path;

namespace {

constexpr StringLiteral tool = "clove-compile";

cl::OptionCategory files("Files and names");
cl::opt<std::string> input(cl::Positional, cl::desc("<file.mlir>"),
                           cl::cat(files));
cl::opt<std::string> output("o", cl::cat(files),
                            cl::value_desc("libmodel.so|model.o"),
                            cl::desc("The shared library or object to write"));
cl::opt<std::string> header("header", cl::value_desc("model.h"), cl::cat(files),
                            cl::desc("The C header to write"));
cl::opt<std::string>
    name("name", cl::value_desc("identifier"), cl::cat(files),
         cl::desc("Starts the model's C names (default: from the output's)"));

cl::OptionCategory machine("The machine");
cl::opt<std::string>
    triple("target", cl::value_desc("triple"), cl::cat(machine),
           cl::desc("As in aarch64-linux-gnu (default: this machine)"));
cl::opt<std::string> cpu("cpu", cl::value_desc("name"), cl::cat(machine),
                         cl::desc("The processor for host ops (default: this "
                                  "one, or with --target a generic one)"));
cl::opt<std::string>
    linker("linker", cl::value_desc("program"), cl::cat(machine),
           cl::desc("The C compiler that links a shared library (default: cc, "
                    "or with --target TRIPLE-gcc)"));

PipelineFlags pipeline;

} // namespace

static Expected<bool> isSharedLibrary(StringRef file) {
  if (file.ends_with(".o"))
    return false;
  if (file.rtrim("0123456789.").ends_with(".so"))
    return true;
  return makeError("the output '{0}' must end in .so or .o", file);
}

static Expected<std::string> getModelName(bool isLibrary) {
  std::string chosen = name;
  if (name.getNumOccurrences() == 0) {
    StringRef file = path::filename(output);
    StringRef stem = file.substr(0, file.rfind(isLibrary ? ".so" : ".o"));
    if (isLibrary)
      stem.consume_front("lib");
    chosen = toIdentifier(stem);
    if (!isModelName(chosen))
      chosen.insert(0, "model_");
  }
  if (!isModelName(chosen))
    return makeError("--name must be a C identifier that starts with a letter, "
                     "and not with 'clove'; it is '{0}'",
                     chosen);
  return chosen;
}

static Error addFile(OutputFiles &outputs, StringRef file, Writer write) {
  Error contents = Error::success();
  Error added = outputs.add(file, [&](raw_ostream &stream) {
    contents = llvm::joinErrors(std::move(contents), write(stream));
  });
  return llvm::joinErrors(std::move(contents), std::move(added));
}

static Error addFile(OutputFiles &outputs, StringRef file, StringRef bytes) {
  return addFile(outputs, file, [&](raw_ostream &stream) {
    stream << bytes;
    return Error::success();
  });
}

static Error addLibrary(OutputFiles &outputs, Writer object) {
  std::string driver = linker;
  if (driver.empty())
    driver = triple.empty() ? "cc" : triple + "-gcc";
  auto library = linkSharedLibrary(object, driver, path::filename(output));
  if (!library)
    return library.takeError();
  return addFile(outputs, output, (*library)->getBuffer());
}

static Error compile() {
  if (input.empty() || output.empty())
    return makeError("needs an MLIR file and an output (-o); see --help");
  Expected<bool> isLibrary = isSharedLibrary(output);
  if (!isLibrary)
    return isLibrary.takeError();
  Expected<std::string> modelName = getModelName(*isLibrary);
  if (!modelName)
    return modelName.takeError();
  Expected<PipelineOptions> options = pipeline.getOptions();
  if (!options)
    return options.takeError();
  options->modelSymbol = getModelSymbol(*modelName);

  InputFile file(input, tool);
  ModuleOp module = file.getModule();

  SmallString<0> declarations;
  llvm::raw_svector_ostream headerStream(declarations);
  if (!module || failed(writeHeader(module, *modelName, headerStream)))
    return llvm::make_error<ReportedError>();

  auto object = [&](raw_ostream &stream) -> Error {
    if (failed(writeObject(module, *options, {triple, cpu}, stream)))
      return llvm::make_error<ReportedError>();
    return Error::success();
  };
  OutputFiles outputs(input);
  if (Error error = *isLibrary ? addLibrary(outputs, object)
                               : addFile(outputs, output, object))
    return error;
  if (!header.empty())
    if (Error error = addFile(outputs, header, declarations))
      return error;
  return outputs.commit();
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions({&files, &machine, &pipeline.category});
  setVersionPrinter(tool);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles an MLIR file into a model that Clove's runtime loads.\n\n"
      "  clove-compile model.mlir -o libmodel.so --header=model.h\n"
      "  clove-compile model.mlir -o model.o --target=aarch64-linux-gnu\n");
  return reportExitStatus(compile(), tool);
}
