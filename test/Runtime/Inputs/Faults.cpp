//===- Faults.cpp - Failing drivers and small devices ---------------------===//

#include "FaultyOpenCL.h"
#include "Test.h"

#include <cstring>
#include <dlfcn.h>
#include <functional>
#include <numeric>
#include <set>

/// The library's controls, set back to those of a healthy device.
static FaultyOpenCL &resetLibrary() {
  void *library = dlopen(FAULTY_OPENCL, RTLD_NOW);
  EXPECT(library);
  return *static_cast<FaultyOpenCL *>(dlsym(library, "faultyOpenCL")) = {};
}

static clove_context_options useLibrary() {
  clove_context_options options = {};
  options.library = FAULTY_OPENCL;
  return options;
}

/// Uses every kind of step and of transfer.
static void useEverything(const Context &context) {
  Model model = load(context, mixed_definition);
  Tensor x = upload(context, makeRamp(8), {2, 4});
  EXPECT(call(model, "shift", {x})[0].read<float>() ==
         std::vector<float>{0, 0, 0, 0, 4, 4, 4, 4});

  std::vector<float> values = makeRamp(3 << 18);
  Tensor table = upload(context, values), y;
  EXPECT(table.read<float>() == values);
  table.shape[0] = 100;
  clove_tensor arguments[] = {{}, table};
  Tensor ids = upload<int32_t>(context, {9, 2});
  arguments[0] = ids;
  check(clove_call(model.get(), findFunction(model, "embed"), arguments, 2, &y,
                   1));
  y.owner = Buffer(y.buffer);
  EXPECT(y.read<float>() == std::vector<float>{9, 2});

  alignas(64) char unaligned[9] = {};
  clove_buffer *wrapped = nullptr;
  check(clove_buffer_wrap_host(context.get(), unaligned + 1, 8, &wrapped));
  EXPECT(
      call(model, "find", {ids, ids, y}, {{Buffer(wrapped), CLOVE_F32, {2}}})[0]
          .read<float>() == std::vector<float>{9, 2});
}

/// Fails the first, the second and each later call of those `scenario` makes,
/// which has to end in its right results or in a status, and to work afterwards
/// in the same context. Returns the functions that were failed.
static std::set<std::string>
failInTurn(const clove_context_options &options, const FaultyOpenCL &settings,
           const std::function<void(const Context &)> &scenario) {
  std::set<std::string> failed;
  for (int64_t turn = 1;; ++turn) {
    FaultyOpenCL &library = resetLibrary() = settings;
    library.callsUntilFailure = turn;
    Context context;
    try {
      context = openContext(options);
      scenario(context);
    } catch (const Failure &failure) {
      EXPECT(failure.status == CLOVE_DRIVER_ERROR ||
             failure.status == CLOVE_OUT_OF_MEMORY);
      EXPECT(!library.failed.empty() &&
             std::string(failure.what()).find(library.failed) !=
                 std::string::npos);
      if (context)
        scenario(context);
    }
    context.reset();
    EXPECT(library.liveObjects == 0);
    EXPECT(library.liveMappings == 0 ||
           library.failed == "clEnqueueUnmapMemObject");
    if (library.failed.empty())
      return failed;
    failed.insert(library.failed);
  }
}

TEST(eachCallFailsInTurn) {
  Folder folder;
  clove_context_options options = useLibrary();
  options.cache_directory = folder.path.c_str();
  FaultyOpenCL settings;
  settings.isDiscreteGPU = true;
  resetLibrary() = settings;
  useEverything(openContext(options));
  std::set<std::string> failed = failInTurn(options, settings, useEverything);
  for (const char *name :
       {"clCreateProgramWithBinary", "clEnqueueCopyBuffer",
        "clEnqueueFillBuffer", "clEnqueueMapBuffer", "clGetEventInfo",
        "clSetKernelArg", "clWaitForEvents"})
    EXPECT(failed.contains(name));
}

TEST(argumentsSurviveEachFailure) {
  FaultyOpenCL &library = resetLibrary();
  library.isDiscreteGPU = true;
  Context context = openContext(useLibrary());
  Tensor x = upload(context, makeRamp(8), {2, 4});
  // The pad runs on the host, so the call maps buffers as well.
  for (int64_t turn = 1; turn == 1 || !library.failed.empty(); ++turn) {
    Model model = load(context, mixed_definition);
    library.failed.clear();
    library.callsUntilFailure = turn;
    clove_tensor y = {};
    clove_status status =
        clove_call(model.get(), findFunction(model, "pad"), &x, 1, &y, 1);
    library.callsUntilFailure = 0;
    EXPECT((status == CLOVE_OK) == (y.buffer != nullptr));
    clove_buffer_release(y.buffer);
    EXPECT(x.read<float>() == makeRamp(8));
  }
}

TEST(eachCallOfAColdBuildFailsInTurn) {
  // The cap is too small for any binary, so each is fetched but none is kept.
  Folder folder;
  clove_context_options options = useLibrary();
  options.cache_directory = folder.path.c_str();
  options.cache_bytes = 1;
  options.on_profile = [](void *, const clove_profile_record *) {};
  for (const char *name : {"Program", "Profiling", "Destructor"}) {
    FaultyOpenCL settings;
    settings.failingName = name;
    auto scenario = [](const Context &context) {
      Tensor x = upload(context, makeRamp(1 << 19), {1024});
      EXPECT(call(load(context), "negate", {x})[0].read<float>() ==
             scale(makeRamp(1024), -1));
    };
    EXPECT(!failInTurn(options, settings, scenario).empty());
  }
}

TEST(aFailedBuildGivesTheLog) {
  FaultyOpenCL &library = resetLibrary();
  clove_context_options options = useLibrary();
  options.cache_directory = "";
  Context context = openContext(options);
  Model model = load(context);
  library.sourceSuffix = "#error as the test asked";
  EXPECT_FAILURE(CLOVE_BUILD_FAILED, "as the test asked",
                 expectChain(context, model, 1024));
  library.sourceSuffix.clear();
  expectChain(context, model, 1024);
}

TEST(anAbortedKernelEndsTheContext) {
  // The longer run fills the list of events, so a call notices before any wait.
  for (int calls : {1, 1000}) {
    FaultyOpenCL &library = resetLibrary();
    {
      Context context = openContext(useLibrary());
      Model model = load(context);
      Tensor ids = upload<int32_t>(context, {1}),
             table = upload(context, makeRamp(2));
      Tensor y = call(model, "embed", {ids, table})[0];
      library.kernelsUntilAbort = 1;
      auto run = [&] {
        for (int i = 0; i < calls; ++i)
          call(model, "embed", {ids, table}, {y});
        y.read<float>();
      };
      const char *message = "embed.mlir:7:3: the device aborted "
                            "'clove.embedding_lookup' with CL_OUT_OF_RESOURCES";
      EXPECT_FAILURE(CLOVE_DEVICE_LOST, message, run());
      EXPECT_FAILURE(CLOVE_DEVICE_LOST, message,
                     call(model, "negate", {table}));
      model.reset();
      EXPECT_FAILURE(CLOVE_DEVICE_LOST, message, y.read<float>());
    }
    EXPECT(library.liveObjects == 0);
    resetLibrary();
    Context context = openContext(useLibrary());
    expectChain(context, load(context), 1024);
  }
}

TEST(tuningRejectsBadCandidates) {
  FaultyOpenCL &library = resetLibrary();
  clove_context_options options = useLibrary();
  options.cache_directory = "";
  Context context = openContext(options);
  Model model = load(context);
  // The first rival is very fast but computes nothing; the rest do not build.
  auto spoil = [](void *user, const clove_tuning_progress *step) {
    auto &library = *static_cast<FaultyOpenCL *>(user);
    const char *reason =
        step->candidate == 1 ? "results differ" : "as the test asked";
    EXPECT(step->candidate_count > 2);
    EXPECT(step->candidate == 0
               ? !step->rejection
               : step->rejection && std::strstr(step->rejection, reason));
    library.skipsKernels = step->candidate == 0;
    library.sourceSuffix =
        step->candidate == 0 ? "" : "#error as the test asked";
  };
  Tensor x = upload(context, makeRamp(4096));
  check(clove_tune(model.get(), findFunction(model, "negate"), &x, 1, spoil,
                   &library));
  // Only the default's program exists, and no other can be built.
  EXPECT(call(model, "negate", {x})[0].read<float>() ==
         scale(makeRamp(4096), -1));
}

TEST(steadyCallsOnlyEnqueue) {
  FaultyOpenCL &library = resetLibrary();
  clove_context_options options = useLibrary();
  options.cache_directory = "";
  Context context = openContext(options);
  Model model = load(context);
  Tensor x = upload(context, makeRamp(1024)), y = call(model, "negate", {x})[0];
  Tensor z = upload(context, makeRamp(1024));
  library.callCounts.clear();
  call(model, "negate", {x}, {y});
  call(model, "negate", {z}, {y});
  check(clove_context_wait(context.get()));
  EXPECT(library.callCounts ==
         std::map<std::string, int64_t>{{"clEnqueueNDRangeKernel", 2},
                                        {"clSetKernelArg", 1},
                                        {"clFinish", 1},
                                        {"clGetEventInfo", 2},
                                        {"clReleaseEvent", 2}});
}

/// Runs the kernels that like large work-groups and local memory.
static void useGroups(const Context &context) {
  Model model = load(context);
  std::vector<float> x = makeRamp(96 * 128);
  auto y = call(model, "transpose", {upload(context, x, {96, 128})})[0]
               .read<float>();
  for (size_t i = 0; i < y.size(); ++i)
    EXPECT(y[i] == x[i % 96 * 128 + i / 96]);
  EXPECT(call(model, "mean", {upload(context, x, {1, 64, 64, 1})})[0]
             .read<float>()[0] ==
         std::accumulate(x.begin(), x.begin() + 4096, 0.0F) / 4096);
  Tensor keys = upload<int32_t>(context, {5, 8, 3});
  EXPECT(call(model, "find",
              {upload<int32_t>(context, {3, 4, 8}), keys,
               upload(context, makeRamp(3))})[0]
             .read<float>() == std::vector<float>{2, 0, 1});
}

TEST(smallDevices) {
  FaultyOpenCL devices[4];
  devices[0].maxGroupSize = 1;
  devices[1].maxGroupSize = 64;
  devices[1].localMemoryBytes = devices[1].maxParameterBytes = 1024;
  devices[1].lacksInt64 = true;
  // Only the built kernels show this limit.
  devices[2].maxKernelGroupSize = 24;
  devices[3].maxBuiltGroupSize = 32;
  for (FaultyOpenCL &device : devices) {
    device.isDiscreteGPU = true;
    FaultyOpenCL &library = resetLibrary() = device;
    useGroups(openContext(useLibrary()));
    EXPECT(library.liveObjects == 0);
  }
}

TEST(generalCodeMayTakeTooManyArguments) {
  // Finds the lowest limit that code for one inner size fits into.
  FaultyOpenCL &library = resetLibrary();
  Context context;
  Model model;
  clove_tensor shapes[] = {{nullptr, CLOVE_I8, 2, {2, 1}},
                           {nullptr, CLOVE_I8, 2, {1, 2}}};
  do {
    library.maxParameterBytes += 8;
    EXPECT(library.maxParameterBytes < 1024);
    context = openContext(useLibrary());
    model = load(context);
  } while (clove_prepare(model.get(), findFunction(model, "outer"), shapes,
                         2) == CLOVE_UNSUPPORTED);

  for (int8_t width = 2; width < 8; ++width) {
    Tensor column = upload<int8_t>(context, {0, 10}, {2, 1});
    Tensor row = upload(context, std::vector<int8_t>(width, width), {1, width});
    std::vector<int8_t> expected(width, width);
    expected.insert(expected.end(), width, static_cast<int8_t>(width + 10));
    EXPECT(call(model, "outer", {column, row})[0].read<int8_t>() == expected);
  }
}

TEST(limitsAreNamed) {
  FaultyOpenCL &library = resetLibrary();
  library.maxAllocationBytes = 32 << 20;
  {
    Context context = openContext(useLibrary());
    Model model = load(context);
    // Two temporaries of this size need two blocks.
    expectChain(context, model, 5 << 20);
    EXPECT_FAILURE(CLOVE_OUT_OF_MEMORY, "limit of 33554432",
                   createBuffer(context, (32 << 20) + 1));
  }
  library.maxParameterBytes = 32;
  {
    Context context = openContext(useLibrary());
    EXPECT_FAILURE(CLOVE_UNSUPPORTED, "bytes of kernel arguments; the limit",
                   expectChain(context, load(context), 1024));
  }
  resetLibrary().lacksInt64 = true;
  Context context = openContext(useLibrary());
  clove_tensor huge[] = {{nullptr, CLOVE_I8, 2, {45000, 1}},
                         {nullptr, CLOVE_I8, 2, {1, 45000}}};
  Model model = load(context);
  clove_tensor wide = {nullptr, CLOVE_I64, 1, {4}};
  EXPECT_FAILURE(CLOVE_UNSUPPORTED,
                 "narrow.mlir:2:5: needs 64-bit integers for its values",
                 check(clove_prepare(model.get(), findFunction(model, "narrow"),
                                     &wide, 1)));
  // The device may just as well lack the memory.
  clove_status status =
      clove_prepare(model.get(), findFunction(model, "outer"), huge, 2);
  if (status != CLOVE_OUT_OF_MEMORY)
    EXPECT_FAILURE(CLOVE_UNSUPPORTED, "needs 64-bit integers for its indices",
                   check(status));
}
