//===- Profiler.h - Timing of commands and host work ------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_PROFILER_H
#define CLOVE_RUNTIME_DEVICE_PROFILER_H

#include "Device/OpenCL.h"
#include "clove/runtime/runtime.h"

namespace clove_rt {

/// Nanoseconds on a steady clock.
int64_t readClock();

/// The descriptive part of a clove_profile_record. The strings must outlive the
/// queue's next wait.
struct Activity {
  const char *kind;
  const char *name;
  const char *location = "";
  int64_t bytes = 0;
};

class Profiler {
public:
  Profiler(const OpenCL &cl, const clove_context_options &options)
      : cl(cl), callback(options.on_profile), user(options.user) {}

  bool isEnabled() const { return callback; }

  /// The clock, which is read only while profiling.
  int64_t now() const { return callback ? readClock() : 0; }

  /// Reports work that the host began at `start` and has just finished.
  void reportSince(int64_t start, const Activity &activity) const {
    if (callback)
      report(activity, start, readClock() - start);
  }

  /// Reports a command that was enqueued at `enqueued` and has ended.
  void reportCommand(int64_t enqueued, const Activity &activity,
                     cl_event event) const;

private:
  void report(const Activity &activity, int64_t start, int64_t duration) const;

  const OpenCL &cl;
  void (*callback)(void *, const clove_profile_record *);
  void *user;
  int64_t origin = readClock();
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_PROFILER_H
