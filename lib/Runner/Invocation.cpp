//===- Invocation.cpp - One function on one device ------------------------===//

#include "clove/Runner/Invocation.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <array>
#include <limits>

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;
using llvm::Expected;

Error mlir::clove::toError(clove_status status) {
  if (status == CLOVE_OK)
    return Error::success();
  return makeError("{0}", clove_last_error());
}

Error Invocation::addArgument(const Array &input, Placement placement) {
  const ArrayType &type = input.getType();
  if (type.shape.size() > CLOVE_MAX_RANK)
    return makeError("rank {0} is past the limit of {1}", type.shape.size(),
                     CLOVE_MAX_RANK);
  clove_tensor &tensor = arguments.emplace_back();
  tensor.element_type = type.element;
  tensor.rank = std::ssize(type.shape);
  llvm::copy(type.shape, tensor.shape);

  MutableArrayRef<char> data = input.getData();
  if (placement == Placement::InPlace && clove_context_shares_memory(context)) {
    if (Error error = toError(clove_buffer_wrap_host(
            context, data.data(), data.size(), &tensor.buffer)))
      return error;
    // The deleter's copy of `input` keeps the elements alive.
    argumentBuffers.emplace_back(tensor.buffer, [input](clove_buffer *buffer) {
      clove_buffer_release(buffer);
    });
    return Error::success();
  }
  if (Error error =
          toError(clove_buffer_create(context, data.size(), &tensor.buffer)))
    return error;
  argumentBuffers.emplace_back(tensor.buffer, clove_buffer_release);
  return toError(
      clove_buffer_write(tensor.buffer, 0, data.data(), data.size()));
}

Expected<Invocation> Invocation::create(clove_context *context,
                                        const clove_model_def *model,
                                        const clove_function_def &function,
                                        ArrayRef<Array> inputs,
                                        Placement placement) {
  clove_model *loaded = nullptr;
  if (Error error = toError(clove_model_load(context, model, &loaded)))
    return error;
  Invocation invocation(context, loaded, &function - model->functions);
  invocation.results.resize(function.result_count);
  for (const Array &input : inputs)
    if (Error error = invocation.addArgument(input, placement))
      return error;
  return invocation;
}

Error Invocation::run(int64_t count) {
  for (int64_t call = 0; call < count; ++call) {
    clove_status status =
        clove_call(model.get(), function, arguments.data(), arguments.size(),
                   results.data(), results.size());
    if (status != CLOVE_OK)
      return toError(status);
    // The first call makes the result buffers, and the others reuse them.
    if (resultBuffers.empty())
      for (const clove_tensor &result : results)
        resultBuffers.emplace_back(result.buffer, clove_buffer_release);
  }
  return toError(clove_context_wait(context));
}

Expected<double> Invocation::benchmark() {
  constexpr double warmUpMilliseconds = 60, batchMilliseconds = 30;
  constexpr double fewestCalls = 2, mostCalls = 1000;

  // Warming up raises the device's clocks and finds the size of a batch.
  int64_t calls = 1;
  std::array<double, 5> times{};
  auto timeBatch = [&](double &millisecondsPerCall) {
    Stopwatch batch;
    Error error = run(calls);
    millisecondsPerCall = batch.getMilliseconds() / static_cast<double>(calls);
    return error;
  };
  // One batch may stall while a new program is saved, so the best one counts.
  Stopwatch warmUp;
  double best = std::numeric_limits<double>::infinity();
  for (int batch = 0;
       batch < 2 || warmUp.getMilliseconds() < warmUpMilliseconds; ++batch) {
    if (Error error = timeBatch(times[0]))
      return error;
    best = std::min(best, times[0]);
    calls = static_cast<int64_t>(
        std::clamp(batchMilliseconds / best, fewestCalls, mostCalls));
  }

  for (double &time : times)
    if (Error error = timeBatch(time))
      return error;
  llvm::sort(times);
  return 1e3 * times[times.size() / 2];
}

static void printTuningStep(void *user, const clove_tuning_progress *step) {
  raw_ostream &stream = *static_cast<raw_ostream *>(user);
  if (step->candidate == 0)
    stream << llvm::formatv("tuning kernel {0} of {1}: {2}\n", step->kernel + 1,
                            step->kernel_count, step->sources);
  stream << llvm::formatv("  {0,3}/{1} {2}: ", step->candidate + 1,
                          step->candidate_count, step->schedule);
  if (step->rejection)
    stream << "rejected: " << step->rejection << '\n';
  else
    stream << llvm::formatv("{0:f1} us (best {1:f1})\n", step->microseconds,
                            step->best_microseconds);
}

Error Invocation::tune(raw_ostream &progress) {
  return toError(clove_tune(model.get(), function, arguments.data(),
                            arguments.size(), printTuningStep, &progress));
}

Expected<Array> Invocation::takeResult(const clove_tensor &tensor,
                                       Buffer buffer) {
  ArrayType type =
      ArrayType::from({tensor.element_type, tensor.rank, tensor.shape});
  if (clove_context_shares_memory(context)) {
    void *data = nullptr;
    if (Error error =
            toError(clove_buffer_map(buffer.get(), CLOVE_MAP_READ, &data)))
      return error;
    return Array(
        type, {static_cast<char *>(data), [buffer = std::move(buffer)](char *) {
                 clove_buffer_unmap(buffer.get());
               }});
  }
  Expected<Array> array = Array::allocate(type);
  if (!array)
    return array;
  MutableArrayRef<char> data = array->getData();
  if (Error error =
          toError(clove_buffer_read(buffer.get(), 0, data.data(), data.size())))
    return error;
  return array;
}

Expected<std::vector<Array>> Invocation::takeResults() {
  std::vector<Array> arrays;
  for (auto [tensor, buffer] : llvm::zip_equal(results, resultBuffers)) {
    Expected<Array> array = takeResult(tensor, std::move(buffer));
    if (!array)
      return array.takeError();
    arrays.push_back(std::move(*array));
  }
  return arrays;
}
