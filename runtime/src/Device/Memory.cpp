//===- Memory.cpp - Host allocations --------------------------------------===//

#include "Device/Memory.h"

#include "Support/Error.h"
#include "Support/Sizes.h"

#include <cstdlib>
#include <sys/mman.h>

using namespace clove_rt;

void FreeHostBlock::operator()(char *data) const {
  if (bytes < largeBlockBytes)
    std::free(data);
  else
    munmap(data, bytes);
}

/// Maps `bytes`, a multiple of largeBlockBytes, at such a multiple. Unlike the
/// heap, a mapping goes back to the system when it is freed.
static void *mapHugePages(int64_t bytes) {
  void *mapping = mmap(nullptr, bytes + largeBlockBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED)
    return nullptr;
  size_t skip = -reinterpret_cast<uintptr_t>(mapping) % largeBlockBytes;
  char *data = static_cast<char *>(mapping) + skip;
  if (skip)
    munmap(mapping, skip);
  munmap(data + bytes, largeBlockBytes - skip);
  madvise(data, bytes, MADV_HUGEPAGE);
  return data;
}

HostBlock clove_rt::allocateHostBlock(int64_t bytes) {
  void *data = nullptr;
  int64_t reserved = bytes;
  if (bytes >= largeBlockBytes) {
    reserved = roundUp(bytes, largeBlockBytes);
    data = mapHugePages(reserved);
  } else if (posix_memalign(&data, fastAlignment, bytes) != 0) {
    data = nullptr;
  }
  if (!data)
    fail(CLOVE_OUT_OF_MEMORY,
         {"out of memory: the host cannot allocate ", bytes, " bytes"});
  return HostBlock(static_cast<char *>(data), {reserved});
}
