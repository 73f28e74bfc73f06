//===- ProgramCache.h - Building each kernel once ---------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_PROGRAMCACHE_H
#define CLOVE_RUNTIME_PROGRAM_PROGRAMCACHE_H

#include "Program/DiskCache.h"
#include "Program/Kernel.h"

#include <deque>
#include <list>
#include <unordered_map>

namespace clove_rt {

/// Keeps the most recently used programs in memory, and binaries on disk.
class ProgramCache {
public:
  ProgramCache(Queue &queue, const DiskCache &disk,
               const clove_context_options &options)
      : queue(queue), disk(disk), onSource(options.on_source),
        user(options.user) {}

  /// The kernel of each of the distinct `sources`. All that are missing become
  /// one program. A kernel keeps its program alive.
  std::vector<std::shared_ptr<Kernel>>
  getKernels(const std::vector<std::string_view> &sources);

  /// Builds a kernel that no cache keeps.
  std::shared_ptr<Kernel> buildAlone(std::string_view source);

  /// Binaries are fetched late, for two reasons: PoCL compiles each kernel once
  /// more to make one, which must not delay a first result, and its binary
  /// holds only the code of launches that have run. The queue must be idle,
  /// or PoCL before 7 may abort.
  void noteCall() { ++callCount; }
  /// Saves the programs that are older than the latest call.
  void saveSettled() noexcept;
  void saveAll() noexcept;

  int64_t builtCount = 0, loadedCount = 0;

private:
  struct Entry {
    std::shared_ptr<Program> program;
    std::vector<std::string> sources;
  };
  struct Place {
    std::list<Entry>::iterator entry;
    size_t kernel;
  };
  struct Unsaved {
    std::shared_ptr<Program> program;
    std::string key;
    int64_t callCount;
  };

  std::shared_ptr<Program> build(const std::vector<std::string_view> &sources,
                                 bool usesDisk);
  void saveOldest() noexcept;

  Queue &queue;
  const DiskCache &disk;
  void (*onSource)(void *, const char *);
  void *user;
  /// The most recently used comes first.
  std::list<Entry> entries;
  std::unordered_map<std::string_view, Place> places;
  std::deque<Unsaved> unsaved;
  int64_t callCount = 0;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_PROGRAMCACHE_H
