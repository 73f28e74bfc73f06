//===- PendingCommands.h - Commands of unknown outcome ----------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_PENDINGCOMMANDS_H
#define CLOVE_RUNTIME_DEVICE_PENDINGCOMMANDS_H

#include "Device/Profiler.h"

#include <vector>

namespace clove_rt {

/// Keeps the event of each command until it has ended. A driver may abort a
/// command and say so nowhere else: `clFinish` need not fail.
class PendingCommands {
public:
  PendingCommands(const OpenCL &cl, const Profiler &profiler)
      : cl(cl), profiler(profiler) {}

  /// Comes before each command, so that `add` cannot fail. Never waits.
  void makeRoom();

  /// Takes the event of a command that was enqueued at `start`.
  void add(int64_t start, const Activity &activity, cl_event event) {
    commands.push_back({activity, start, own(event, cl.clReleaseEvent)});
  }

  /// Hands the commands that have ended to the profiler. Once one was aborted,
  /// this and `makeRoom` always fail: it may have been computing a constant or
  /// a table that later calls rely on, and OpenCL gives up the context too.
  void retire(bool haveAllEnded);

  /// Drops the activities' strings, whose model may be about to be unloaded.
  void forgetActivities() noexcept;

private:
  struct Command {
    Activity activity;
    int64_t enqueued;
    Handle<cl_event> event;
  };

  /// Returns false if `command` has to be kept.
  bool retire(const Command &command, bool hasEnded);
  void failIfAborted() const;

  const OpenCL &cl;
  const Profiler &profiler;
  /// The first `retiredCount` are done with.
  std::vector<Command> commands;
  size_t retiredCount = 0;
  std::string abortMessage;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_PENDINGCOMMANDS_H
