//===- KeyTable.h - The hash tables that match keys -------------*- C++ -*-===//
//
// match_keys.cl lists the stages that work on the tables.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_RUNTIME_CONTEXT_KEYTABLE_H
#define CLOVE_RUNTIME_CONTEXT_KEYTABLE_H

#include "Device/Queue.h"
#include "Schedule/KeyStages.h"

namespace clove_rt {

/// A table for `count` items, and the bitmap that its method needs.
struct KeyLayout {
  KeyLayout(KeyMethod method, int64_t count);

  int64_t getSlotBytes() const { return int64_t(4) << slotBits; }
  int64_t getBitmapBytes() const;
  int64_t getBytes() const { return getSlotBytes() + getBitmapBytes(); }
  /// How many values one use of the table takes up.
  int64_t getSpan() const { return int64_t(1) << (positionBits + tagBits); }

  KeyMethod method;
  int positionBits, tagBits, slotBits, bitmapBits;
};

/// The operands of every stage, in the order of the kernel's parameters.
struct KeyJob {
  enum { Slots, Bitmap, Keys, Lookups, Rows, Hits, ViewCount };
  View views[ViewCount];
  struct Scalars {
    uint32_t slotShift, bitmapShift, base, tagMask, positionBits, seed,
        multiplier;
  } scalars;
};

/// A context's seeds, and the table and bitmaps that its calls take turns at.
class KeyTables {
public:
  explicit KeyTables(Queue &queue);

  /// A job on a table of its own, which holds the slots and then the bitmap.
  KeyJob describe(const KeyLayout &layout, View table) const;

  /// A job on the shared table, in which no entry is live.
  KeyJob acquire(const KeyLayout &layout);

private:
  Queue &queue;
  uint32_t seed, multiplier;
  Memory slots, filter, ranks;
  /// No entry is below `lowestEntry`, and none lies past `usedBytes`.
  int64_t lowestEntry = 0, usedBytes = 0;
};

/// Runs a stage over `count` items. `data` shows the job's views to the host.
void runKeyStageOnHost(KeyStage stage, int64_t keyBytes, char *const *data,
                       const KeyJob::Scalars &scalars, int64_t count);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_CONTEXT_KEYTABLE_H
