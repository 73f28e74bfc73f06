//===- Interop.cpp - An application's own queue, buffers and events -------===//

#include "Test.h"

#include "Device/Device.h"

#include <cstring>
#include <dlfcn.h>

using clove_rt::Handle;
using clove_rt::own;

namespace {
/// An application that uses OpenCL itself.
struct Application {
  Application() {
    clove_context_options options = {};
    options.queue = queue.get();
    context = openContext(options);
    model = load(context);
  }

  Handle<cl_context> createContext() const {
    return own(CLOVE_CREATE(cl, clCreateContext, nullptr, 1, &device, nullptr,
                            nullptr),
               cl.clReleaseContext);
  }

  Handle<cl_mem> createMemory(std::string contents,
                              cl_mem_flags flags = CL_MEM_READ_WRITE) const {
    return own(CLOVE_CREATE(cl, clCreateBuffer, owner.get(),
                            flags | CL_MEM_COPY_HOST_PTR, contents.size(),
                            contents.data()),
               cl.clReleaseMemObject);
  }

  std::string read(const Handle<cl_mem> &memory, size_t bytes) const {
    std::string contents(bytes, '\0');
    CLOVE_CALL(cl, clEnqueueReadBuffer, queue.get(), memory.get(), CL_TRUE, 0,
               bytes, contents.data(), 0, nullptr, nullptr);
    return contents;
  }

  Tensor wrap(cl_mem memory, size_t offset, int64_t count) const {
    clove_buffer *buffer = nullptr;
    check(clove_buffer_wrap_cl(context.get(), memory, offset, 4 * count,
                               &buffer));
    return {Buffer(buffer), CLOVE_F32, {count}};
  }

  clove_rt::OpenCL cl = clove_rt::loadOpenCL(nullptr);
  cl_device_id device = clove_rt::selectDevice(cl, nullptr).id;
  Handle<cl_context> owner = createContext();
  Handle<cl_command_queue> queue =
      own(CLOVE_CREATE(cl, clCreateCommandQueue, owner.get(), device, 0),
          cl.clReleaseCommandQueue);
  Context context;
  Model model;
};
} // namespace

/// For the functions that the runtime has no use for.
#define FIND(name) reinterpret_cast<decltype(&name)>(findInOpenCL(#name))
static void *findInOpenCL(const char *name) {
  void *function = dlsym(RTLD_DEFAULT, name);
  return function ? function : dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), name);
}

/// `values`, with `offset` marker bytes before them and some after.
static std::string surround(size_t offset, const std::vector<float> &values) {
  std::string bytes(offset + 4 * values.size() + 70, 'x');
  std::memcpy(&bytes[offset], values.data(), 4 * values.size());
  return bytes;
}

TEST(wrappedMemoryAtAnyOffset) {
  Application app;
  EXPECT(clove_context_queue(app.context.get()) == app.queue.get());
  std::vector<float> x = makeRamp(1001);
  const std::pair<size_t, size_t> offsets[] = {{0, 0},  {64, 128}, {4, 0},
                                               {0, 12}, {3, 61},   {0, 0}};
  for (auto [from, to] : offsets) {
    std::string expected = surround(to, scale(x, 32));
    Handle<cl_mem> input = app.createMemory(surround(from, x));
    Handle<cl_mem> output = app.createMemory(std::string(expected.size(), 'x'));
    call(app.model, "chain", {app.wrap(input.get(), from, 1001)},
         {app.wrap(output.get(), to, 1001)});
    EXPECT(app.read(output, expected.size()) == expected);
    EXPECT(getStatistics(app.context).launches == (from % 4 ? 7 : 5));
  }
}

/// Only a few pages of the buffer are ever touched.
TEST(offsetsPastTwoGibibytes) {
  Application app;
  constexpr size_t farOffset = size_t(1) << 31;
  if (clove_rt::describeDevice(app.cl, app.device).maxAllocationBytes <
      int64_t(farOffset + 8192))
    return;
  Buffer large = createBuffer(app.context, farOffset + 8192);
  cl_mem memory = clove_buffer_cl_mem(large.get(), nullptr);
  Tensor x = app.wrap(memory, farOffset, 100),
         ids = app.wrap(memory, farOffset + 1024, 2);
  const int32_t values[] = {8, 3};
  ids.element_type = CLOVE_I32;
  check(clove_buffer_write(x.buffer, 0, makeRamp(100).data(), 400));
  check(clove_buffer_write(ids.buffer, 0, values, sizeof values));
  EXPECT(call(app.model, "chain", {x},
              {app.wrap(memory, farOffset + 4096, 100)})[0]
             .read<float>() == scale(makeRamp(100), 32));
  x.shape[0] = 2;
  EXPECT(call(app.model, "find", {ids, ids, x})[0].read<float>() ==
         makeRamp(2));
}

TEST(wrappedMemoryWithAccessFlags) {
  Application app;
  std::vector<float> x = makeRamp(16);
  std::string expected = surround(0, scale(x, -1));
  for (cl_mem_flags inputFlags : {CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY}) {
    Handle<cl_mem> input = app.createMemory(surround(0, x), inputFlags);
    Handle<cl_mem> output = app.createMemory(
        surround(0, x), inputFlags ^ (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY));
    call(app.model, "negate", {app.wrap(input.get(), 0, 16)},
         {app.wrap(output.get(), 0, 16)});
    EXPECT(app.read(output, expected.size()) == expected);
    EXPECT(getStatistics(app.context).launches ==
           (inputFlags == CL_MEM_READ_ONLY ? 1 : 3));
  }
}

TEST(wrappedMemoryIsChecked) {
  Application app;
  Handle<cl_mem> memory = app.createMemory(std::string(8192, '\0'));
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "do not fit",
                 app.wrap(memory.get(), 8189, 1));
  cl_buffer_region region = {4096, 4096};
  Handle<cl_mem> half =
      own(FIND(clCreateSubBuffer)(memory.get(), 0, CL_BUFFER_CREATE_TYPE_REGION,
                                  &region, nullptr),
          app.cl.clReleaseMemObject);
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "overlaps",
                 call(app.model, "negate", {app.wrap(memory.get(), 4036, 16)},
                      {app.wrap(half.get(), 0, 16)}));
  call(app.model, "negate", {app.wrap(memory.get(), 0, 16)},
       {app.wrap(memory.get(), 64, 16)});

  Context other = openContext();
  Buffer foreign = createBuffer(other, 4);
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "another cl_context",
                 app.wrap(clove_buffer_cl_mem(foreign.get(), nullptr), 0, 1));
  clove_context_options options = {};
  options.queue = app.queue.get();
  options.on_profile = [](void *, const clove_profile_record *) {};
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "CL_QUEUE_PROFILING_ENABLE",
                 openContext(options));
}

TEST(eventsInAndOut) {
  Application app;
  std::vector<float> x = makeRamp(16);
  std::string contents = surround(0, x);
  Handle<cl_mem> input = app.createMemory(std::string(contents.size(), '\0'));
  Handle<cl_event> ready = own(
      FIND(clCreateUserEvent)(app.owner.get(), nullptr), app.cl.clReleaseEvent);

  // Even a first call, which builds and uploads, returns before its inputs
  // exist.
  Tensor argument(app.wrap(input.get(), 0, 16)), result;
  argument.rank = 2;
  argument.shape[0] = argument.shape[1] = 4;
  cl_event waitList = ready.get(), done = nullptr;
  check(clove_call_with_events(app.model.get(),
                               findFunction(app.model, "shift"), &argument, 1,
                               &result, 1, &waitList, 1, &done));
  result.owner = Buffer(result.buffer);
  Handle<cl_event> doneOwner = own(done, app.cl.clReleaseEvent);

  Handle<cl_command_queue> producer =
      own(CLOVE_CREATE(app.cl, clCreateCommandQueue, app.owner.get(),
                       app.device, 0),
          app.cl.clReleaseCommandQueue);
  CLOVE_CALL(app.cl, clEnqueueWriteBuffer, producer.get(), input.get(), CL_TRUE,
             0, contents.size(), contents.data(), 0, nullptr, nullptr);
  EXPECT(FIND(clSetUserEventStatus)(ready.get(), CL_COMPLETE) == CL_SUCCESS);
  std::vector<float> y(16);
  CLOVE_CALL(app.cl, clEnqueueReadBuffer, producer.get(),
             clove_buffer_cl_mem(result.buffer, nullptr), CL_TRUE, 0, 64,
             y.data(), 1, &done, nullptr);
  for (int i = 0; i < 16; ++i)
    EXPECT(y[i] == i - i % 4);
}

TEST(twoModelsChain) {
  Application app;
  Model second = load(app.context, mixed_definition);
  Tensor y = call(app.model, "negate", {upload(app.context, makeRamp(16))})[0];
  EXPECT(call(second, "chain", {y})[0].read<float>() ==
         scale(makeRamp(16), -32));
}
