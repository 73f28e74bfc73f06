//===- Buffer.cpp - The buffers that applications hold --------------------===//

#include "Buffer.h"

#include "Support/Error.h"

using namespace clove_rt;

clove_buffer::clove_buffer(std::shared_ptr<Context> context, Memory memory,
                           int64_t offset, int64_t bytes)
    : context(std::move(context)), memory(std::move(memory)),
      view{&this->memory, offset, bytes},
      space(this->memory.address ? nullptr : this->memory.handle.get()),
      start(this->memory.address + offset) {}

static int64_t checkSize(uint64_t bytes) {
  if (bytes > maxBytes)
    fail(CLOVE_OUT_OF_MEMORY,
         {"a buffer of ", bytes, " bytes is past the limit of 2^60"});
  return static_cast<int64_t>(bytes);
}

static void checkRange(uint64_t offset, uint64_t bytes, uint64_t size) {
  if (offset > size || bytes > size - offset)
    fail(CLOVE_INVALID_ARGUMENT, {bytes, " bytes from offset ", offset,
                                  " do not fit a buffer of ", size});
}

std::unique_ptr<clove_buffer>
clove_buffer::create(const std::shared_ptr<Context> &context, size_t bytes) {
  return std::make_unique<clove_buffer>(
      context, context->queue.allocate(checkSize(bytes)), 0, bytes);
}

std::unique_ptr<clove_buffer>
clove_buffer::wrapHost(const std::shared_ptr<Context> &context, void *data,
                       size_t bytes) {
  auto buffer = std::make_unique<clove_buffer>(
      context, context->queue.wrapHost(data, checkSize(bytes)), 0, bytes);
  buffer->wrapsHost = true;
  return buffer;
}

std::unique_ptr<clove_buffer>
clove_buffer::wrapHandle(const std::shared_ptr<Context> &context, cl_mem handle,
                         size_t offset, size_t bytes) {
  Queue &queue = context->queue;
  if (queue.isHostOnly())
    fail(CLOVE_INVALID_ARGUMENT, {"a host-only context cannot wrap a cl_mem"});
#define CLOVE_INFO(T, name)                                                    \
  CLOVE_QUERY(T, queue.cl, clGetMemObjectInfo, handle, name)
  if (CLOVE_INFO(cl_mem_object_type, CL_MEM_TYPE) != CL_MEM_OBJECT_BUFFER)
    fail(CLOVE_INVALID_ARGUMENT, {"the cl_mem is not a buffer"});
  if (CLOVE_INFO(cl_context, CL_MEM_CONTEXT) != queue.getContext())
    fail(CLOVE_INVALID_ARGUMENT, {"the cl_mem belongs to another cl_context"});
  Memory memory = queue.wrapHandle(handle);
  checkRange(offset, bytes, memory.bytes);
  auto buffer =
      std::make_unique<clove_buffer>(context, std::move(memory), offset, bytes);

  auto flags = CLOVE_INFO(cl_mem_flags, CL_MEM_FLAGS);
  buffer->kernelsMayRead = !(flags & CL_MEM_WRITE_ONLY);
  buffer->kernelsMayWrite = !(flags & CL_MEM_READ_ONLY);
  auto *parent = CLOVE_INFO(cl_mem, CL_MEM_ASSOCIATED_MEMOBJECT);
  if (parent && buffer->space) {
    buffer->space = parent;
    buffer->start += CLOVE_INFO(size_t, CL_MEM_OFFSET);
  }
  return buffer;
#undef CLOVE_INFO
}

View clove_buffer::getRange(size_t offset, size_t bytes) const {
  if (mapping)
    fail(CLOVE_INVALID_ARGUMENT, {"the buffer is mapped"});
  checkRange(offset, bytes, view.bytes);
  return {&memory, view.offset + static_cast<int64_t>(offset),
          static_cast<int64_t>(bytes)};
}

static cl_map_flags getMapFlags(clove_map_mode mode) {
  switch (mode) {
  case CLOVE_MAP_READ:
    return CL_MAP_READ;
  case CLOVE_MAP_WRITE:
    return CL_MAP_WRITE_INVALIDATE_REGION;
  case CLOVE_MAP_READ_WRITE:
    return CL_MAP_READ | CL_MAP_WRITE;
  }
  fail(CLOVE_INVALID_ARGUMENT, {"the map mode is unknown"});
}

void *clove_buffer::map(clove_map_mode mode) {
  View whole = getRange(0, view.bytes);
  cl_map_flags flags = getMapFlags(mode);
  context->wait(producer);
  isModified |= mode != CLOVE_MAP_READ;
  return mapping.emplace(context->queue, whole, flags).get();
}

void clove_buffer::unmap() {
  if (!mapping)
    fail(CLOVE_INVALID_ARGUMENT, {"the buffer is not mapped"});
  mapping->close();
  mapping.reset();
}

void clove_buffer::close() {
  mapping.reset();
  if (!wrapsHost)
    return;
  context->queue.finishQuietly();
  if (!isModified)
    return;
  // Only a mapping obliges the driver to write its own copy back.
  Mapping(context->queue, view, CL_MAP_READ).close();
  context->queue.finishQuietly();
}
