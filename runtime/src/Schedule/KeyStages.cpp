//===- KeyStages.cpp - Options for match_keys.cl --------------------------===//

#include "KeyStages.h"

#include "KernelFiles.h"
#include "Source.h"
#include "Support/Error.h"
#include "Support/Sizes.h"
#include "Tunables.h"

#include <algorithm>

using namespace clove_rt;

const char *clove_rt::getName(KeyStage stage) {
  static const char *const names[] = {
      "hash_insert_keys",    "hash_find_lookups",    "hash_insert_lookups",
      "hash_scan_keys",      "hash_resolve_lookups", "rank_keys",
      "rank_or_find_lookups"};
  return names[static_cast<int>(stage)];
}

static int64_t pickBlock(KeyStage stage, bool isCPU, Tunables &tunables) {
  int64_t maxBlock = isCPU ? 512 : 32;
  if (stage == KeyStage::RankKeys)
    return tunables.pick("HASH_RANK_BLOCK", 8, 16);
  if (stage == KeyStage::ScanKeys)
    return tunables.pick("HASH_SCAN_BLOCK", isCPU ? 512 : 8, maxBlock);
  return tunables.pick("HASH_BLOCK", isCPU ? 64 : 1, maxBlock);
}

KernelInstance clove_rt::instantiate(const KeyStageRequest &request,
                                     const DeviceTraits &device) {
  Tunables tunables(device.overrides);
  KeyStage stage = request.stage;
  bool isCPU = device.prefersCPUSchedules;
  int64_t block = pickBlock(stage, isCPU, tunables);
  int64_t run =
      std::max(block, tunables.pick("HASH_RUN", isCPU ? 2048 : 1, 1 << 16));
  // A few cores would only pass the table's lines back and forth.
  bool inserts =
      stage == KeyStage::InsertKeys || stage == KeyStage::InsertLookups;
  bool isAlone = isCPU && inserts && device.computeUnits <= 4;
  if (isAlone)
    run = int64_t(1) << 31;
  // A GPU takes time even for work-items that return at once.
  bool skipsRanked = inserts && request.method == KeyMethod::RankKeys;
  int64_t rounds = skipsRanked && !isCPU ? 16 : 1;
  // A CPU's compiler finds wider vectors by itself.
  bool hasVectors = request.hasAlignedKeys && !isCPU && block >= 4;

  KernelInstance instance;
  instance.wide = request.wideOffsets;
  instance.groupSize =
      tunables.pick("HASH_GROUP_SIZE", isCPU ? 1 : 256,
                    std::min<int64_t>(device.maxGroupSize, isAlone ? 1 : 1024));
  instance.groupCount =
      divideUp(request.count, rounds * run * instance.groupSize);
  Options options = {{"KEY_BYTES", request.keyBytes},
                     {"BLOCK", block},
                     {"RUN", run},
                     {"ROUNDS", rounds},
                     {"RANKS", stage == KeyStage::RankKeys},
                     {"SKIPS_RANKED", skipsRanked},
                     {"VEC_SIZE", hasVectors ? 4 : 1}};
  instance.source =
      join({define("STAGE", getName(stage)),
            define("OFFSET_TYPE", instance.wide ? "ulong" : "uint"),
            define(options), getKernelFile("hash_table"),
            getKernelFile("key_ranks"), getKernelFile("match_keys")});
  return instance;
}
