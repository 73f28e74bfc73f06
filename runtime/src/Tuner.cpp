//===- Tuner.cpp - Timing schedules on the user's device ------------------===//
//
// Tuning is one call that pauses at each kernel, so every candidate runs on the
// data that the kernel really sees.
//
//===----------------------------------------------------------------------===//

#include "Tuner.h"

#include "Call.h"
#include "Schedule/Problem.h"
#include "Support/Error.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

using namespace clove_rt;

/// A candidate has to beat the default by more than the noise of timing.
static constexpr double requiredGain = 1.03;

static float loadFloat(const char *data, int64_t bytes) {
  if (bytes == 4) {
    float value;
    std::memcpy(&value, data, sizeof value);
    return value;
  }
  uint16_t bits;
  std::memcpy(&bits, data, sizeof bits);
  int exponent = bits >> 10 & 31, fraction = bits & 1023;
  float value = fraction ? NAN : INFINITY;
  if (exponent < 31)
    value = std::ldexp(static_cast<float>(fraction + (exponent ? 1024 : 0)),
                       std::max(exponent, 1) - 25);
  return bits >> 15 ? -value : value;
}

/// Whether floats differ only as much as the order of a sum or the width of a
/// vector explains. Sums may cancel, so the mean magnitude counts too.
static bool areClose(const std::string &expected, const std::string &actual,
                     const Problem &facts) {
  int64_t elementBytes = facts.resultBytes;
  double total = 0, count = 0;
  for (size_t i = 0; i < expected.size(); i += elementBytes) {
    float value = loadFloat(&expected[i], elementBytes);
    total += std::isfinite(value) ? std::fabs(value) : 0;
    ++count;
  }
  double terms = std::max(static_cast<double>(facts.getTaps()) / 64, 1.0);
  double tolerance = elementBytes == 4 ? 1e-5 * std::sqrt(terms) : 2e-3;
  for (size_t i = 0; i < expected.size(); i += elementBytes) {
    double a = loadFloat(&expected[i], elementBytes);
    double b = loadFloat(&actual[i], elementBytes);
    if (a == b || (std::isnan(a) && std::isnan(b)))
      continue;
    if (!std::isfinite(a) || !std::isfinite(b) ||
        std::fabs(a - b) > tolerance * (std::fabs(a) + total / count))
      return false;
  }
  return true;
}

namespace {
/// Tries the schedules of one kernel.
class Contest {
public:
  Contest(const Call &call, DeviceStep &step,
          const DeviceStep::Untuned &untuned)
      : frame(call.getFrame()), context(call.context), step(step),
        untuned(untuned), output(frame.views[step.buffers[0]]),
        facts(untuned.request, context.queue.device.traits) {}

  /// The fastest schedule whose results are the default's.
  Schedule
  run(clove_tuning_progress status,
      const std::function<void(const clove_tuning_progress &)> &progress);

private:
  BuiltLaunch build(const Schedule &schedule, bool isDefault);
  std::string compute(const BuiltLaunch &launch, uint8_t background);
  double time(const BuiltLaunch &launch);

  const Frame frame;
  Context &context;
  DeviceStep &step;
  const DeviceStep::Untuned &untuned;
  View output;
  const Problem facts;
};
} // namespace

BuiltLaunch Contest::build(const Schedule &schedule, bool isDefault) {
  BuiltLaunch launch;
  auto getInstance = [&](const DeviceTraits &traits) {
    return isDefault ? step.getUntuned(frame, traits).instance
                     : instantiate(untuned.request, traits, schedule);
  };
  LaunchRequest request = {getInstance, step.buffers.size(),
                           step.kernel.location, &launch};
  if (!isDefault)
    return buildTrialLaunch(context.queue.device, context.programs, request);
  buildLaunches(context.queue.device, context.programs, {request});
  return launch;
}

std::string Contest::compute(const BuiltLaunch &launch, uint8_t background) {
  context.queue.fill(output, background);
  step.enqueue(frame, launch);
  context.wait();
  std::string result(output.bytes, '\0');
  context.transfer.download(output, result.data());
  return result;
}

/// Microseconds per launch, in the best of several batches.
double Contest::time(const BuiltLaunch &launch) {
  constexpr double batchMicroseconds = 2000, maxMicroseconds = 200000;
  double best = INFINITY, total = 0;
  int launches = 1;
  for (int batch = 0; batch < 7 && total < maxMicroseconds; ++batch) {
    int64_t start = readClock();
    for (int i = 0; i < launches; ++i)
      step.enqueue(frame, launch);
    context.queue.finish();
    double elapsed = static_cast<double>(readClock() - start) / 1000;
    total += elapsed;
    best = std::min(best, elapsed / launches);
    launches =
        static_cast<int>(std::clamp(batchMicroseconds / best, 1.0, 500.0));
  }
  return best;
}

Schedule Contest::run(
    clove_tuning_progress status,
    const std::function<void(const clove_tuning_progress &)> &progress) {
  std::vector<Schedule> schedules =
      listSchedules(untuned.request, context.queue.device.traits);
  status.candidate_count = schedules.size();

  // The backgrounds differ, so an element that a candidate skips shows.
  BuiltLaunch baseline = build(schedules.front(), /*isDefault=*/true);
  std::string expected = compute(baseline, 0xa5);
  double timeToBeat = 0;
  size_t winner = 0;
  for (size_t i = 0; i < schedules.size(); ++i) {
    std::string name = formatSchedule(schedules[i]), rejection;
    status.microseconds = 0;
    try {
      BuiltLaunch launch =
          i ? build(schedules[i], /*isDefault=*/false) : baseline;
      std::string actual = compute(launch, 0x5a);
      if (actual == expected ||
          (facts.resultIsFloat && areClose(expected, actual, facts)))
        status.microseconds = time(launch);
      else
        fail(CLOVE_INTERNAL_ERROR,
             {i ? "its results differ from the default's"
                : "the default schedule's results are not repeatable"});
      if (i == 0 || status.microseconds < timeToBeat) {
        winner = i;
        status.best_microseconds = status.microseconds;
        timeToBeat = status.microseconds / (i ? 1 : requiredGain);
      }
    } catch (const Error &error) {
      if (i == 0)
        throw;
      rejection = error.what();
    }
    status.candidate = i;
    status.schedule = name.c_str();
    status.rejection = rejection.empty() ? nullptr : rejection.c_str();
    progress(status);
  }
  return schedules[winner];
}

static void
tuneSteps(Call &call,
          const std::function<void(const clove_tuning_progress &)> &progress) {
  Context &context = call.context;
  Frame frame = call.getFrame();
  const DeviceTraits &traits = context.queue.device.traits;

  // Launches that are alike are tuned once.
  std::set<std::string> keys;
  std::set<Step *> contestants;
  for (const auto &step : call.plan.steps)
    if (auto *kernel = dynamic_cast<DeviceStep *>(step.get()))
      if (keys.insert(TunedSchedules::getKey(
                          kernel->getUntuned(frame, traits).instance))
              .second)
        contestants.insert(kernel);

  clove_tuning_progress status = {};
  status.kernel_count = contestants.size();
  call.begin();
  for (const auto &step : call.plan.steps) {
    if (contestants.contains(step.get())) {
      auto &kernel = static_cast<DeviceStep &>(*step);
      DeviceStep::Untuned untuned = kernel.getUntuned(frame, traits);
      status.sources = kernel.kernel.sources;
      context.tuned.add(TunedSchedules::getKey(untuned.instance),
                        Contest(call, kernel, untuned).run(status, progress));
      ++status.kernel;
    }
    step->run(frame);
  }
  context.wait();
}

void clove_rt::tune(
    clove_model &model, size_t function, Arguments arguments,
    const std::function<void(const clove_tuning_progress &)> &progress) {
  if (!model.context->queue.device.traits.overrides.empty())
    fail(CLOVE_INVALID_ARGUMENT,
         {"nothing can be tuned while schedule options are forced"});
  size_t resultCount = model.getFunction(function).result_count;
  Call call(model, function, arguments, {nullptr, resultCount});
  tuneSteps(call, progress);
  model.forgetPlans();
}
