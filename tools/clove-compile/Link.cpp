//===- Link.cpp - An object file as a shared library ----------------------===//

#include "Link.h"

#include "clove/Support/Error.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace mlir;
namespace fs = llvm::sys::fs;

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
clove::linkSharedLibrary(Writer object, StringRef driver, StringRef soname) {
  SmallString<128> input, output;
  std::error_code code = fs::createTemporaryFile("clove", "o", input);
  llvm::FileRemover removeInput(input, !code);
  if (!code)
    code = fs::createTemporaryFile("clove", "so", output);
  llvm::FileRemover removeOutput(output, !code);
  if (code)
    return makeError("cannot make a temporary file: {0}", code.message());
  if (llvm::Error error = llvm::writeToOutput(input, object))
    return error;

  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(driver);
  if (!program)
    return makeError("there is no '{0}' to link with; name a C compiler with "
                     "--linker, or write an object file (.o)",
                     driver);

  // No shell runs, and -Xlinker does not split at commas, so a name stays text.
  std::string sonameFlag = ("-soname=" + soname).str();
  StringRef command[] = {*program, "-shared", "-Xlinker", sonameFlag,
                         "-o",     output,    input,      "-lm"};
  std::string reason;
  if (llvm::sys::ExecuteAndWait(*program, command, std::nullopt, {}, 0, 0,
                                &reason) != 0)
    return makeError("linking with '{0}' failed{1}", *program,
                     reason.empty() ? "" : ": " + reason);
  return llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(
      output, /*IsText=*/false, /*RequiresNullTerminator=*/false));
}
