//===- PrintOpenCL.cpp - A program, shortened for a reader ----------------===//

#include "PrintOpenCL.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir;

void clove::printKernels(StringRef program, raw_ostream &stream) {
  // All that comes before the first kernel is the same in every program.
  program = program.substr(program.find("\n#define KERNEL_NAME "));
  bool isInFile = false;
  for (StringRef line : llvm::split(program, '\n')) {
    if (line.consume_front("// begin ")) {
      stream << "#include \"" << line << "\"\n";
      isInFile = true;
    } else if (line.starts_with("// end ")) {
      isInFile = false;
    } else if (line == "#undef KERNEL_NAME") {
      stream << '\n';
    } else if (!isInFile && !line.empty() && !line.starts_with("#undef ")) {
      stream << line << '\n';
    }
  }
}
