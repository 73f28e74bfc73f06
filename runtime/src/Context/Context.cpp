//===- Context.cpp - All that belongs to one open device ------------------===//

#include "Context/Context.h"

#include "Support/Error.h"
#include "Support/Text.h"

using namespace clove_rt;

static clove_context_options
checkOptions(const clove_context_options &options) {
  bool namesDevice = options.device && *options.device;
  if (namesDevice + (options.queue != nullptr) + (options.host_only != 0) > 1)
    fail(CLOVE_INVALID_ARGUMENT,
         {"only one of `device`, `queue` and `host_only` may be given"});
  return options;
}

static void applyScheduleSettings(const clove_context_options &options,
                                  DeviceTraits &traits) {
  std::string family = join({getSetting(options.schedules, "CLOVE_SCHEDULES")});
  if (family == "cpu" || family == "gpu")
    traits.prefersCPUSchedules = family == "cpu";
  else if (!family.empty())
    fail(CLOVE_INVALID_ARGUMENT,
         {"the schedules are '", family, "'; expected 'gpu' or 'cpu'"});

  std::string text =
      join({getSetting(options.schedule_options, "CLOVE_SCHEDULE_OPTIONS")});
  std::optional<Options> overrides = parseOptions(text);
  if (!overrides)
    fail(CLOVE_INVALID_ARGUMENT, {"the schedule options are '", text,
                                  "'; expected 'NAME=integer,...'"});
  traits.overrides = std::move(*overrides);
}

Context::Context(const clove_context_options &options)
    : queue(checkOptions(options)), transfer(queue), disk(options),
      programs(queue, disk, options), tuned(disk, queue.device.identity),
      faults(queue), keyTables(queue) {
  applyScheduleSettings(options, queue.device.traits);
}

Context::~Context() {
  queue.finishQuietly();
  programs.saveAll();
}

void Context::wait(std::thread::id producer) {
  queue.finish();
  faults.collect();
  programs.saveSettled();
  faults.report(std::this_thread::get_id());
  faults.report(producer);
}

void Context::reserveArena(const std::vector<int64_t> &blockBytes) {
  for (size_t i = 0; i < blockBytes.size(); ++i) {
    if (arena[i].bytes >= blockBytes[i])
      continue;
    // Queued work may still hold the old block. Without the wait, growing
    // shapes could pile up blocks faster than the device frees them.
    if (arena[i].bytes >= largeBlockBytes)
      queue.finish();
    arena[i] = {};
    arena[i] = queue.allocate(blockBytes[i]);
  }
}

const Memory &Context::getPlaceholder() {
  if (!placeholder)
    placeholder = queue.allocateFilled(4 * fastAlignment, 0);
  return placeholder;
}

const Memory &Context::getClaims() {
  constexpr int64_t bytesPerThread = 256;
  if (!claims)
    claims = queue.allocateFilled(
        bytesPerThread * queue.device.traits.claimingThreads, 0);
  return claims;
}
