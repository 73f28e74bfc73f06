//===- KeyTable.cpp - The hash tables that match keys ---------------------===//

#include "Context/KeyTable.h"

#include <algorithm>
#include <bit>
#include <random>
#include <utility>

using namespace clove_rt;

/// What a slot holds after a fill with 0xff bytes.
static constexpr int64_t emptySlot = UINT32_MAX;

KeyLayout::KeyLayout(KeyMethod method, int64_t count)
    : method(method), positionBits(log2Up(count)),
      // Each bit of a tag halves both the needless reads of keys and the number
      // of uses before the table must be cleared.
      tagBits(std::min(4, 31 - positionBits)),
      slotBits(
          std::max(positionBits + (method == KeyMethod::ScanKeys ? 2 : 1), 6)),
      // Few keys get past a filter with 32 bits for each lookup, and a small
      // one may as well fill half a level 1 cache.
      bitmapBits(method == KeyMethod::ScanKeys
                     ? std::clamp(positionBits + 5, 17, 32)
                     : std::clamp(positionBits + 2, 6, 31)) {}

int64_t KeyLayout::getBitmapBytes() const {
  int64_t bytes = int64_t(1) << (bitmapBits - 3);
  switch (method) {
  case KeyMethod::HashKeys:
    return 0;
  case KeyMethod::RankKeys:
    return 2 * bytes;
  case KeyMethod::ScanKeys:
    return bytes;
  }
  std::unreachable();
}

KeyTables::KeyTables(Queue &queue) : queue(queue) {
  std::random_device entropy;
  seed = entropy();
  multiplier = entropy() | 1;
}

KeyJob KeyTables::describe(const KeyLayout &layout, View table) const {
  KeyJob job = {};
  job.views[KeyJob::Slots] = {table.memory, table.offset,
                              layout.getSlotBytes()};
  job.views[KeyJob::Bitmap] = {table.memory,
                               table.offset + layout.getSlotBytes(),
                               layout.getBitmapBytes()};
  job.scalars = {32U - layout.slotBits,
                 32U - layout.bitmapBits,
                 /*base=*/0,
                 (1U << layout.tagBits) - 1,
                 static_cast<uint32_t>(layout.positionBits),
                 seed,
                 multiplier};
  return job;
}

KeyJob KeyTables::acquire(const KeyLayout &layout) {
  if (slots.bytes < layout.getSlotBytes()) {
    slots = {};
    slots = queue.allocateFilled(layout.getSlotBytes(), 0xff);
    lowestEntry = emptySlot;
    usedBytes = 0;
  }
  int64_t span = layout.getSpan();
  if (lowestEntry < span) {
    queue.fill({&slots, 0, usedBytes}, 0xff);
    lowestEntry = emptySlot;
    usedBytes = 0;
  }
  lowestEntry = (lowestEntry / span - 1) * span;
  usedBytes = std::max(usedBytes, layout.getSlotBytes());

  KeyJob job = describe(layout, {&slots, 0, layout.getSlotBytes()});
  job.scalars.base = static_cast<uint32_t>(lowestEntry);
  // A scan leaves its filter clear, which ranks are not.
  Memory &bitmap = layout.method == KeyMethod::ScanKeys ? filter : ranks;
  if (bitmap.bytes < layout.getBitmapBytes())
    bitmap = queue.allocateFilled(layout.getBitmapBytes(), 0);
  job.views[KeyJob::Bitmap] = {&bitmap, 0, layout.getBitmapBytes()};
  if (layout.method == KeyMethod::RankKeys)
    queue.fill(job.views[KeyJob::Bitmap], 0);
  return job;
}

//===----------------------------------------------------------------------===//
// The stages on the host
//===----------------------------------------------------------------------===//

namespace {
// As much of OpenCL C as the stages use, for one thread.
// NOLINTBEGIN(readability-identifier-naming)
using uchar = uint8_t;
using ushort = uint16_t;
using uint = uint32_t;
using std::min;
uint clz(uint value) { return std::countl_zero(value); }
void atomic_or(uint *word, uint value) { *word |= value; }
uint atomic_min(uint *word, uint value) {
  uint old = *word;
  *word = min(old, value);
  return old;
}
#define global
#include "../../kernels/hash_table.cl"
#undef global
// NOLINTEND(readability-identifier-naming)
} // namespace

/// Keys of one and two bytes share their code, which keeps the library small.
template <uint32_t MaxKeyBytes>
static void runStage(KeyStage stage, int64_t keyBytes, char *const *data,
                     const KeyJob::Scalars &scalars, uint32_t count) {
  constexpr uint32_t maxBlock = HASH_MAX_BLOCK;
  const HashJob job = {reinterpret_cast<uint32_t *>(data[KeyJob::Slots]),
                       reinterpret_cast<uint32_t *>(data[KeyJob::Bitmap]),
                       reinterpret_cast<uint8_t *>(data[KeyJob::Keys]),
                       reinterpret_cast<uint8_t *>(data[KeyJob::Lookups]),
                       reinterpret_cast<uint32_t *>(data[KeyJob::Rows]),
                       reinterpret_cast<uint8_t *>(data[KeyJob::Hits]),
                       scalars.slotShift,
                       scalars.bitmapShift,
                       scalars.base,
                       scalars.tagMask,
                       scalars.positionBits,
                       scalars.seed,
                       scalars.multiplier,
                       MaxKeyBytes == 2 && keyBytes == 1 ? 1 : MaxKeyBytes,
                       maxBlock,
                       /*vec_size=*/1,
                       /*for_cpu=*/1,
                       /*is_alone=*/1};
  for (uint32_t begin = 0; begin < count; begin += maxBlock) {
    uint32_t end = std::min(begin + maxBlock, count);
    switch (stage) {
    case KeyStage::InsertKeys:
      hash_insert_keys(&job, begin, end);
      break;
    case KeyStage::FindLookups:
      hash_find_lookups(&job, begin, end);
      break;
    case KeyStage::InsertLookups:
      hash_insert_lookups(&job, begin, end);
      break;
    case KeyStage::ScanKeys:
      hash_scan_keys(&job, begin, end);
      break;
    case KeyStage::ResolveLookups:
      hash_resolve_lookups(&job, begin, end);
      break;
    case KeyStage::RankKeys:
    case KeyStage::RankOrFindLookups:
      // Only devices rank keys.
      std::unreachable();
    }
  }
}

void clove_rt::runKeyStageOnHost(KeyStage stage, int64_t keyBytes,
                                 char *const *data,
                                 const KeyJob::Scalars &scalars,
                                 int64_t count) {
  static constexpr decltype(&runStage<2>) runners[] = {
      runStage<2>, runStage<2>, runStage<4>, runStage<8>};
  runners[log2Up(keyBytes)](stage, keyBytes, data, scalars,
                            static_cast<uint32_t>(count));
}
