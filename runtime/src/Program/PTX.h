//===- PTX.h - Machine code for NVIDIA's program binaries -------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_PTX_H
#define CLOVE_RUNTIME_PROGRAM_PTX_H

#include <optional>
#include <string>

namespace clove_rt {

/// NVIDIA's program binaries are PTX, which its driver takes about 12 ms a
/// kernel to assemble, but it also accepts machine code. This makes that code
/// with the driver's own assembler, or nothing if it cannot. CUDA's linker is
/// no substitute: its relocatable code takes more registers.
std::optional<std::string>
assemblePTX(const std::string &ptx, int architecture,
            const char *library = "libnvidia-ptxjitcompiler.so.1");

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_PTX_H
