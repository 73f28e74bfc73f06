//===- Threads.cpp - Eight threads on one context, and on eight -----------===//

#include "Test.h"

#include <functional>
#include <thread>

static void runThreads(int count, const std::function<void(int)> &work) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i)
    threads.emplace_back(work, i);
  for (std::thread &thread : threads)
    thread.join();
}

/// Odd threads make calls that fail, which even threads must never hear of.
static void work(const Context &context, const Model &model, int thread) {
  Tensor table = upload(context, makeRamp(10));
  for (int round = 0; round < 25; ++round) {
    expectChain(context, model, 1024 + 64 * thread + 1024 * (round % 3));
    Tensor ids = upload<int32_t>(
        context, {round % 10, thread % 2 ? 100 + thread : thread});
    auto embed = [&] {
      return call(model, "embed", {ids, table})[0].read<float>();
    };
    if (thread % 2)
      EXPECT_FAILURE(CLOVE_CHECK_FAILED, std::to_string(100 + thread), embed());
    else
      EXPECT(embed() == std::vector<float>{float(round % 10), float(thread)});
    if (round % 10 == 0)
      expectChain(context, load(context), 1024);
  }
}

TEST(threadsShareAContext) {
  Context context = openContext();
  Model model = load(context);
  runThreads(8, [&](int thread) { work(context, model, thread); });
}

TEST(threadsHaveTheirOwnContexts) {
  runThreads(8, [](int thread) {
    Context context = openContext();
    work(context, load(context), thread);
  });
}

TEST(aFailureFollowsItsResult) {
  Context context = openContext();
  Model model = load(context);
  Tensor y = call(
      model, "embed",
      {upload<int32_t>(context, {0, 55}), upload(context, makeRamp(10))})[0];
  runThreads(1, [&](int) {
    check(clove_context_wait(context.get()));
    EXPECT_FAILURE(CLOVE_CHECK_FAILED, "55", y.read<float>());
  });
}
