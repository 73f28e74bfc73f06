//===- Transfer.cpp - Copies between the host and the device --------------===//

#include "Device/Transfer.h"

#include <algorithm>
#include <cstring>

using namespace clove_rt;

static constexpr int64_t kChunkBytes = 2 << 20;

static int64_t getChunkBytes(View view, int64_t start) {
  return std::min(kChunkBytes, view.bytes - start);
}

bool Transfer::isStaged(View view) const {
  return !queue.device.sharesMemory && view.bytes > kChunkBytes;
}

char *Transfer::getChunk(int64_t start) {
  if (!mapping) {
    pinned = queue.allocate(2 * kChunkBytes,
                            CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR);
    mapping.emplace(queue, viewOf(pinned), CL_MAP_READ | CL_MAP_WRITE);
  }
  return mapping->get() + start % (2 * kChunkBytes);
}

Handle<cl_event> Transfer::enqueueChunk(View view, int64_t start,
                                        bool isUpload) {
  cl_event event = nullptr;
  cl_mem memory = view.memory->handle.get();
  int64_t offset = view.offset + start, bytes = getChunkBytes(view, start);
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

void Transfer::wait(const Handle<cl_event> &event) {
  if (cl_event handle = event.get())
    CLOVE_CALL(queue.cl, clWaitForEvents, 1, &handle);
}

void Transfer::upload(const char *from, View to) {
  // Waiting first keeps kernels out of the copy's time, and frees the chunks of
  // a copy that failed midway.
  queue.finish();
  int64_t begin = readClock();
  if (isStaged(to)) {
    Handle<cl_event> previous;
    for (int64_t start = 0; start < to.bytes; start += kChunkBytes) {
      std::memcpy(getChunk(start), from + start, getChunkBytes(to, start));
      Handle<cl_event> current = enqueueChunk(to, start, /*isUpload=*/true);
      wait(previous);
      previous = std::move(current);
    }
    wait(previous);
  } else {
    queue.write(from, to);
  }
  queue.profiler.reportSince(begin, {"upload", "upload", "", to.bytes});
}

void Transfer::download(View from, char *to) {
  int64_t begin = readClock();
  if (isStaged(from)) {
    Handle<cl_event> next = enqueueChunk(from, 0, /*isUpload=*/false);
    for (int64_t start = 0; start < from.bytes; start += kChunkBytes) {
      Handle<cl_event> current = std::move(next);
      if (start + kChunkBytes < from.bytes)
        next = enqueueChunk(from, start + kChunkBytes, /*isUpload=*/false);
      wait(current);
      std::memcpy(to + start, getChunk(start), getChunkBytes(from, start));
    }
  } else {
    queue.read(from, to);
  }
  queue.profiler.reportSince(begin, {"download", "download", "", from.bytes});
}
