//===- Source.h - Spell a launch as OpenCL C --------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_SOURCE_H
#define CLOVE_RUNTIME_SCHEDULE_SOURCE_H

#include "Launch.h"

namespace clove_rt {

/// `#define` lines.
std::string define(const std::string &name, const std::string &value);
std::string define(const std::string &name, int64_t value);
std::string define(const Options &options);

/// Joins the options, instance.cl, the hooks and the kernel file `file`.
KernelInstance writeInstance(const KernelRequest &request,
                             const Problem &problem, std::string_view file,
                             const Launch &launch);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_SOURCE_H
