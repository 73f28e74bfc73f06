//===- PTXCompiler.cpp - A stand-in for NVIDIA's PTX Compiler API ---------===//
//
// Its machine code is the PTX followed by the options. It refuses empty PTX.
//
//===----------------------------------------------------------------------===//

#include <string>

/// Handles are `void *`, as the runtime calls with, since UBSan compares types.
static std::string &getText(void *compiler) {
  return *static_cast<std::string *>(compiler);
}

extern "C" {
int nvPTXCompilerCreate(void **compiler, size_t size, const char *ptx) {
  *compiler = new std::string(ptx, size);
  return 0;
}

int nvPTXCompilerCompile(void *compiler, int count, const char **options) {
  if (getText(compiler).empty())
    return 1;
  for (int i = 0; i < count; ++i)
    getText(compiler).append(options[i]);
  return 0;
}

int nvPTXCompilerGetCompiledProgramSize(void *compiler, size_t *size) {
  *size = getText(compiler).size();
  return 0;
}

int nvPTXCompilerGetCompiledProgram(void *compiler, void *code) {
  getText(compiler).copy(static_cast<char *>(code), std::string::npos);
  return 0;
}

int nvPTXCompilerDestroy(void **compiler) {
  delete &getText(*compiler);
  return 0;
}
}
