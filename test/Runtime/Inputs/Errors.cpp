//===- Errors.cpp - Misuse of the API gets a status and a message ---------===//

#include "Test.h"

#define EXPECT_INVALID(text, ...)                                              \
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, text, __VA_ARGS__)

TEST(nullPointers) {
  Context context = openContext();
  Model model = load(context);
  clove_buffer *buffer = nullptr;
  clove_model *other = nullptr;
  EXPECT_INVALID("`context`", check(clove_context_create(nullptr, nullptr)));
  EXPECT_INVALID("`context`", check(clove_context_wait(nullptr)));
  EXPECT_INVALID("`context`", check(clove_buffer_create(nullptr, 1, &buffer)));
  EXPECT_INVALID("`data`", check(clove_buffer_wrap_host(context.get(), nullptr,
                                                        1, &buffer)));
  EXPECT_INVALID("`buffer`", check(clove_buffer_unmap(nullptr)));
  EXPECT_INVALID("`definition`",
                 check(clove_model_load(context.get(), nullptr, &other)));
  EXPECT_INVALID("`model`",
                 check(clove_call(nullptr, 0, nullptr, 0, nullptr, 0)));
  EXPECT_INVALID("`results`",
                 check(clove_call(model.get(), 0, nullptr, 0, nullptr, 1)));
  clove_context_release(nullptr);
  clove_model_release(nullptr);
  clove_buffer_release(nullptr);
}

TEST(badOptions) {
  clove_context_options options = getOptions();
  options.schedules = "fast";
  EXPECT_INVALID("'fast'; expected 'gpu' or 'cpu'", openContext(options));
  options = getOptions();
  for (const char *text :
       {"VEC_SIZE", "=1", "A=1,,B=2", "A=1x", "A=99999999999999999999"}) {
    options.schedule_options = text;
    EXPECT_INVALID("expected 'NAME=integer,...'", openContext(options));
  }
  options = {};
  options.host_only = 1;
  options.device = "cpu";
  EXPECT_INVALID("only one of", openContext(options));
}

TEST(missingLibrary) {
  clove_context_options options = {};
  options.library = "libNoSuchOpenCL.so";
  EXPECT_FAILURE(CLOVE_NO_DEVICE, "cannot load OpenCL: libNoSuchOpenCL.so",
                 openContext(options));
  options.library = "libm.so.6";
  EXPECT_FAILURE(CLOVE_NO_DEVICE, "lacks clBuildProgram", openContext(options));
  options.host_only = 1;
  Context context = openContext(options);
  EXPECT(clove_context_device_name(context.get()) == std::string("host"));
  EXPECT_FAILURE(CLOVE_UNSUPPORTED, "was compiled for an OpenCL device",
                 expectChain(context, load(context, device_definition), 5));
}

TEST(noDevice) {
  EXPECT_FAILURE(CLOVE_NO_DEVICE, "no OpenCL device was found", openContext());
  check(clove_list_devices(
      nullptr, [](void *, const clove_device_info *) { EXPECT(false); },
      nullptr));
}

TEST(deviceSelection) {
  std::vector<std::string> names;
  check(clove_list_devices(
      nullptr,
      [](void *user, const clove_device_info *device) {
        static_cast<std::vector<std::string> *>(user)->push_back(device->name);
      },
      &names));
  clove_context_options options = {};
  for (const std::string &request :
       {std::string("0"), names.at(0), names[0].substr(1)}) {
    options.device = request.c_str();
    EXPECT(clove_context_device_name(openContext(options).get()) == names[0]);
  }
  for (const char *request : {"999", "-1", "no such device"}) {
    options.device = request;
    EXPECT_FAILURE(CLOVE_NO_DEVICE, "the devices are:\n  0: " + names[0],
                   openContext(options));
  }
}

TEST(abiMismatch) {
  clove_model_def future = host_definition;
  future.abi_version = 9999;
  EXPECT_FAILURE(CLOVE_ABI_MISMATCH, "has ABI version 9999",
                 load(openContext(), future));
}

TEST(badCalls) {
  Context context = openContext(), other = openContext();
  Model model = load(context);
  Tensor x = upload(context, makeRamp(8));
  EXPECT_INVALID("no function 'nope'; the model has 'negate', 'add'",
                 findFunction(model, "nope"));
  EXPECT_INVALID("no function 99",
                 check(clove_call(model.get(), 99, &x, 1, nullptr, 0)));
  EXPECT_INVALID("takes 1 arguments, but got 2", call(model, "negate", {x, x}));
  EXPECT_INVALID("has 1 results, but got 2",
                 call(model, "negate", {x}, {{}, {}}));
  EXPECT_INVALID("argument 0 of 'negate' is 3xi32; expected ?xf32",
                 call(model, "negate", {upload<int32_t>(context, {1, 2, 3})}));
  EXPECT_INVALID("is 4x2xf32; expected ?x4xf32",
                 call(model, "shift", {upload(context, makeRamp(8), {4, 2})}));
  EXPECT_INVALID("needs 36 bytes, but its buffer has 32",
                 call(model, "negate", {upload(context, makeRamp(8), {9})}));
  EXPECT_INVALID("the size -2",
                 call(model, "negate", {upload(context, makeRamp(8), {-2})}));
  EXPECT_INVALID("has no buffer",
                 call(model, "negate", {{nullptr, CLOVE_F32, {8}}}));
  EXPECT_INVALID("another context",
                 call(model, "negate", {upload(other, makeRamp(8))}));
  EXPECT_INVALID("result 0 of 'negate' needs 32 bytes",
                 call(model, "negate", {x}, {upload(context, makeRamp(7))}));
  EXPECT_INVALID("result 0 of 'negate' overlaps argument 0",
                 call(model, "negate", {x}, {x}));
  Tensor y = upload(context, makeRamp(8));
  EXPECT_INVALID("result 2 of 'echo' overlaps result 0",
                 call(model, "echo", {x}, {y, {}, y, {}}));
  y.rank = 1000;
  EXPECT_INVALID("has rank 1000; the limit is 64", call(model, "negate", {y}));
  EXPECT_FAILURE(CLOVE_CHECK_FAILED, "model.mlir:10:",
                 call(model, "add", {x, upload(context, makeRamp(3))}));
  EXPECT(call(model, "add", {x, x})[0].read<float>() == scale(makeRamp(8), 2));
}

TEST(sizeLimits) {
  Context context = openContext();
  Model model = load(context);
  EXPECT_FAILURE(CLOVE_OUT_OF_MEMORY, "past the limit",
                 createBuffer(context, SIZE_MAX));
  EXPECT_FAILURE(CLOVE_OUT_OF_MEMORY, "bytes",
                 createBuffer(context, size_t(1) << 59));
  auto prepareOuter = [&](int64_t size) {
    clove_tensor arguments[] = {{nullptr, CLOVE_I8, 2, {size, 1}},
                                {nullptr, CLOVE_I8, 2, {1, size}}};
    check(
        clove_prepare(model.get(), findFunction(model, "outer"), arguments, 2));
  };
  EXPECT_FAILURE(CLOVE_CHECK_FAILED, "past the limit",
                 prepareOuter(int64_t(1) << 32));
  EXPECT_FAILURE(CLOVE_UNSUPPORTED, "limit of 2^60", prepareOuter(INT64_MAX));
  if (!getOptions().host_only)
    EXPECT_FAILURE(CLOVE_OUT_OF_MEMORY, "for one allocation on",
                   prepareOuter(1 << 24));
  clove_statistics statistics = getStatistics(context);
  EXPECT(statistics.programs_built + statistics.programs_loaded == 0);
}

/// Loads a function without arguments or results, and calls it.
static void callRecorder(void (*record)(clove_plan *)) {
  clove_function_def function = {"f", 0, nullptr, 0, nullptr, record};
  clove_model_def definition = {CLOVE_ABI_VERSION, 1, &function, 0, nullptr};
  call(load(openContext(), definition), "f", {});
}

TEST(malformedPlans) {
  EXPECT_FAILURE(
      CLOVE_INTERNAL_ERROR, "a constant is unknown",
      callRecorder([](clove_plan *plan) { clove_plan_constant(plan, 0); }));
  auto failTwice = [](clove_plan *plan) {
    static const clove_message_def message = {"a.mlir:1:2", "{} is not {} %s"};
    const int64_t values[] = {-3, INT64_MAX};
    clove_plan_require(plan, 0, &message, 2, values);
    clove_plan_result(plan, 5, 5, nullptr);
  };
  EXPECT_FAILURE(CLOVE_CHECK_FAILED,
                 "a.mlir:1:2: -3 is not 9223372036854775807 %s",
                 callRecorder(failTwice));
}
