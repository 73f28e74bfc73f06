//===- KeyTable.h - The hash tables that match keys -------------*- C++ -*-===//
//
// hash_table.cl describes the tables and the stages that work on them.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_RUNTIME_CONTEXT_KEYTABLE_H
#define CLOVE_RUNTIME_CONTEXT_KEYTABLE_H

#include "Device/Queue.h"

namespace clove_rt {

enum class KeyStage {
  InsertKeys,
  FindLookups,
  InsertLookups,
  ScanKeys,
  ResolveLookups
};

/// A table for `count` items, at most half full, or a quarter if it is sparse.
struct KeyLayout {
  explicit KeyLayout(int64_t count, bool isSparse = false);

  int64_t getSlotBytes() const { return int64_t(4) << slotBits; }
  int64_t getFilterBytes() const { return int64_t(1) << (filterBits - 3); }
  /// How many values one use of the table takes up.
  int64_t getSpan() const { return int64_t(1) << (positionBits + tagBits); }

  int positionBits, tagBits, slotBits, filterBits;
};

/// The operands of every stage, in the order of the kernel's parameters.
struct KeyJob {
  enum { Slots, Filter, Keys, Lookups, Rows, Hits, ViewCount };
  View views[ViewCount];
  struct Scalars {
    uint32_t slotShift, filterShift, base, tagMask, positionBits, seed,
        multiplier;
  } scalars;
};

/// A context's seeds, and the table and filter that its calls take turns at.
class KeyTables {
public:
  explicit KeyTables(Queue &queue);

  /// A job on a table of its own, which is first filled with 0xff bytes.
  KeyJob describe(const KeyLayout &layout, View slots) const;

  /// A job on the shared table, in which no entry is live.
  KeyJob acquire(const KeyLayout &layout, bool withFilter);

private:
  Queue &queue;
  uint32_t seed, multiplier;
  Memory slots, filter;
  /// No entry is below `lowestEntry`, and none lies past `usedBytes`.
  int64_t lowestEntry = 0, usedBytes = 0;
};

/// Runs a stage over `count` items. `data` shows the job's views to the host.
void runKeyStageOnHost(KeyStage stage, int64_t keyBytes, char *const *data,
                       const KeyJob::Scalars &scalars, int64_t count);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_CONTEXT_KEYTABLE_H
