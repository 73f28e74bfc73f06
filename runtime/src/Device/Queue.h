//===- Queue.h - An open device and its commands ----------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_QUEUE_H
#define CLOVE_RUNTIME_DEVICE_QUEUE_H

#include "Device/Device.h"
#include "Device/Memory.h"
#include "Device/PendingCommands.h"
#include "Device/QueueNumber.h"

#include <optional>

namespace clove_rt {

/// An in-order queue. In a host-only context, each command runs at once on
/// plain memory. Commands on empty views do nothing.
class Queue {
public:
  explicit Queue(const clove_context_options &options);
  Queue(const Queue &) = delete;
  Queue &operator=(const Queue &) = delete;
  ~Queue() { finishQuietly(); }

  bool isHostOnly() const { return !queue; }
  cl_context getContext() const { return context.get(); }
  cl_command_queue getHandle() const { return queue.get(); }

  /// Fails if the device cannot make an allocation so large.
  void checkAllocation(int64_t bytes) const;
  Memory allocate(int64_t bytes, cl_mem_flags flags = CL_MEM_READ_WRITE);
  /// For memory that is set up once, so the fill counts toward no call.
  Memory allocateFilled(int64_t bytes, uint8_t value);
  Memory wrapHost(void *data, int64_t bytes,
                  cl_mem_flags flags = CL_MEM_READ_WRITE);
  /// Retains `handle`.
  Memory wrapHandle(cl_mem handle);
  /// Gives device memory to `constant`, which has only `host` so far.
  void upload(Memory &constant);

  void launch(cl_kernel kernel, size_t groupCount, size_t groupSize,
              const Activity &activity);
  void copy(View from, View to);
  /// Sets every byte of `view` to `value`.
  void fill(View view, uint8_t value);
  void read(View from, void *to);
  void write(const void *from, View to);
  /// Waits for earlier commands, unless the view needs no mapping.
  char *map(View view, cl_map_flags flags);
  void unmap(View view, char *data);

  void waitFor(const cl_event *events, size_t count);
  /// An event for all commands so far, which are also flushed.
  Handle<cl_event> mark();
  void finish();
  /// For destructors, which have nobody to report to.
  void finishQuietly() noexcept;

  const OpenCL cl;
  Device device;
  Profiler profiler;
  /// The kernels, fills and copies so far.
  int64_t commandCount = 0;

private:
  void adopt(cl_command_queue handle);
  void open(const char *request);
  Memory makeMemory(cl_mem_flags flags, int64_t bytes, void *host);
  template <typename Enqueue>
  void submit(const Activity &activity, Enqueue enqueue);

  std::optional<QueueNumber> number;
  Handle<cl_context> context;
  Handle<cl_command_queue> queue;
  PendingCommands pending;
  uint64_t lastMemoryId = 0;
};

/// Shows a view to the host for as long as it lives.
class Mapping {
public:
  Mapping(Queue &queue, View view, cl_map_flags flags)
      : queue(queue), view(view), data(queue.map(view, flags)) {}
  Mapping(const Mapping &) = delete;
  Mapping &operator=(const Mapping &) = delete;
  ~Mapping();

  char *get() const { return data; }
  /// Unmaps and, unlike the destructor, reports a failure.
  void close();

private:
  Queue &queue;
  View view;
  char *data;
};

/// Ends a list of mappings that is kept for reuse, also after a failure.
class MappingScope {
public:
  MappingScope(std::optional<Mapping> *mappings, size_t count)
      : mappings(mappings), count(count) {}
  MappingScope(const MappingScope &) = delete;
  MappingScope &operator=(const MappingScope &) = delete;
  ~MappingScope() {
    for (size_t i = 0; i < count; ++i)
      mappings[i].reset();
  }

  void close() {
    for (size_t i = 0; i < count; ++i)
      mappings[i]->close();
  }

private:
  std::optional<Mapping> *mappings;
  size_t count;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_QUEUE_H
