//===- Recorder.h - Running a compiled function -----------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_RECORDER_H
#define CLOVE_RUNTIME_RECORDER_H

#include "Model.h"

namespace clove_rt {

/// The plan that `function` records for the shapes of `arguments`, which match
/// its signature.
std::unique_ptr<Plan> recordPlan(clove_model &model,
                                 const clove_function_def &function,
                                 Arguments arguments);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_RECORDER_H
