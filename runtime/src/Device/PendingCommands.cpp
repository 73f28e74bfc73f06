//===- PendingCommands.cpp - Commands of unknown outcome ------------------===//

#include "Device/PendingCommands.h"

#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;

static constexpr size_t minCapacity = 256;

void PendingCommands::failIfAborted() const {
  if (!abortMessage.empty())
    fail(CLOVE_DEVICE_LOST, {abortMessage});
}

void PendingCommands::makeRoom() {
  failIfAborted();
  if (commands.size() < commands.capacity())
    return;
  retire(/*haveAllEnded=*/false);
  commands.reserve(std::max(minCapacity, 2 * commands.size()));
}

bool PendingCommands::retire(const Command &command, bool hasEnded) {
  const Activity &activity = command.activity;
  auto status = CLOVE_QUERY(cl_int, cl, clGetEventInfo, command.event.get(),
                            CL_EVENT_COMMAND_EXECUTION_STATUS);
  if (status < 0)
    abortMessage =
        join({activity.location, *activity.location ? ": " : "",
              "the device aborted '", activity.name, "' with ",
              describeCode(status), "; this context can no longer be used"});
  failIfAborted();
  if (status != CL_COMPLETE && !hasEnded)
    return false;
  profiler.reportCommand(command.enqueued, activity, command.event.get());
  return true;
}

void PendingCommands::retire(bool haveAllEnded) {
  failIfAborted();
  while (retiredCount < commands.size() &&
         retire(commands[retiredCount], haveAllEnded))
    ++retiredCount;
  commands.erase(commands.begin(),
                 commands.begin() + static_cast<ptrdiff_t>(retiredCount));
  retiredCount = 0;
}

void PendingCommands::forgetActivities() noexcept {
  for (Command &command : commands) {
    command.activity.name = command.activity.kind;
    command.activity.location = "";
  }
}
