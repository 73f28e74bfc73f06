//===- KernelFiles.cpp - The embedded OpenCL C files ----------------------===//

#include "KernelFiles.h"

#include <initializer_list>
#include <utility>

std::string_view clove_rt::getKernelFile(std::string_view name) {
  using File = std::pair<const char *, const char *>;
  for (const auto &[fileName, text] : std::initializer_list<File>{
#include "KernelFiles.inc"
       })
    if (name == fileName)
      return text;
  return {};
}
