//===- Kernel.h - Built programs and their kernels --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_KERNEL_H
#define CLOVE_RUNTIME_PROGRAM_KERNEL_H

#include "Device/Queue.h"

namespace clove_rt {

/// One kernel, shared by all launches of the same source.
class Kernel {
public:
  Kernel(const Queue &queue, cl_program program, const std::string &name);

  cl_kernel get() const { return handle.get(); }

  /// These call the driver only if the value differs from the last one.
  void setMemory(size_t index, const Memory &memory) {
    cl_mem value = memory.handle.get();
    if (!holds(index, memory.id))
      set(index, memory.id, sizeof(cl_mem), static_cast<void *>(&value));
  }
  /// Each buffer that a launch names costs a driver time, used or not.
  void setNoMemory(size_t index) { setMemory(index, Memory()); }
  void setScalar(size_t index, int64_t value, bool wide) {
    if (holds(index, value))
      return;
    auto narrow = static_cast<int32_t>(value);
    if (wide)
      set(index, value, sizeof value, &value);
    else
      set(index, value, sizeof narrow, &narrow);
  }

  /// The largest work-group that it runs in, and the local memory that it uses.
  int64_t maxGroupSize, localMemoryBytes;

private:
  struct Argument {
    uint64_t value = 0;
    bool isSet = false;
  };

  bool holds(size_t index, uint64_t value) const {
    return index < arguments.size() && arguments[index].isSet &&
           arguments[index].value == value;
  }
  void set(size_t index, uint64_t value, size_t size, const void *data);

  const OpenCL &cl;
  Handle<cl_kernel> handle;
  std::vector<Argument> arguments;
};

/// The kernels of several sources, built together.
class Program {
public:
  /// Builds from `binary` if there is one, else from `text`, which is the
  /// result of joinSources.
  Program(const Queue &queue, size_t kernelCount, const std::string &text,
          const std::string *binary);

  /// The driver's binary for the queue's device, or empty if it has none.
  std::string getBinary() const;

  static std::string joinSources(const DeviceTraits &traits,
                                 const std::vector<std::string_view> &sources);

private:
  const Queue &queue;
  /// Of the text and the build options, as the driver's cache tells programs
  /// apart.
  uint64_t hash;
  Handle<cl_program> handle;

public:
  /// In the order of the sources.
  std::vector<Kernel> kernels;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_KERNEL_H
