//===- KeyStep.cpp - Steps that match lookups with keys -------------------===//

#include "Plan/KeyStep.h"

#include "Schedule/KernelFiles.h"
#include "Schedule/Tunables.h"
#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;

KeyLayout KeyMatch::chooseLayout(bool hasConstantKeys,
                                 const DeviceTraits &traits) const {
  // Reading a key costs far less than inserting it, but a scan needs one launch
  // more, which small tables do not repay.
  if (!hasConstantKeys && keyCount >= 1 << 15 && keyCount / 4 >= lookupCount)
    return {KeyMethod::ScanKeys, lookupCount};
  // Ranks take two launches more, and pay once a table outgrows the caches.
  bool ranks = !isOnHost &&
               keyCount >= Tunables(traits.overrides)
                               .pick("HASH_RANKED_KEYS", 1 << 22, INT64_MAX);
  return {ranks ? KeyMethod::RankKeys : KeyMethod::HashKeys, keyCount};
}

KeyStep::KeyStep(Kind kind, const KeyMatch &match, const KeyLayout &layout,
                 std::vector<BufferId> buffers)
    : Step(std::move(buffers), kind == Kind::BuildTable ? 1 : 2,
           match.isOnHost),
      kind(kind), match(match), layout(layout) {
  if (layout.method == KeyMethod::ScanKeys) {
    passes = {{KeyStage::InsertLookups, match.lookupCount},
              {KeyStage::ScanKeys, match.keyCount},
              {KeyStage::ResolveLookups, match.lookupCount}};
    return;
  }
  bool ranks = layout.method == KeyMethod::RankKeys;
  if (kind != Kind::UseTable && ranks)
    passes.push_back({KeyStage::RankKeys, match.keyCount});
  if (kind != Kind::UseTable && match.keyCount)
    passes.push_back({KeyStage::InsertKeys, match.keyCount});
  if (kind != Kind::BuildTable)
    passes.push_back(
        {ranks ? KeyStage::RankOrFindLookups : KeyStage::FindLookups,
         match.lookupCount});
}

std::vector<int64_t> KeyStep::getIdentity() const {
  if (kind != Kind::BuildTable)
    return {};
  return {match.keyBytes};
}

int64_t KeyStep::getScratchBytes() const {
  return kind == Kind::Match ? layout.getBytes() : 0;
}

static const char *getStageName(KeyStage stage) {
  static const char *const names[] = {
      "hash_insert_keys",    "hash_find_lookups",    "hash_insert_lookups",
      "hash_scan_keys",      "hash_resolve_lookups", "rank_keys",
      "rank_or_find_lookups"};
  return names[static_cast<int>(stage)];
}

static KernelInstance instantiateStage(KeyStage stage, KeyMethod method,
                                       int64_t keyBytes, int64_t count,
                                       bool hasVectors, bool hasInt64,
                                       const DeviceTraits &traits) {
  Tunables tunables(traits.overrides);
  bool isCPU = traits.prefersCPUSchedules;
  int64_t maxBlock = isCPU ? 512 : 32;
  int64_t block =
      stage == KeyStage::RankKeys ? tunables.pick("HASH_RANK_BLOCK", 8, 16)
      : stage == KeyStage::ScanKeys
          ? tunables.pick("HASH_SCAN_BLOCK", isCPU ? 512 : 8, maxBlock)
          : tunables.pick("HASH_BLOCK", isCPU ? 64 : 1, maxBlock);
  int64_t run =
      std::max(block, tunables.pick("HASH_RUN", isCPU ? 2048 : 1, 1 << 16));
  // A few cores would only pass the table's lines back and forth.
  bool inserts =
      stage == KeyStage::InsertKeys || stage == KeyStage::InsertLookups;
  bool isAlone = isCPU && inserts && traits.computeUnits <= 4;
  if (isAlone)
    run = int64_t(1) << 31;
  // A GPU takes time even for work-items that return at once.
  bool skipsRanked = inserts && method == KeyMethod::RankKeys;
  int64_t rounds = skipsRanked && !isCPU ? 16 : 1;
  // A CPU's compiler finds wider vectors by itself.
  int64_t vectorSize = hasVectors && !isCPU && block >= 4 ? 4 : 1;

  KernelInstance instance;
  instance.wide = hasInt64;
  instance.groupSize =
      tunables.pick("HASH_GROUP_SIZE", isCPU ? 1 : 256,
                    std::min<int64_t>(traits.maxGroupSize, isAlone ? 1 : 1024));
  instance.groupCount = divideUp(count, rounds * run * instance.groupSize);
  instance.source = join({"#define STAGE ",
                          getStageName(stage),
                          "\n#define KEY_BYTES ",
                          keyBytes,
                          "\n#define BLOCK ",
                          block,
                          "\n#define RUN ",
                          run,
                          "\n#define ROUNDS ",
                          rounds,
                          "\n#define RANKS ",
                          int64_t{stage == KeyStage::RankKeys},
                          "\n#define SKIPS_RANKED ",
                          int64_t{skipsRanked},
                          "\n#define VEC_SIZE ",
                          vectorSize,
                          "\n#define OFFSET_TYPE ",
                          hasInt64 ? "ulong" : "uint",
                          "\n",
                          getKernelFile("hash_table"),
                          getKernelFile("key_ranks"),
                          getKernelFile("match_keys")});
  return instance;
}

BuiltLaunch &KeyStep::getLaunch(Pass &pass, const Frame &frame) const {
  const View &keys = frame.views[buffers[outputCount]];
  return pass.launches[pass.stage == KeyStage::ScanKeys && keys.isAligned(16)];
}

void KeyStep::requestLaunches(const Frame &frame,
                              std::vector<LaunchRequest> &requests) {
  if (isOnHost)
    return;
  const Device &device = frame.context.queue.device;
  for (BufferId buffer : buffers)
    if (frame.views[buffer].isFar() && !device.hasInt64)
      fail(CLOVE_UNSUPPORTED,
           {match.location, ": needs 64-bit integers, which ", device.name,
            " lacks"});
  for (Pass &pass : passes) {
    BuiltLaunch &launch = getLaunch(pass, frame);
    if (launch)
      continue;
    bool hasVectors = &launch == &pass.launches[1];
    auto instantiate = [&, hasVectors](const DeviceTraits &traits) {
      return instantiateStage(pass.stage, layout.method, match.keyBytes,
                              pass.count, hasVectors, device.hasInt64, traits);
    };
    requests.push_back(
        {instantiate, KeyJob::ViewCount, match.location, &launch});
  }
}

KeyJob KeyStep::makeJob(const Frame &frame) const {
  KeyTables &tables = frame.context.keyTables;
  auto getView = [&](size_t index) { return frame.views[buffers[index]]; };
  if (kind == Kind::BuildTable) {
    KeyJob job = tables.describe(layout, getView(0));
    frame.context.queue.fill(job.views[KeyJob::Slots], 0xff);
    frame.context.queue.fill(job.views[KeyJob::Bitmap], 0);
    job.views[KeyJob::Keys] = getView(1);
    return job;
  }
  KeyJob job = kind == Kind::UseTable ? tables.describe(layout, getView(4))
                                      : tables.acquire(layout);
  job.views[KeyJob::Rows] = getView(0);
  job.views[KeyJob::Hits] = getView(1);
  job.views[KeyJob::Keys] = getView(2);
  job.views[KeyJob::Lookups] = getView(3);
  return job;
}

Activity KeyStep::describe(const Pass &pass) const {
  return {isOnHost ? "host" : "kernel", getStageName(pass.stage),
          match.location, pass.count * match.keyBytes};
}

void KeyStep::runOnHost(Queue &queue, const KeyJob &job) const {
  std::optional<Mapping> mappings[KeyJob::ViewCount];
  MappingScope scope(mappings, KeyJob::ViewCount);
  char *data[KeyJob::ViewCount];
  for (int i = 0; i < KeyJob::ViewCount; ++i) {
    bool isInput = i == KeyJob::Keys || i == KeyJob::Lookups ||
                   (i == KeyJob::Slots && kind == Kind::UseTable);
    cl_map_flags flags = isInput ? CL_MAP_READ : CL_MAP_READ | CL_MAP_WRITE;
    data[i] = mappings[i].emplace(queue, job.views[i], flags).get();
  }
  for (const Pass &pass : passes) {
    int64_t start = queue.profiler.now();
    runKeyStageOnHost(pass.stage, match.keyBytes, data, job.scalars,
                      pass.count);
    queue.profiler.reportSince(start, describe(pass));
  }
  scope.close();
}

static bool isUsedBy(KeyStage stage, int view) {
  switch (stage) {
  case KeyStage::RankKeys:
  case KeyStage::InsertKeys:
    return view == KeyJob::Slots || view == KeyJob::Bitmap ||
           view == KeyJob::Keys;
  case KeyStage::FindLookups:
  case KeyStage::RankOrFindLookups:
    return true;
  case KeyStage::InsertLookups:
    return view != KeyJob::Keys && view != KeyJob::Hits;
  case KeyStage::ScanKeys:
    return view != KeyJob::Hits;
  case KeyStage::ResolveLookups:
    return view != KeyJob::Keys;
  }
  return true;
}

void KeyStep::run(const Frame &frame) {
  Context &context = frame.context;
  KeyJob job = makeJob(frame);
  if (isOnHost)
    return runOnHost(context.queue, job);

  const KeyJob::Scalars &scalars = job.scalars;
  for (Pass &pass : passes) {
    const BuiltLaunch &launch = getLaunch(pass, frame);
    Kernel &kernel = *launch.kernel;
    size_t index = 0;
    for (int i = 0; i < KeyJob::ViewCount; ++i) {
      if (job.views[i].bytes && isUsedBy(pass.stage, i))
        kernel.setMemory(index++, *job.views[i].memory);
      else
        kernel.setNoMemory(index++);
      if (i != KeyJob::Slots)
        kernel.setScalar(index++, job.views[i].offset, launch.wide);
    }
    for (uint32_t scalar :
         {scalars.slotShift, scalars.bitmapShift, scalars.base, scalars.tagMask,
          scalars.positionBits, scalars.seed, scalars.multiplier,
          static_cast<uint32_t>(pass.count)})
      kernel.setScalar(index++, scalar, /*wide=*/false);
    context.queue.launch(kernel.get(), launch.groupCount, launch.groupSize,
                         describe(pass));
  }
}
