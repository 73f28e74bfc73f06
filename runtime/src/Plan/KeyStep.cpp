//===- KeyStep.cpp - Steps that match lookups with keys -------------------===//

#include "Plan/KeyStep.h"

#include "Schedule/Tunables.h"
#include "Support/Error.h"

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
    KeyStageRequest request = {pass.stage,
                               layout.method,
                               match.keyBytes,
                               pass.count,
                               /*hasAlignedKeys=*/&launch == &pass.launches[1],
                               /*wideOffsets=*/device.hasInt64};
    auto getInstance = [request](const DeviceTraits &traits) {
      return instantiate(request, traits);
    };
    requests.push_back(
        {getInstance, KeyJob::ViewCount, match.location, &launch});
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
  return {isOnHost ? "host" : "kernel", getName(pass.stage), match.location,
          pass.count * match.keyBytes};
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
