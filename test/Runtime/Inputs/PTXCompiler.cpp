//===- PTXCompiler.cpp - A stand-in for NVIDIA's PTX Compiler API ---------===//
//
// Its machine code is the PTX followed by the options. It refuses empty PTX.
//
//===----------------------------------------------------------------------===//

#include <string>

extern "C" {
int nvPTXCompilerCreate(std::string **compiler, size_t size, const char *ptx) {
  *compiler = new std::string(ptx, size);
  return 0;
}

int nvPTXCompilerCompile(std::string *compiler, int count,
                         const char *const *options) {
  if (compiler->empty())
    return 1;
  for (int i = 0; i < count; ++i)
    compiler->append(options[i]);
  return 0;
}

int nvPTXCompilerGetCompiledProgramSize(std::string *compiler, size_t *size) {
  *size = compiler->size();
  return 0;
}

int nvPTXCompilerGetCompiledProgram(std::string *compiler, void *code) {
  compiler->copy(static_cast<char *>(code), compiler->size());
  return 0;
}

int nvPTXCompilerDestroy(std::string **compiler) {
  delete *compiler;
  return 0;
}
}
