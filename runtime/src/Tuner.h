//===- Tuner.h - Timing schedules on the user's device ----------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_TUNER_H
#define CLOVE_RUNTIME_TUNER_H

#include "Model.h"

namespace clove_rt {

/// As clove_tune.
void tune(clove_model &model, size_t function, Arguments arguments,
          const std::function<void(const clove_tuning_progress &)> &progress);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_TUNER_H
