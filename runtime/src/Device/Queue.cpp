//===- Queue.cpp - An open device and its commands ------------------------===//

#include "Device/Queue.h"

#include "Support/Error.h"

#include <cstring>

using namespace clove_rt;

Queue::Queue(const clove_context_options &options)
    : cl(options.host_only ? OpenCL() : loadOpenCL(options.library)),
      profiler(cl, options), pending(cl, profiler) {
  if (options.queue)
    adopt(options.queue);
  else if (!options.host_only)
    open(options.device);
  if (!device.queuesSharePrograms)
    device.buildOptions += join({" -DQUEUE=", number.emplace().get()});
}

void Queue::adopt(cl_command_queue handle) {
  auto properties =
      CLOVE_QUERY(cl_command_queue_properties, cl, clGetCommandQueueInfo,
                  handle, CL_QUEUE_PROPERTIES);
  if (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
    fail(CLOVE_INVALID_ARGUMENT, {"the queue must be in-order"});
  if (profiler.isEnabled() && !(properties & CL_QUEUE_PROFILING_ENABLE))
    fail(CLOVE_INVALID_ARGUMENT,
         {"profiling needs a queue with CL_QUEUE_PROFILING_ENABLE"});
  device =
      describeDevice(cl, CLOVE_QUERY(cl_device_id, cl, clGetCommandQueueInfo,
                                     handle, CL_QUEUE_DEVICE));
  auto *owner = CLOVE_QUERY(cl_context, cl, clGetCommandQueueInfo, handle,
                            CL_QUEUE_CONTEXT);
  CLOVE_CALL(cl, clRetainContext, owner);
  context = own(owner, cl.clReleaseContext);
  CLOVE_CALL(cl, clRetainCommandQueue, handle);
  queue = own(handle, cl.clReleaseCommandQueue);
}

void Queue::open(const char *request) {
  device = selectDevice(cl, request);
  const cl_context_properties properties[] = {
      CL_CONTEXT_PLATFORM,
      reinterpret_cast<cl_context_properties>(device.platform), 0};
  context = own(CLOVE_CREATE(cl, clCreateContext, properties, 1, &device.id,
                             nullptr, nullptr),
                cl.clReleaseContext);
  queue =
      own(CLOVE_CREATE(cl, clCreateCommandQueue, context.get(), device.id,
                       profiler.isEnabled() ? CL_QUEUE_PROFILING_ENABLE : 0),
          cl.clReleaseCommandQueue);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

void Queue::checkAllocation(int64_t bytes) const {
  if (bytes > device.maxAllocationBytes)
    fail(CLOVE_OUT_OF_MEMORY,
         {"a buffer of ", bytes, " bytes is past the limit of ",
          device.maxAllocationBytes, " for one allocation on ", device.name});
}

Memory Queue::makeMemory(cl_mem_flags flags, int64_t bytes, void *host) {
  Memory memory;
  memory.bytes = bytes;
  memory.id = ++lastMemoryId;
  memory.address = reinterpret_cast<uintptr_t>(host);
  if (isHostOnly())
    memory.host = static_cast<char *>(host);
  else if (bytes)
    memory.handle =
        own(CLOVE_CREATE(cl, clCreateBuffer, context.get(), flags, bytes, host),
            cl.clReleaseMemObject);
  return memory;
}

static void CL_CALLBACK freeHostBlock(cl_mem, void *block) {
  delete static_cast<HostBlock *>(block);
}

Memory Queue::allocate(int64_t bytes, cl_mem_flags flags) {
  checkAllocation(bytes);
  if (isHostOnly() && bytes) {
    HostBlock block = allocateHostBlock(bytes);
    Memory memory = wrapHost(block.get(), bytes);
    memory.ownedHost = std::move(block);
    return memory;
  }
  if (device.isCPU() && device.sharesMemory && bytes >= largeBlockBytes) {
    // Drivers do not ask for huge pages, and some abort when memory runs out.
    auto block = std::make_unique<HostBlock>(allocateHostBlock(bytes));
    Memory memory = wrapHost(block->get(), bytes, flags);
    CLOVE_CALL(cl, clSetMemObjectDestructorCallback, memory.handle.get(),
               freeHostBlock, block.get());
    block.release(); // NOLINT(bugprone-unused-return-value): the callback's.
    return memory;
  }
  // Mobile GPUs map without a copy only what they allocated this way.
  if (device.sharesMemory)
    flags |= CL_MEM_ALLOC_HOST_PTR;
  return makeMemory(flags, bytes, nullptr);
}

Memory Queue::allocateFilled(int64_t bytes, uint8_t value) {
  Memory memory = allocate(bytes);
  int64_t count = commandCount;
  fill(viewOf(memory), value);
  commandCount = count;
  return memory;
}

Memory Queue::wrapHost(void *data, int64_t bytes, cl_mem_flags flags) {
  checkAllocation(bytes);
  return makeMemory(flags | CL_MEM_USE_HOST_PTR, bytes, data);
}

Memory Queue::wrapHandle(cl_mem handle) {
  Memory memory;
  memory.id = ++lastMemoryId;
  memory.bytes = static_cast<int64_t>(
      CLOVE_QUERY(size_t, cl, clGetMemObjectInfo, handle, CL_MEM_SIZE));
  if (CLOVE_QUERY(cl_mem_flags, cl, clGetMemObjectInfo, handle, CL_MEM_FLAGS) &
      CL_MEM_USE_HOST_PTR)
    memory.address = reinterpret_cast<uintptr_t>(
        CLOVE_QUERY(void *, cl, clGetMemObjectInfo, handle, CL_MEM_HOST_PTR));
  CLOVE_CALL(cl, clRetainMemObject, handle);
  memory.handle = own(handle, cl.clReleaseMemObject);
  return memory;
}

void Queue::upload(Memory &constant) {
  Memory memory;
  // A GPU's driver might pin or write back these read-only pages.
  if (device.isCPU() && device.sharesMemory) {
    memory = wrapHost(constant.host, constant.bytes, CL_MEM_READ_ONLY);
  } else {
    // A constant outlives the queue's work, so nothing waits for this write.
    memory = allocate(constant.bytes, CL_MEM_READ_ONLY);
    submit({"upload", "constant", "", constant.bytes}, [&](cl_event *event) {
      CLOVE_CALL(cl, clEnqueueWriteBuffer, queue.get(), memory.handle.get(),
                 CL_FALSE, 0, constant.bytes, constant.host, 0, nullptr, event);
    });
  }
  memory.host = constant.host;
  constant = std::move(memory);
}

//===----------------------------------------------------------------------===//
// Commands
//===----------------------------------------------------------------------===//

template <typename Enqueue>
void Queue::submit(const Activity &activity, Enqueue enqueue) {
  if (device.waitsReportAborts && !profiler.isEnabled())
    return enqueue(nullptr);
  pending.makeRoom();
  int64_t start = profiler.now();
  cl_event event = nullptr;
  enqueue(&event);
  if (event)
    pending.add(start, activity, event);
  else
    profiler.reportSince(start, activity);
}

static char *getHostData(View view) { return view.memory->host + view.offset; }

static cl_mem getMemObject(View view) { return view.memory->handle.get(); }

void Queue::launch(cl_kernel kernel, size_t groupCount, size_t groupSize,
                   const Activity &activity) {
  size_t itemCount = groupCount * groupSize;
  submit(activity, [&](cl_event *event) {
    CLOVE_CALL(cl, clEnqueueNDRangeKernel, queue.get(), kernel, 1, nullptr,
               &itemCount, &groupSize, 0, nullptr, event);
  });
  ++commandCount;
}

void Queue::copy(View from, View to) {
  if (!to.bytes)
    return;
  submit({"copy", "copy", "", 2 * to.bytes}, [&](cl_event *event) {
    if (isHostOnly())
      std::memcpy(getHostData(to), getHostData(from), to.bytes);
    else
      CLOVE_CALL(cl, clEnqueueCopyBuffer, queue.get(), getMemObject(from),
                 getMemObject(to), from.offset, to.offset, to.bytes, 0, nullptr,
                 event);
  });
  commandCount += !isHostOnly();
}

void Queue::fill(View view, uint8_t value) {
  if (!view.bytes)
    return;
  // Drivers store one pattern at a time, so the longest one is the fastest.
  uint8_t pattern[16];
  std::memset(pattern, value, sizeof pattern);
  size_t patternBytes = sizeof pattern;
  while ((view.offset | view.bytes) % patternBytes)
    patternBytes /= 2;
  submit({"copy", "fill", "", view.bytes}, [&](cl_event *event) {
    if (isHostOnly())
      std::memset(getHostData(view), value, view.bytes);
    else
      CLOVE_CALL(cl, clEnqueueFillBuffer, queue.get(), getMemObject(view),
                 pattern, patternBytes, view.offset, view.bytes, 0, nullptr,
                 event);
  });
  commandCount += !isHostOnly();
}

void Queue::read(View from, void *to) {
  if (!from.bytes)
    return;
  if (isHostOnly())
    std::memmove(to, getHostData(from), from.bytes);
  else
    CLOVE_CALL(cl, clEnqueueReadBuffer, queue.get(), getMemObject(from),
               CL_TRUE, from.offset, from.bytes, to, 0, nullptr, nullptr);
}

void Queue::write(const void *from, View to) {
  if (!to.bytes)
    return;
  if (isHostOnly())
    std::memmove(getHostData(to), from, to.bytes);
  else
    CLOVE_CALL(cl, clEnqueueWriteBuffer, queue.get(), getMemObject(to), CL_TRUE,
               to.offset, to.bytes, from, 0, nullptr, nullptr);
}

char *Queue::map(View view, cl_map_flags flags) {
  if (!view.bytes) {
    // Masked loads may still read the first element of an empty tensor.
    alignas(fastAlignment) static const char nothing[fastAlignment] = {};
    return const_cast<char *>(nothing);
  }
  if (view.memory->host)
    return getHostData(view);
  return static_cast<char *>(CLOVE_CREATE(
      cl, clEnqueueMapBuffer, queue.get(), getMemObject(view), CL_TRUE, flags,
      view.offset, view.bytes, 0, nullptr, nullptr));
}

void Queue::unmap(View view, char *data) {
  if (view.bytes && !view.memory->host)
    CLOVE_CALL(cl, clEnqueueUnmapMemObject, queue.get(), getMemObject(view),
               data, 0, nullptr, nullptr);
}

void Queue::waitFor(const cl_event *events, size_t count) {
  CLOVE_CALL(cl, clEnqueueBarrierWithWaitList, queue.get(), count, events,
             nullptr);
}

Handle<cl_event> Queue::mark() {
  cl_event event = nullptr;
  CLOVE_CALL(cl, clEnqueueMarkerWithWaitList, queue.get(), 0, nullptr, &event);
  Handle<cl_event> marker = own(event, cl.clReleaseEvent);
  CLOVE_CALL(cl, clFlush, queue.get());
  return marker;
}

void Queue::finish() {
  if (isHostOnly())
    return;
  cl_int code = cl.clFinish(queue.get());
  pending.retire(/*haveAllEnded=*/code == CL_SUCCESS);
  check(code, "clFinish");
}

void Queue::finishQuietly() noexcept {
  try {
    finish();
  } catch (...) {
    pending.forgetActivities();
  }
}

void Mapping::close() {
  queue.unmap(view, data);
  view = {};
}

Mapping::~Mapping() {
  try {
    close();
  } catch (...) { // NOLINT(bugprone-empty-catch): nobody can be told.
  }
}
