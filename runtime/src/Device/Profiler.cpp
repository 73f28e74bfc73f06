//===- Profiler.cpp - Timing of commands and host work --------------------===//

#include "Device/Profiler.h"

#include <chrono>
#include <utility>

using namespace clove_rt;

int64_t clove_rt::readClock() {
  using namespace std::chrono;
  return duration_cast<nanoseconds>(steady_clock::now().time_since_epoch())
      .count();
}

void Profiler::addCommand(int64_t start, const Activity &activity,
                          cl_event event) {
  commands.push_back({activity, start, own(event, cl.clReleaseEvent)});
}

void Profiler::reportCommands() {
  for (const Command &command : std::exchange(commands, {})) {
    auto getTime = [&](cl_profiling_info moment) {
      return CLOVE_QUERY(cl_ulong, cl, clGetEventProfilingInfo,
                         command.event.get(), moment);
    };
    // The moment of enqueueing ties the device's clock to the host's.
    cl_ulong start = getTime(CL_PROFILING_COMMAND_START);
    cl_ulong delay = start - getTime(CL_PROFILING_COMMAND_QUEUED);
    report(command.activity, static_cast<int64_t>(command.enqueued + delay),
           static_cast<int64_t>(getTime(CL_PROFILING_COMMAND_END) - start));
  }
}

void Profiler::report(const Activity &activity, int64_t start,
                      int64_t duration) const {
  clove_profile_record record = {activity.kind,     activity.name,
                                 activity.location, start - origin,
                                 duration,          activity.bytes};
  callback(user, &record);
}
