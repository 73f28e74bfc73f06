//===- KeyStages.h - Options for match_keys.cl ------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_KEYSTAGES_H
#define CLOVE_RUNTIME_SCHEDULE_KEYSTAGES_H

#include "Schedule.h"

namespace clove_rt {

enum class KeyStage {
  InsertKeys,
  FindLookups,
  InsertLookups,
  ScanKeys,
  ResolveLookups,
  RankKeys,
  RankOrFindLookups
};

enum class KeyMethod {
  /// The keys go into the table, and the lookups probe it.
  HashKeys,
  /// The same, unless the keys turn out to have ranks.
  RankKeys,
  /// The lookups go into the table, and the keys stream past them.
  ScanKeys
};

/// One launch of match_keys.cl, before any choice is made.
struct KeyStageRequest {
  KeyStage stage;
  KeyMethod method;
  int64_t keyBytes;
  /// The keys or lookups that the stage visits.
  int64_t count;
  /// Whether the keys start at a multiple of 16 bytes.
  bool hasAlignedKeys;
  bool wideOffsets;
};

/// The name of the stage's function.
const char *getName(KeyStage stage);

KernelInstance instantiate(const KeyStageRequest &request,
                           const DeviceTraits &device);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_KEYSTAGES_H
