//===- KernelFiles.h - The embedded OpenCL C files --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_KERNELFILES_H
#define CLOVE_RUNTIME_SCHEDULE_KERNELFILES_H

#include <string_view>

namespace clove_rt {

/// The text of `runtime/kernels/<name>.cl`, or empty if there is none.
std::string_view getKernelFile(std::string_view name);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_KERNELFILES_H
