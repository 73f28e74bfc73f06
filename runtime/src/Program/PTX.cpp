//===- PTX.cpp - Machine code for NVIDIA's program binaries ---------------===//

#include "Program/PTX.h"

#include "Support/Error.h"

#include <dlfcn.h>

using namespace clove_rt;

/// Whether the function `name` of NVIDIA's PTX Compiler API succeeds.
template <typename... Arguments>
static bool call(void *library, const char *name, Arguments... arguments) {
  auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name));
  return function && function(arguments...) == 0;
}

std::optional<std::string> clove_rt::assemblePTX(const std::string &ptx,
                                                 int architecture,
                                                 const char *library) {
  // Like the driver that shares it, the library is never unloaded.
  void *api = dlopen(library, RTLD_NOW | RTLD_LOCAL);
  std::string target = join({"--gpu-name=sm_", architecture}), code;
  const char *option = target.c_str();
  void *compiler = nullptr;
  if (!api ||
      !call(api, "nvPTXCompilerCreate", &compiler, ptx.size(), ptx.c_str()))
    return std::nullopt;

  size_t size = 0;
  bool isDone =
      call(api, "nvPTXCompilerCompile", compiler, 1, &option) &&
      call(api, "nvPTXCompilerGetCompiledProgramSize", compiler, &size) &&
      call(api, "nvPTXCompilerGetCompiledProgram", compiler,
           static_cast<void *>(code.assign(size, '\0').data()));
  call(api, "nvPTXCompilerDestroy", &compiler);
  return isDone ? std::optional(code) : std::nullopt;
}
