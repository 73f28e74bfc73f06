//===- Call.cpp - One call of a model's function --------------------------===//

#include "Call.h"

#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;

static void checkResultCount(const clove_function_def &function, size_t count) {
  if (count != static_cast<size_t>(function.result_count))
    fail(CLOVE_INVALID_ARGUMENT,
         {"'", function.name, "' has ", function.result_count,
          " results, but got ", count});
}

void clove_rt::describeResults(const clove_function_def &function,
                               const Plan &plan, Results results) {
  checkResultCount(function, results.count);
  for (size_t i = 0; i < results.count; ++i) {
    const std::vector<int64_t> &shape = plan.results[i].shape;
    results[i].element_type =
        static_cast<clove_element_type>(function.results[i].element_type);
    results[i].rank = function.results[i].rank;
    std::ranges::copy(shape, results[i].shape);
  }
}

void clove_rt::preparePlan(Context &context, Plan &plan) {
  plan.checkMemory(context.queue);
  for (size_t i = 0; i < plan.buffers.size(); ++i)
    if (plan.buffers[i].kind == PlanBuffer::Kind::Argument ||
        plan.buffers[i].kind == PlanBuffer::Kind::Result)
      plan.views[i] = {nullptr, 0, plan.buffers[i].bytes};
  plan.prepare(context, /*isRegular=*/true);
}

Call::Call(clove_model &model, size_t index, Arguments arguments,
           Results results)
    : context(*model.context), function(model.getFunction(index)),
      plan(model.getPlan(index, arguments)), model(model),
      argumentCount(arguments.count), results(results) {
  checkResultCount(function, results.count);
  plan.checkMemory(context.queue);
  model.extents.clear();
  for (size_t i = 0; i < arguments.count; ++i)
    bind(i, static_cast<BufferId>(i), arguments[i].buffer);
  for (size_t i = 0; i < results.count; ++i) {
    BufferId id = plan.results[i].buffer;
    clove_buffer *buffer = results.data ? results[i].buffer : nullptr;
    if (!buffer) {
      newResults.emplace_back(
          i, clove_buffer::create(model.context, plan.buffers[id].bytes));
      buffer = newResults.back().second.get();
    }
    bind(arguments.count + i, id, buffer);
  }
  checkOverlaps();
  plan.prepare(context, isRegular);
}

std::string Call::describe(size_t tensor) const {
  bool isResult = tensor >= argumentCount;
  return join({isResult ? "result " : "argument ",
               isResult ? tensor - argumentCount : tensor});
}

void Call::bind(size_t tensor, BufferId id, const clove_buffer *buffer) {
  const PlanBuffer &planned = plan.buffers[id];
  auto refuse = [&](const std::string &reason) {
    fail(CLOVE_INVALID_ARGUMENT,
         {describe(tensor), " of '", function.name, "' ", reason});
  };
  if (buffer && buffer->context != model.context)
    refuse("has a buffer of another context");
  View &view = plan.views[id] = {};
  if (!planned.bytes)
    return;
  if (!buffer)
    return refuse("has no buffer");
  if (buffer->mapping)
    refuse("has a buffer that is mapped");
  if (buffer->view.bytes < planned.bytes)
    refuse(join({"needs ", planned.bytes, " bytes, but its buffer has ",
                 buffer->view.bytes}));
  model.extents.push_back(
      {buffer->space, buffer->start,
       buffer->start + static_cast<uintptr_t>(planned.bytes), tensor});

  view = {&buffer->memory, buffer->view.offset, planned.bytes};
  bool isResult = tensor >= argumentCount;
  if (!view.isAligned(planned.elementBytes) ||
      (planned.isRead && !buffer->kernelsMayRead) ||
      (isResult && !buffer->kernelsMayWrite)) {
    staged.push_back({context.queue.allocate(planned.bytes), view, isResult});
    view = viewOf(staged.back().copy);
  }
  isRegular &= view.isAligned(fastAlignment) && !view.isFar();
}

void Call::checkOverlaps() const {
  std::vector<Extent> &extents = model.extents;
  std::ranges::sort(extents, [](const Extent &a, const Extent &b) {
    return a.space != b.space ? std::less<>()(a.space, b.space)
                              : a.start < b.start;
  });
  // Arguments may overlap each other. As a result overlaps nothing before it,
  // whatever overlaps it later meets it as the extent that reaches furthest.
  const Extent *furthest = nullptr;
  for (const Extent &extent : extents) {
    bool follows = furthest && furthest->space == extent.space;
    if (follows && extent.start < furthest->end) {
      auto [first, second] = std::minmax(furthest->tensor, extent.tensor);
      if (second >= argumentCount)
        fail(CLOVE_INVALID_ARGUMENT, {describe(second), " of '", function.name,
                                      "' overlaps ", describe(first)});
    }
    if (!follows || extent.end > furthest->end)
      furthest = &extent;
  }
}

void Call::begin() {
  for (const Staged &tensor : staged)
    if (!tensor.isResult)
      context.queue.copy(tensor.original, viewOf(tensor.copy));
}

void Call::run() {
  clove_statistics &statistics = context.statistics;
  int64_t commandsBefore = context.queue.commandCount;
  statistics.host_ops = 0;
  statistics.temporary_bytes = plan.temporaryBytes;
  context.programs.noteCall();

  begin();
  Frame frame = getFrame();
  for (const auto &step : plan.steps)
    step->run(frame);
  for (const Staged &tensor : staged) {
    statistics.temporary_bytes += tensor.copy.bytes;
    if (tensor.isResult)
      context.queue.copy(viewOf(tensor.copy), tensor.original);
  }
  statistics.launches = context.queue.commandCount - commandsBefore;
}

void Call::commit() noexcept {
  for (auto &[index, buffer] : newResults)
    results[index].buffer = buffer.release();
  describeResults(function, plan, results);
  for (size_t i = 0; i < results.count; ++i) {
    results[i].buffer->isModified = true;
    results[i].buffer->producer = std::this_thread::get_id();
  }
}
