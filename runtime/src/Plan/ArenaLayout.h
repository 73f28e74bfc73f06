//===- ArenaLayout.h - Placing temporaries by liveness ----------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PLAN_ARENALAYOUT_H
#define CLOVE_RUNTIME_PLAN_ARENALAYOUT_H

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

namespace clove_rt {

/// A best-fit allocator that only does the arithmetic. Each operation takes
/// logarithmic time.
class ArenaLayout {
public:
  struct Range {
    size_t block = 0;
    int64_t offset = 0, bytes = 0;
  };

  /// A block exceeds `blockLimit` only if one allocation does.
  explicit ArenaLayout(int64_t blockLimit);

  Range allocate(int64_t bytes);
  void release(Range range);

  const std::vector<int64_t> &getBlockBytes() const { return blockBytes; }

private:
  using Start = std::pair<size_t, int64_t>;

  void addGap(Start start, int64_t bytes);
  void removeGap(Start start, int64_t bytes);

  int64_t blockLimit;
  std::vector<int64_t> blockBytes;
  std::map<Start, int64_t> gapsByStart;
  std::set<std::pair<int64_t, Start>> gapsBySize;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PLAN_ARENALAYOUT_H
