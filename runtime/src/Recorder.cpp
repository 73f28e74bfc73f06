//===- Recorder.cpp - The functions of abi.h ------------------------------===//

#include "Recorder.h"

#include "Plan/KeyStep.h"
#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;
using Kind = PlanBuffer::Kind;

/// A plan while it is being recorded.
struct clove_plan {
  /// Runs `action` unless the plan has failed. No exception may pass through
  /// compiled code, so a failure is kept for later.
  template <typename Action>
  auto attempt(Action action) noexcept {
    try {
      if (!failure)
        return action();
    } catch (...) {
      failure = std::current_exception();
    }
    return decltype(action())();
  }

  /// Fails where compiled code breaks the rules of abi.h.
  void expect(bool condition, const char *rule) const {
    if (!condition)
      fail(CLOVE_INTERNAL_ERROR,
           {"'", function.name, "' records a malformed plan: ", rule});
  }

  BufferId addBuffer(Kind kind, int64_t bytes, int64_t elementBytes);
  PlanBuffer &getBuffer(BufferId buffer);
  bool isConstant(BufferId buffer);
  std::vector<int64_t> getFoldedIdentity(const Step &step);
  void addStep(std::unique_ptr<Step> step);
  void matchKeys(KeyMatch match, BufferId lookups, BufferId keys, BufferId rows,
                 BufferId hits);
  void setResult(int64_t index, BufferId buffer, const int64_t *shape);

  clove_model &model;
  const clove_function_def &function;
  Arguments arguments;
  Plan &plan;
  std::vector<bool> isWritten = {};
  std::exception_ptr failure = nullptr;
};

static bool isBelow(int64_t index, uint64_t count) {
  return static_cast<uint64_t>(index) < count;
}

BufferId clove_plan::addBuffer(Kind kind, int64_t bytes, int64_t elementBytes) {
  plan.buffers.push_back({kind, bytes, elementBytes});
  isWritten.push_back(!bytes || kind == Kind::Argument ||
                      kind == Kind::Constant);
  return static_cast<BufferId>(plan.buffers.size()) - 1;
}

PlanBuffer &clove_plan::getBuffer(BufferId buffer) {
  expect(isBelow(buffer, plan.buffers.size()), "a buffer is unknown");
  return plan.buffers[buffer];
}

bool clove_plan::isConstant(BufferId buffer) {
  Kind kind = getBuffer(buffer).kind;
  return kind == Kind::Constant || kind == Kind::Folded;
}

/// Empty unless the step can run once for the model. One that reads nothing
/// would save no traffic by that, so only a small one is worth keeping.
std::vector<int64_t> clove_plan::getFoldedIdentity(const Step &step) {
  const std::vector<BufferId> &buffers = step.buffers;
  const PlanBuffer &output = getBuffer(buffers[0]);
  constexpr int64_t maxTableBytes = 64 << 10;
  if ((buffers.size() == 1 && output.bytes > maxTableBytes) ||
      output.kind != Kind::Temporary ||
      !std::all_of(buffers.begin() + 1, buffers.end(),
                   [&](BufferId buffer) { return isConstant(buffer); }))
    return {};
  std::vector<int64_t> identity = step.getIdentity();
  if (identity.empty())
    return {};
  for (size_t i = 1; i < buffers.size(); ++i) {
    const PlanBuffer &input = getBuffer(buffers[i]);
    identity.push_back(input.folded ? input.folded->id
                                    : model.constants.data() - input.constant);
  }
  identity.push_back(std::ssize(buffers));
  identity.push_back(output.bytes);
  return identity;
}

void clove_plan::addStep(std::unique_ptr<Step> step) {
  PlanBuffer &output = getBuffer(step->buffers[0]);
  if (!output.bytes)
    return;
  for (size_t i = step->buffers.size(); i-- > 0;) {
    BufferId buffer = step->buffers[i];
    bool isInput = i >= step->outputCount;
    getBuffer(buffer).isRead |= isInput;
    expect(isWritten[buffer] == isInput,
           "a buffer is written twice, or read before it is written");
    isWritten[buffer] = true;
  }
  std::vector<int64_t> identity = getFoldedIdentity(*step);
  if (identity.empty())
    return plan.steps.push_back(std::move(step));
  output.kind = Kind::Folded;
  output.folded = model.getFoldedValue(std::move(identity), output.bytes);
  plan.foldingSteps.push_back(std::move(step));
}

void clove_plan::matchKeys(KeyMatch match, BufferId lookups, BufferId keys,
                           BufferId rows, BufferId hits) {
  int64_t keyBytes = match.keyBytes;
  expect(keyBytes == 1 || keyBytes == 2 || keyBytes == 4 || keyBytes == 8,
         "a key is not 1, 2, 4 or 8 bytes");
  match.keyCount = getBuffer(keys).bytes / keyBytes;
  match.lookupCount = getBuffer(lookups).bytes / keyBytes;
  expect(getBuffer(rows).bytes == 4 * match.lookupCount &&
             getBuffer(hits).bytes == match.lookupCount,
         "there is not one row and one hit for each lookup");
  if (std::max(match.keyCount, match.lookupCount) > INT32_MAX)
    fail(CLOVE_UNSUPPORTED,
         {match.location, ": has ", match.keyCount, " keys and ",
          match.lookupCount, " lookups; the limit for each is ", INT32_MAX});
  if (!match.lookupCount)
    return;

  KeyLayout layout =
      match.chooseLayout(isConstant(keys), model.context->queue.device.traits);
  auto add = [&](KeyStep::Kind kind, std::vector<BufferId> buffers) {
    addStep(std::make_unique<KeyStep>(kind, match, layout, std::move(buffers)));
  };
  getBuffer(rows).isRead = true;
  if (!isConstant(keys))
    return add(KeyStep::Kind::Match, {rows, hits, keys, lookups});
  BufferId table = addBuffer(Kind::Temporary, layout.getBytes(), 4);
  add(KeyStep::Kind::BuildTable, {table, keys});
  add(KeyStep::Kind::UseTable, {rows, hits, keys, lookups, table});
}

void clove_plan::setResult(int64_t index, BufferId buffer,
                           const int64_t *shape) {
  expect(isBelow(index, plan.results.size()) && plan.results[index].buffer < 0,
         "a result is unknown, or named twice");
  const clove_tensor_type &type = function.results[index];
  int64_t elementBytes = getElementBytes(type.element_type);
  int64_t bytes = getTensorBytes(elementBytes, type.rank, shape);
  expect(bytes == getBuffer(buffer).bytes, "a result's shape is not its size");
  if (getBuffer(buffer).kind == Kind::Temporary) {
    getBuffer(buffer).kind = Kind::Result;
  } else {
    BufferId source = buffer;
    buffer = addBuffer(Kind::Result, bytes, elementBytes);
    addStep(std::make_unique<CopyStep>(buffer, source));
  }
  getBuffer(buffer).elementBytes = elementBytes;
  plan.results[index] = {buffer, {shape, shape + type.rank}};
}

std::unique_ptr<Plan> clove_rt::recordPlan(clove_model &model,
                                           const clove_function_def &function,
                                           Arguments arguments) {
  auto plan = std::make_unique<Plan>();
  plan->results.resize(function.result_count);
  clove_plan recorder = {model, function, arguments, *plan};
  for (size_t i = 0; i < arguments.count; ++i) {
    const clove_tensor &tensor = arguments[i];
    int64_t elementBytes = getElementBytes(tensor.element_type);
    recorder.addBuffer(Kind::Argument,
                       getTensorBytes(elementBytes, tensor.rank, tensor.shape),
                       elementBytes);
  }
  function.record(&recorder);
  if (recorder.failure)
    std::rethrow_exception(recorder.failure);
  for (const PlanResult &result : plan->results)
    recorder.expect(result.buffer >= 0 && recorder.isWritten[result.buffer],
                    "a result is missing");
  return plan;
}

int64_t clove_plan_size(clove_plan *plan, int64_t argument, int64_t axis) {
  // Sizes stay true after a failure, since compiled code goes on computing.
  if (isBelow(argument, plan->arguments.count) &&
      isBelow(axis, plan->arguments[argument].rank))
    return plan->arguments[argument].shape[axis];
  plan->attempt([&] { plan->expect(false, "a dimension is unknown"); });
  return 1;
}

void clove_plan_require(clove_plan *plan, int64_t condition,
                        const clove_message_def *message, int64_t valueCount,
                        const int64_t *values) {
  plan->attempt([&] {
    if (!condition)
      fail(CLOVE_CHECK_FAILED, {formatMessage(*message, values, valueCount)});
  });
}

clove_plan_buffer clove_plan_constant(clove_plan *plan, int64_t index) {
  return plan->attempt([&] {
    plan->expect(isBelow(index, plan->model.constants.size()),
                 "a constant is unknown");
    Memory &constant = plan->model.constants[index];
    BufferId buffer = plan->addBuffer(Kind::Constant, constant.bytes, 1);
    plan->getBuffer(buffer).constant = &constant;
    return buffer;
  });
}

clove_plan_buffer clove_plan_allocate(clove_plan *plan, int64_t elementBytes,
                                      int64_t rank, const int64_t *shape) {
  return plan->attempt([&] {
    return plan->addBuffer(Kind::Temporary,
                           getTensorBytes(elementBytes, rank, shape),
                           elementBytes);
  });
}

void clove_plan_launch(clove_plan *plan, const clove_kernel_def *kernel,
                       int64_t bufferCount, const clove_plan_buffer *buffers,
                       int64_t numberCount, const int64_t *numbers) {
  plan->attempt([&] {
    plan->expect(bufferCount > 0 && numberCount >= 0 &&
                     !kernel->hooks != !kernel->host,
                 "a launch has no result, or not one kind of code");
    std::vector<BufferId> bufferList(buffers, buffers + bufferCount);
    std::vector<int64_t> numberList(numbers, numbers + numberCount);
    if (kernel->host)
      return plan->addStep(std::make_unique<HostStep>(*kernel, bufferList,
                                                      std::move(numberList)));
    plan->addStep(std::make_unique<DeviceStep>(
        *kernel, std::move(bufferList), std::move(numberList),
        plan->model.specializations[kernel]));
  });
}

void clove_plan_match_keys(clove_plan *plan, const char *location,
                           int64_t onHost, int64_t keyBytes,
                           clove_plan_buffer lookups, clove_plan_buffer keys,
                           clove_plan_buffer rows, clove_plan_buffer hits) {
  plan->attempt([&] {
    bool isOnHost = onHost || plan->model.context->queue.isHostOnly();
    plan->matchKeys({location, isOnHost, keyBytes, 0, 0}, lookups, keys, rows,
                    hits);
  });
}

void clove_plan_result(clove_plan *plan, int64_t index,
                       clove_plan_buffer buffer, const int64_t *shape) {
  plan->attempt([&] { plan->setResult(index, buffer, shape); });
}
