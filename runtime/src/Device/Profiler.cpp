//===- Profiler.cpp - Timing of commands and host work --------------------===//

#include "Device/Profiler.h"

#include <chrono>

using namespace clove_rt;

int64_t clove_rt::readClock() {
  using namespace std::chrono;
  return duration_cast<nanoseconds>(steady_clock::now().time_since_epoch())
      .count();
}

void Profiler::reportCommand(int64_t enqueued, const Activity &activity,
                             cl_event event) const {
  if (!callback)
    return;
  auto getTime = [&](cl_profiling_info moment) {
    return CLOVE_QUERY(cl_ulong, cl, clGetEventProfilingInfo, event, moment);
  };
  // The moment of enqueueing ties the device's clock to the host's.
  cl_ulong start = getTime(CL_PROFILING_COMMAND_START);
  cl_ulong delay = start - getTime(CL_PROFILING_COMMAND_QUEUED);
  report(activity, static_cast<int64_t>(enqueued + delay),
         static_cast<int64_t>(getTime(CL_PROFILING_COMMAND_END) - start));
}

void Profiler::report(const Activity &activity, int64_t start,
                      int64_t duration) const {
  clove_profile_record record = {activity.kind,     activity.name,
                                 activity.location, start - origin,
                                 duration,          activity.bytes};
  callback(user, &record);
}
