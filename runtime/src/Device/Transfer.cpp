//===- Transfer.cpp - Copies between the host and the device --------------===//

#include "Device/Transfer.h"

#include <algorithm>
#include <cstring>
#include <thread>

using namespace clove_rt;

static constexpr int64_t chunkBytes = 1 << 20;
/// A thread is worth starting for this many bytes.
static constexpr int64_t sliceBytes = 8 * chunkBytes;
static constexpr int64_t maxThreads = 8;

namespace {
/// Copies one view through two chunks of pinned memory.
struct Slice {
  void upload(const char *from) const;
  void download(char *to) const;

  char *getChunk(int64_t start) const {
    return chunks + start % (2 * chunkBytes);
  }
  int64_t getBytes(int64_t start) const {
    return std::min(chunkBytes, view.bytes - start);
  }
  Handle<cl_event> enqueue(int64_t start, bool isUpload) const;
  void wait(const Handle<cl_event> &event) const;

  const Queue &queue;
  View view;
  char *chunks;
};
} // namespace

Handle<cl_event> Slice::enqueue(int64_t start, bool isUpload) const {
  cl_event event = nullptr;
  cl_mem memory = view.memory->handle.get();
  int64_t offset = view.offset + start, bytes = getBytes(start);
  if (isUpload)
    CLOVE_CALL(queue.cl, clEnqueueWriteBuffer, queue.getHandle(), memory,
               CL_FALSE, offset, bytes, getChunk(start), 0, nullptr, &event);
  else
    CLOVE_CALL(queue.cl, clEnqueueReadBuffer, queue.getHandle(), memory,
               CL_FALSE, offset, bytes, getChunk(start), 0, nullptr, &event);
  Handle<cl_event> done = own(event, queue.cl.clReleaseEvent);
  CLOVE_CALL(queue.cl, clFlush, queue.getHandle());
  return done;
}

void Slice::wait(const Handle<cl_event> &event) const {
  if (cl_event handle = event.get())
    CLOVE_CALL(queue.cl, clWaitForEvents, 1, &handle);
}

void Slice::upload(const char *from) const {
  Handle<cl_event> previous;
  for (int64_t start = 0; start < view.bytes; start += chunkBytes) {
    std::memcpy(getChunk(start), from + start, getBytes(start));
    Handle<cl_event> current = enqueue(start, /*isUpload=*/true);
    wait(previous);
    previous = std::move(current);
  }
  wait(previous);
}

void Slice::download(char *to) const {
  Handle<cl_event> next = enqueue(0, /*isUpload=*/false);
  for (int64_t start = 0; start < view.bytes; start += chunkBytes) {
    Handle<cl_event> current = std::move(next);
    if (start + chunkBytes < view.bytes)
      next = enqueue(start + chunkBytes, /*isUpload=*/false);
    wait(current);
    std::memcpy(to + start, getChunk(start), getBytes(start));
  }
}

bool Transfer::isStaged(View view) const {
  return !queue.device.sharesMemory && view.bytes > 2 * chunkBytes;
}

void Transfer::stage(View view, const char *from, char *to) {
  int64_t count = std::clamp<int64_t>(
      std::min<int64_t>(view.bytes / sliceBytes,
                        std::thread::hardware_concurrency()),
      1, queue.device.isThreadSafe ? maxThreads : 1);
  if (int64_t bytes = count * 2 * chunkBytes;
      !mapping || pinned.bytes < bytes) {
    mapping.reset();
    pinned = queue.allocate(bytes, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR);
    mapping.emplace(queue, viewOf(pinned), CL_MAP_READ | CL_MAP_WRITE);
  }

  int64_t step = divideUp(view.bytes, count * chunkBytes) * chunkBytes;
  std::exception_ptr errors[maxThreads];
  auto copy = [&](int64_t i) noexcept {
    int64_t start = i * step;
    Slice slice = {
        queue,
        {view.memory, view.offset + start, std::min(step, view.bytes - start)},
        mapping->get() + i * 2 * chunkBytes};
    try {
      from ? slice.upload(from + start) : slice.download(to + start);
    } catch (...) {
      errors[i] = std::current_exception();
    }
  };
  std::thread threads[maxThreads];
  for (int64_t i = 1; i < count; ++i) {
    try {
      threads[i] = std::thread(copy, i);
    } catch (const std::exception &) {
      copy(i);
    }
  }
  copy(0);
  for (std::thread &thread : threads)
    if (thread.joinable())
      thread.join();
  for (const std::exception_ptr &error : errors)
    if (error)
      std::rethrow_exception(error);
}

void Transfer::upload(const char *from, View to) {
  // Waiting first keeps kernels out of the copy's time, and frees the chunks of
  // a copy that failed midway.
  queue.finish();
  int64_t begin = readClock();
  if (isStaged(to))
    stage(to, from, nullptr);
  else
    queue.write(from, to);
  queue.profiler.reportSince(begin, {"upload", "upload", "", to.bytes});
}

void Transfer::download(View from, char *to) {
  int64_t begin = readClock();
  if (isStaged(from))
    stage(from, nullptr, to);
  else
    queue.read(from, to);
  queue.profiler.reportSince(begin, {"download", "download", "", from.bytes});
}
