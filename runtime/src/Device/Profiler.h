//===- Profiler.h - Timing of commands and host work ------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_PROFILER_H
#define CLOVE_RUNTIME_DEVICE_PROFILER_H

#include "Device/OpenCL.h"
#include "clove/runtime/runtime.h"

#include <vector>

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

  /// Takes the event of a command that was enqueued at `start`.
  void addCommand(int64_t start, const Activity &activity, cl_event event);

  /// Whether so many events are held that the queue should be waited for.
  bool isFull() const { return commands.size() >= 4096; }

  /// Reports and forgets all commands. The queue has been waited for.
  void reportCommands();

private:
  struct Command {
    Activity activity;
    int64_t enqueued;
    Handle<cl_event> event;
  };

  void report(const Activity &activity, int64_t start, int64_t duration) const;

  const OpenCL &cl;
  void (*callback)(void *, const clove_profile_record *);
  void *user;
  int64_t origin = readClock();
  std::vector<Command> commands;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_PROFILER_H
