//===- Plans.cpp - What calls compute, keep and report --------------------===//

#include "Test.h"

#include "Plan/ArenaLayout.h"

#include <algorithm>
#include <random>
#include <set>

static int64_t countPrograms(const Context &context) {
  clove_statistics statistics = getStatistics(context);
  return statistics.programs_built + statistics.programs_loaded;
}

/// What a device would enqueue; the host enqueues nothing.
static int64_t onDevice(int64_t count) {
  return getOptions().host_only ? 0 : count;
}

TEST(temporariesShareMemory) {
  Context context = openContext();
  Model model = load(context);
  expectChain(context, model, 1024);
  expectChain(context, model, 1024);
  clove_statistics statistics = getStatistics(context);
  EXPECT(statistics.temporary_bytes == 2 * 4096);
  EXPECT(statistics.launches == onDevice(5));
  EXPECT(statistics.host_ops == 5 - onDevice(5));
  EXPECT(statistics.plans_recorded == 1 &&
         countPrograms(context) == onDevice(1));
}

TEST(arenaRangesNeverOverlap) {
  using Range = clove_rt::ArenaLayout::Range;
  clove_rt::ArenaLayout layout(1 << 16);
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  std::vector<Range> live;
  for (int i = 0; i < 20000; ++i) {
    if (live.size() == 16) {
      std::swap(live[random() % live.size()], live.back());
      layout.release(live.back());
      live.pop_back();
    }
    int64_t bytes = 1 + random() % 20000;
    Range range = layout.allocate(bytes);
    EXPECT(range.bytes >= bytes && range.offset % 64 == 0);
    EXPECT(range.offset + bytes <= layout.getBlockBytes()[range.block]);
    EXPECT(layout.getBlockBytes()[range.block] <= 1 << 16);
    for (const Range &other : live)
      EXPECT(other.block != range.block ||
             other.offset >= range.offset + range.bytes ||
             range.offset >= other.offset + other.bytes);
    live.push_back(range);
  }
  // Sixteen of the largest would take six blocks.
  EXPECT(layout.getBlockBytes().size() <= 6);
}

TEST(shapesBeforeTheCall) {
  Context context = openContext();
  Model model = load(context);
  Tensor x(nullptr, CLOVE_F32, {3, 5}), y;
  size_t pad = findFunction(model, "pad");
  check(clove_infer_results(model.get(), pad, &x, 1, &y, 1));
  EXPECT(!y.buffer && y.element_type == CLOVE_F32 &&
         y.getShape() == Shape{3, 6});
  EXPECT(countPrograms(context) == 0);
  check(clove_prepare(model.get(), pad, &x, 1));
  EXPECT(countPrograms(context) == onDevice(1));
  call(model, "pad", {upload(context, makeRamp(15), {3, 5})});
  EXPECT(countPrograms(context) == onDevice(1) &&
         getStatistics(context).plans_recorded == 1);
}

TEST(resultsThatNeedCopies) {
  Context context = openContext();
  std::vector<float> x = makeRamp(9);
  std::vector<Tensor> results =
      call(load(context), "echo", {upload(context, x)});
  EXPECT(results[0].read<float>() == x);
  EXPECT(results[1].read<float>() == scale(x, -1));
  EXPECT(results[2].read<float>() == scale(x, -1));
  EXPECT(results[3].read<int32_t>() == std::vector<int32_t>{5, 6});
  EXPECT(getStatistics(context).launches == onDevice(4));
}

TEST(emptyTensors) {
  Context context = openContext();
  Model model = load(context);
  EXPECT(call(model, "chain", {{nullptr, CLOVE_F32, {0}}})[0].getShape() ==
         Shape{0});
  EXPECT(getStatistics(context).launches == 0 && countPrograms(context) == 0);
  EXPECT(call(model, "pad", {{nullptr, CLOVE_F32, {2, 0}}})[0].read<float>() ==
         std::vector<float>{0, 0});
}

TEST(constantsAreFoldedOnce) {
  int kernels = 0;
  clove_context_options options = getOptions();
  options.user = &kernels;
  options.on_profile = [](void *user, const clove_profile_record *record) {
    std::string kind = record->kind;
    *static_cast<int *>(user) += kind == "kernel" || kind == "host";
  };
  Context context = openContext(options);
  Model model = load(context);
  for (int64_t rows : {1, 2, 1}) {
    auto y = call(model, "shift",
                  {upload(context, makeRamp(4 * rows), {rows, 4})})[0]
                 .read<float>();
    for (int64_t i = 0; i < 4 * rows; ++i)
      EXPECT(y[i] == i - i % 4);
    EXPECT(getStatistics(context).launches == onDevice(1));
  }
  EXPECT(kernels == 2 + 3);
}

TEST(failedChecksAreReportedOnce) {
  Context context = openContext();
  Model model = load(context);
  Tensor table = upload(context, scale(makeRamp(4), 10));
  auto embed = [&](const std::vector<int32_t> &ids) {
    return call(model, "embed", {upload(context, ids), table})[0];
  };
  EXPECT_FAILURE(CLOVE_CHECK_FAILED,
                 "embed.mlir:7:3: ", embed({1, 4}).read<float>());
  check(clove_context_wait(context.get()));
  EXPECT(embed({3, 0}).read<float>() == std::vector<float>{30, 0});
  // The message outlives the model.
  EXPECT_FAILURE(CLOVE_CHECK_FAILED, "-77", {
    embed({-77, 2});
    model.reset();
    check(clove_context_wait(context.get()));
  });
}

static void expectPad(const Context &context, const Model &model, int64_t rows,
                      int64_t width) {
  std::vector<float> x = makeRamp(rows * width), expected;
  for (int64_t i = 0; i < rows * width; ++i) {
    if (i % width == 0)
      expected.push_back(0);
    expected.push_back(-2 * x[i]);
  }
  EXPECT(call(model, "pad", {upload(context, x, {rows, width})})[0]
             .read<float>() == expected);
}

TEST(newShapesStopBuildingPrograms) {
  Context context = openContext();
  Model model = load(context);
  for (int64_t width = 1001; width < 1020; width += 2)
    expectPad(context, model, 3, width);
  int64_t programs = countPrograms(context);
  for (int64_t width = 981; width < 1000; width += 2)
    expectPad(context, model, 3, width);
  EXPECT(countPrograms(context) == programs);
}

TEST(shortRowsOfLargeLaunchesStayConstant) {
  Context context = openContext();
  Model model = load(context);
  for (int64_t width : {1, 2, 3, 4, 5, 6, 8, 10, 12})
    expectPad(context, model, 20000, width);
  // Four with all sizes, four with the short ones, and the general one.
  EXPECT(countPrograms(context) == 9);
  expectPad(context, model, 20000, 14);
  EXPECT(countPrograms(context) == 9);
}

TEST(hostAndDeviceTakeTurns) {
  Context context = openContext();
  expectPad(context, load(context, mixed_definition), 5, 33);
  clove_statistics statistics = getStatistics(context);
  EXPECT(statistics.launches == 2 && statistics.host_ops == 1);
}

TEST(profileAndSource) {
  struct Log {
    std::multiset<std::string> records;
    std::string source;
  } log;
  clove_context_options options = getOptions();
  options.user = &log;
  options.on_source = [](void *user, const char *source) {
    static_cast<Log *>(user)->source += source;
  };
  options.on_profile = [](void *user, const clove_profile_record *record) {
    EXPECT(record->start_ns >= 0 && record->duration_ns >= 0);
    static_cast<Log *>(user)->records.insert(std::string(record->kind) + " " +
                                             std::to_string(record->bytes));
    if (record->kind == std::string("kernel"))
      EXPECT(std::string(record->name).contains("add") &&
             std::string(record->location).contains("model.mlir:"));
  };
  Context context = openContext(options);
  Model model = load(context);
  Tensor x = upload(context, makeRamp(100));
  call(model, "add", {x, x})[0].read<float>();
  for (const char *record :
       {"upload 400", "build 0", "kernel 1200", "download 400"})
    EXPECT(log.records.count(record) == 1);
  EXPECT(log.source.contains("#define KERNEL_NAME"));
}

/// Were any part of planning quadratic, this would take minutes.
TEST(longPlans) {
  static const clove_kernel_def increment = {
      "increment",
      "",
      1,
      nullptr,
      [](void *const *data, const int64_t *, int64_t *) {
        *static_cast<int32_t *>(data[0]) = *static_cast<int32_t *>(data[1]) + 1;
      },
      0,
      nullptr};
  constexpr int launchCount = 100000;
  auto record = [](clove_plan *plan) {
    clove_plan_buffer buffers[2] = {0, 0};
    for (int i = 0; i < launchCount; ++i) {
      buffers[1] = buffers[0];
      buffers[0] = clove_plan_allocate(plan, 4, 0, nullptr);
      clove_plan_launch(plan, &increment, 2, buffers, 0, nullptr);
    }
    clove_plan_result(plan, 0, buffers[0], nullptr);
  };
  clove_tensor_type scalar = {CLOVE_I32, 0, nullptr};
  clove_function_def function = {"count", 1, &scalar, 1, &scalar, record};
  clove_model_def definition = {CLOVE_ABI_VERSION, 1, &function, 0, nullptr};
  Context context = openContext();
  Tensor x = upload<int32_t>(context, {7});
  x.rank = 0;
  EXPECT(call(load(context, definition), "count", {x})[0].read<int32_t>()[0] ==
         launchCount + 7);
  EXPECT(getStatistics(context).temporary_bytes <= 512);
}
