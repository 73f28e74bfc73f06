//===- Buffer.h - The buffers that applications hold ------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_BUFFER_H
#define CLOVE_RUNTIME_BUFFER_H

#include "Context/Context.h"

struct clove_buffer {
  /// Covers `bytes` of `memory` from `offset`.
  clove_buffer(std::shared_ptr<clove_rt::Context> context,
               clove_rt::Memory memory, int64_t offset, int64_t bytes);
  clove_buffer(const clove_buffer &) = delete;
  clove_buffer &operator=(const clove_buffer &) = delete;

  static std::unique_ptr<clove_buffer>
  create(const std::shared_ptr<clove_rt::Context> &context, size_t bytes);
  static std::unique_ptr<clove_buffer>
  wrapHost(const std::shared_ptr<clove_rt::Context> &context, void *data,
           size_t bytes);
  static std::unique_ptr<clove_buffer>
  wrapHandle(const std::shared_ptr<clove_rt::Context> &context, cl_mem handle,
             size_t offset, size_t bytes);

  /// A part of the buffer. Fails if it is out of range or mapped.
  clove_rt::View getRange(size_t offset, size_t bytes) const;

  void *map(clove_map_mode mode);
  void unmap();
  /// Unmaps, and hands wrapped host memory back with its latest contents.
  void close();

  std::shared_ptr<clove_rt::Context> context;
  clove_rt::Memory memory;
  clove_rt::View view;
  std::optional<clove_rt::Mapping> mapping;

  /// Two buffers can overlap only within one `space`: an allocation, or null
  /// for the host's addresses. `start` is the position there.
  const void *space;
  uintptr_t start;

  bool kernelsMayRead = true, kernelsMayWrite = true;
  bool wrapsHost = false, isModified = false;
  /// The thread whose call wrote it last.
  std::thread::id producer;
};

#endif // CLOVE_RUNTIME_BUFFER_H
