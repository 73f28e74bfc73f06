//===- Invocation.h - One function on one device ----------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_INVOCATION_H
#define CLOVE_RUNNER_INVOCATION_H

#include "clove/Runner/Array.h"
#include "clove/runtime/runtime.h"

#include <chrono>
#include <vector>

namespace mlir::clove {

using OwnedContext =
    std::unique_ptr<clove_context, decltype(&clove_context_release)>;

/// The runtime's latest message, unless `status` is `CLOVE_OK`.
llvm::Error toError(clove_status status);

class Stopwatch {
public:
  double getMilliseconds() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start)
        .count();
  }

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start = Clock::now();
};

/// A function whose arguments and results are on a device.
class Invocation {
public:
  enum class Placement : uint8_t {
    /// Used where they lie, if the device shares the host's memory.
    InPlace,
    /// Held in memory of the device's own.
    Copied
  };

  /// Loads `function` of `model`, which must outlive the invocation.
  static llvm::Expected<Invocation>
  create(clove_context *context, const clove_model_def *model,
         const clove_function_def &function, ArrayRef<Array> inputs,
         Placement placement = Placement::InPlace);

  /// Queues `count` calls and waits once.
  llvm::Error run(int64_t count = 1);

  /// The wall time of one call in microseconds: the median of several batches
  /// of back-to-back calls.
  llvm::Expected<double> benchmark();

  /// Searches for faster schedules, and prints each step to `progress`.
  llvm::Error tune(raw_ostream &progress);

  /// The results of the last call. No call may follow.
  llvm::Expected<std::vector<Array>> takeResults();

private:
  using Buffer = std::shared_ptr<clove_buffer>;

  Invocation(clove_context *context, clove_model *model, size_t function)
      : context(context), model(model, clove_model_release),
        function(function) {}

  llvm::Error addArgument(const Array &input, Placement placement);
  llvm::Expected<Array> takeResult(const clove_tensor &tensor, Buffer buffer);

  clove_context *context;
  std::unique_ptr<clove_model, decltype(&clove_model_release)> model;
  size_t function;
  std::vector<clove_tensor> arguments, results;
  std::vector<Buffer> argumentBuffers, resultBuffers;
};

} // namespace mlir::clove

#endif // CLOVE_RUNNER_INVOCATION_H
