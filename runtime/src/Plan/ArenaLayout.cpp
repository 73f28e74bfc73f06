//===- ArenaLayout.cpp - Placing temporaries by liveness ------------------===//

#include "Plan/ArenaLayout.h"

#include "Support/Sizes.h"

#include <algorithm>

using namespace clove_rt;

/// A whole number of memory transactions on any GPU.
static constexpr int64_t granule = 256;

ArenaLayout::ArenaLayout(int64_t blockLimit)
    : blockLimit(blockLimit / granule * granule) {}

void ArenaLayout::addGap(Start start, int64_t bytes) {
  gapsByStart.emplace(start, bytes);
  gapsBySize.emplace(bytes, start);
}

void ArenaLayout::removeGap(Start start, int64_t bytes) {
  gapsByStart.erase(start);
  gapsBySize.erase({bytes, start});
}

ArenaLayout::Range ArenaLayout::allocate(int64_t bytes) {
  int64_t padded = roundUp(bytes, granule);
  if (gapsBySize.empty() || gapsBySize.rbegin()->first < padded) {
    addGap({blockBytes.size(), 0}, std::max(blockLimit, padded));
    blockBytes.push_back(0);
  }
  auto [gapBytes, start] = *gapsBySize.lower_bound({padded, {}});
  auto [block, offset] = start;
  removeGap(start, gapBytes);
  if (gapBytes > padded)
    addGap({block, offset + padded}, gapBytes - padded);
  blockBytes[block] = std::max(blockBytes[block], offset + bytes);
  return {block, offset, padded};
}

void ArenaLayout::release(Range range) {
  auto next = gapsByStart.find({range.block, range.offset + range.bytes});
  if (next != gapsByStart.end()) {
    range.bytes += next->second;
    removeGap(next->first, next->second);
  }
  next = gapsByStart.lower_bound({range.block, range.offset});
  if (next != gapsByStart.begin()) {
    auto [start, bytes] = *std::prev(next);
    if (start == Start(range.block, range.offset - bytes)) {
      range = {range.block, start.second, bytes + range.bytes};
      removeGap(start, bytes);
    }
  }
  addGap({range.block, range.offset}, range.bytes);
}
