//===- Allocations.cpp - How the runtime uses the heap --------------------===//

#include "Test.h"

#include <cstdlib>
#include <malloc.h>

/// This thread's calls of `new`, and the one of them that is to fail.
static thread_local int64_t allocationCount = 0, failingAllocation = -1;

// Weak, so that a sanitizer's own may stay. The tests then have nothing to
// count.
[[gnu::weak]] void *operator new(size_t bytes) {
  void *data =
      ++allocationCount == failingAllocation ? nullptr : std::malloc(bytes);
  if (!data)
    throw std::bad_alloc();
  return data;
}
[[gnu::weak]] void operator delete(void *data) noexcept { std::free(data); }
[[gnu::weak]] void operator delete(void *data, size_t) noexcept {
  std::free(data);
}

TEST(steadyCallsAllocateNothing) {
  Context context = openContext();
  Model model = load(context);
  Tensor ids = upload<int32_t>(context, {1, 0}),
         x = upload(context, makeRamp(2));
  const std::pair<const char *, std::vector<Tensor>> calls[] = {
      {"chain", {x}}, {"embed", {ids, x}}, {"find", {ids, ids, x}}};
  for (const auto &[name, tensors] : calls) {
    Tensor y = call(model, name, tensors)[0];
    std::vector<clove_tensor> arguments(tensors.begin(), tensors.end());
    size_t function = findFunction(model, name);
    check(clove_context_wait(context.get()));
    int64_t before = allocationCount;
    for (int i = 0; i < 3; ++i)
      check(clove_call(model.get(), function, arguments.data(),
                       arguments.size(), &y, 1));
    EXPECT(allocationCount == before);
  }
}

TEST(eachAllocationFailsInTurn) {
  Context context = openContext();
  Tensor x = upload(context, makeRamp(8), {2, 4});
  for (int64_t turn = 1;; ++turn) {
    Model model = load(context);
    size_t function = findFunction(model, "shift");
    clove_tensor y = {};
    failingAllocation = allocationCount + turn;
    clove_status status = clove_call(model.get(), function, &x, 1, &y, 1);
    failingAllocation = -1;
    clove_buffer_release(y.buffer);
    EXPECT(call(model, "shift", {x})[0].read<float>() ==
           std::vector<float>{0, 0, 0, 0, 4, 4, 4, 4});
    if (status == CLOVE_OK)
      break;
    EXPECT(status == CLOVE_OUT_OF_MEMORY && !y.buffer);
  }
}

/// The heap in use. A sanitizer's own heap, with its quarantine, reads as 0.
static int64_t getHeapBytes() {
  struct mallinfo2 heap = mallinfo2();
  return static_cast<int64_t>(heap.uordblks + heap.hblkhd);
}

TEST(memoryStaysFlat) {
  Context context = openContext();
  Model model = load(context);
  constexpr int64_t maxCount = 3000;
  Tensor x = upload(context, makeRamp(maxCount));
  int64_t settled = 0;
  for (int64_t i = 1; i <= 100000; ++i) {
    // A size comes back only long after its plan has been dropped.
    x.shape[0] = 1000 + i * 7 % (maxCount - 1000);
    Tensor y = call(model, "negate", {x})[0];
    if (i % 500 == 0)
      EXPECT(y.read<float>() == scale(makeRamp(x.shape[0]), -1));
    if (i == 10000)
      settled = getHeapBytes();
  }
  EXPECT(getStatistics(context).plans_recorded == 100000);
  EXPECT(getHeapBytes() < settled + (1 << 20));
}
