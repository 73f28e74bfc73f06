//===- Memory.h - Allocations and ranges of them ----------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_MEMORY_H
#define CLOVE_RUNTIME_DEVICE_MEMORY_H

#include "Device/OpenCL.h"

#include <cstdint>

namespace clove_rt {

struct FreeHostBlock {
  void operator()(char *data) const;
  int64_t bytes;
};
using HostBlock = std::unique_ptr<char, FreeHostBlock>;

/// The size of a huge page. Blocks from this size on ask for them.
constexpr int64_t largeBlockBytes = 2 << 20;

/// Aligned to fastAlignment at least.
HostBlock allocateHostBlock(int64_t bytes);

/// One allocation. It has neither `handle` nor `host` until it is made.
struct Memory {
  explicit operator bool() const { return handle || host; }

  Handle<cl_mem> handle;
  /// Set where the host may use the memory without mapping it.
  char *host = nullptr;
  HostBlock ownedHost;
  int64_t bytes = 0;
  /// Never reused within a context, as a cl_mem's value is.
  uint64_t id = 0;
  /// Where kernels may see the first byte; 0 for the driver's own memory, which
  /// is aligned for every type.
  uintptr_t address = 0;
};

struct View {
  bool isAligned(int64_t alignment) const {
    uintptr_t address = memory ? memory->address : 0;
    return ((address | offset) & (alignment - 1)) == 0;
  }
  /// Whether the offset does not fit a kernel's `int`.
  bool isFar() const { return offset > INT32_MAX; }

  const Memory *memory = nullptr;
  int64_t offset = 0;
  int64_t bytes = 0;
};

inline View viewOf(const Memory &memory) { return {&memory, 0, memory.bytes}; }

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_MEMORY_H
