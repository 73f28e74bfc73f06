//===- Plan.cpp - The work of one function for one set of shapes ----------===//

#include "Plan/Plan.h"

#include "Plan/ArenaLayout.h"
#include "Support/Error.h"

#include <algorithm>
#include <utility>

using namespace clove_rt;
using Kind = PlanBuffer::Kind;

static int64_t addBytes(int64_t total, int64_t bytes) {
  return std::min(total + bytes, maxBytes + 1);
}

void Plan::layOut(Context &context) {
  std::vector<const Step *> lastUsers(buffers.size());
  int64_t scratchBytes = 0;
  for (const auto &step : steps) {
    scratchBytes = std::max(scratchBytes, step->getScratchBytes());
    for (BufferId buffer : step->buffers) {
      lastUsers[buffer] = step.get();
      if (buffers[buffer].folded)
        buffers[buffer].folded->isReadByCalls = true;
    }
  }

  largestBytes = scratchBytes;
  for (const PlanBuffer &buffer : buffers) {
    const Memory *memory =
        buffer.folded ? &buffer.folded->memory : buffer.constant;
    views.push_back({memory, 0, buffer.bytes});
    largestBytes = std::max(largestBytes, buffer.bytes);
    // Arguments exist already, and may share their memory.
    if (buffer.kind == Kind::Result)
      totalBytes = addBytes(totalBytes, buffer.bytes);
  }

  // Within 2 GiB blocks, offsets fit a kernel's `int`.
  ArenaLayout layout(
      std::min<int64_t>(context.queue.device.maxAllocationBytes, INT32_MAX));
  std::vector<ArenaLayout::Range> ranges(buffers.size());
  for (const auto &step : steps) {
    for (size_t i = 0; i < step->outputCount; ++i) {
      BufferId buffer = step->buffers[i];
      if (buffers[buffer].kind != Kind::Temporary)
        continue;
      ArenaLayout::Range range = layout.allocate(buffers[buffer].bytes);
      if (context.arena.size() <= range.block)
        context.arena.emplace_back();
      ranges[buffer] = range;
      views[buffer].memory = &context.arena[range.block];
      views[buffer].offset = range.offset;
    }
    for (BufferId buffer : step->buffers)
      if (lastUsers[buffer] == step.get() && ranges[buffer].bytes)
        layout.release(std::exchange(ranges[buffer], {}));
  }

  blockBytes = layout.getBlockBytes();
  temporaryBytes = scratchBytes;
  for (int64_t bytes : blockBytes)
    temporaryBytes = addBytes(temporaryBytes, bytes);
  totalBytes = addBytes(totalBytes, temporaryBytes);
}

void Plan::checkMemory(const Queue &queue) const {
  queue.checkAllocation(largestBytes);
  if (totalBytes > queue.device.memoryBytes)
    fail(CLOVE_OUT_OF_MEMORY,
         {"the call needs ", totalBytes,
          " bytes for results and temporaries; the limit on ",
          queue.device.name, " is ", queue.device.memoryBytes});
}

void Plan::prepare(Context &context, bool isRegular) {
  Frame frame = {context, views};
  if (!isRegular || !hasRegularLaunches) {
    std::vector<LaunchRequest> requests;
    for (const auto *list : {&foldingSteps, &steps})
      for (const auto &step : *list)
        step->requestLaunches(frame, requests);
    buildLaunches(context.queue.device, context.programs, requests);
    hasRegularLaunches |= isRegular;
  }
  if (!hasConstants) {
    fold(frame);
    for (const auto &step : steps)
      uploadConstants(context.queue, *step);
    hasConstants = true;
  }
  context.reserveArena(blockBytes);
}

void Plan::uploadConstants(Queue &queue, const Step &step) {
  if (step.isOnHost || queue.isHostOnly())
    return;
  for (BufferId buffer : step.buffers) {
    Memory *constant = buffers[buffer].constant;
    if (constant && constant->bytes && !constant->handle)
      queue.upload(*constant);
  }
}

void Plan::fold(const Frame &frame) {
  auto getValue = [&](const Step &step, size_t index) {
    return buffers[step.buffers[index]].folded.get();
  };
  // Finds the steps whose outputs are still missing, last first.
  std::vector<Step *> needed;
  std::unordered_map<FoldedValue *, int64_t> readerCounts;
  for (size_t i = foldingSteps.size(); i-- > 0;) {
    Step &step = *foldingSteps[i];
    FoldedValue *output = getValue(step, 0);
    if (output->memory || !(output->isReadByCalls || readerCounts[output]))
      continue;
    needed.push_back(&step);
    for (size_t input = 1; input < step.buffers.size(); ++input)
      ++readerCounts[getValue(step, input)];
  }

  Queue &queue = frame.context.queue;
  for (; !needed.empty(); needed.pop_back()) {
    Step &step = *needed.back();
    Memory &output = getValue(step, 0)->memory;
    if (!output) {
      uploadConstants(queue, step);
      output = queue.allocate(buffers[step.buffers[0]].bytes);
      try {
        step.run(frame);
      } catch (...) {
        output = {};
        throw;
      }
    }
    for (size_t input = 1; input < step.buffers.size(); ++input) {
      FoldedValue *value = getValue(step, input);
      if (value && --readerCounts[value] == 0 && !value->isReadByCalls)
        value->memory = {};
    }
  }
}
