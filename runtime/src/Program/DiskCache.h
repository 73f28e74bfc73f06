//===- DiskCache.h - Values kept between processes --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_DISKCACHE_H
#define CLOVE_RUNTIME_PROGRAM_DISKCACHE_H

#include "clove/runtime/runtime.h"

#include <optional>
#include <string>
#include <string_view>

namespace clove_rt {

/// A folder with one file for each key. Any number of processes may share it,
/// and any trouble with it is only a miss.
class DiskCache {
public:
  explicit DiskCache(const clove_context_options &options);

  bool isEnabled() const { return !directory.empty(); }

  std::optional<std::string> load(std::string_view key) const;
  /// Also drops the least recently used files that exceed the cap.
  void store(std::string_view key, std::string_view value) const;

private:
  std::string getPath(std::string_view key) const;
  void evict() const;

  std::string directory;
  uint64_t capBytes;
};

/// A file holds a version, a checksum, the whole key and the value, so neither
/// damage nor a collision of names can yield a wrong value.
std::string encodeCacheFile(std::string_view key, std::string_view value);
std::optional<std::string_view> decodeCacheFile(std::string_view file,
                                                std::string_view key);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_DISKCACHE_H
