//===- ProgramCache.cpp - Building each kernel once -----------------------===//

#include "Program/ProgramCache.h"

#include "Program/PTX.h"
#include "Support/Error.h"

using namespace clove_rt;

static constexpr size_t maxPrograms = 64;

std::vector<std::shared_ptr<Kernel>>
ProgramCache::getKernels(const std::vector<std::string_view> &sources) {
  std::vector<std::string_view> missing;
  for (std::string_view source : sources)
    if (!places.contains(source))
      missing.push_back(source);
  if (!missing.empty()) {
    entries.push_front(
        {build(missing, disk.isEnabled()), {missing.begin(), missing.end()}});
    for (size_t i = 0; i < missing.size(); ++i)
      places[entries.front().sources[i]] = {entries.begin(), i};
  }

  std::vector<std::shared_ptr<Kernel>> kernels;
  for (std::string_view source : sources) {
    auto [entry, index] = places.at(source);
    entries.splice(entries.begin(), entries, entry);
    kernels.emplace_back(entry->program, &entry->program->kernels[index]);
  }
  for (; entries.size() > maxPrograms; entries.pop_back())
    for (const std::string &source : entries.back().sources)
      places.erase(source);
  return kernels;
}

std::shared_ptr<Kernel> ProgramCache::buildAlone(std::string_view source) {
  std::shared_ptr<Program> program = build({source}, /*usesDisk=*/false);
  return {program, &program->kernels.front()};
}

std::shared_ptr<Program>
ProgramCache::build(const std::vector<std::string_view> &sources,
                    bool usesDisk) {
  std::string text = Program::joinSources(queue.device.traits, sources);
  if (onSource)
    onSource(user, text.c_str());

  int64_t start = readClock();
  std::string key = join({"program\n", queue.device.identity,
                          queue.device.buildOptions, "\n", text});
  if (auto binary = usesDisk ? disk.load(key) : std::nullopt) {
    try {
      auto program =
          std::make_shared<Program>(queue, sources.size(), text, &*binary);
      ++loadedCount;
      queue.profiler.reportSince(start, {"build", "cached program"});
      return program;
    } catch (const Error &) { // NOLINT(bugprone-empty-catch)
      // The driver refuses its own binary. The source will replace it.
    }
  }

  auto program =
      std::make_shared<Program>(queue, sources.size(), text, nullptr);
  ++builtCount;
  queue.profiler.reportSince(start, {"build", "program"});
  if (usesDisk)
    unsaved.push_back({program, std::move(key), callCount});
  // The oldest may still be running, so it is left for a later process to save.
  if (unsaved.size() > maxPrograms)
    unsaved.pop_front();
  return program;
}

void ProgramCache::saveOldest() noexcept {
  try {
    std::string binary = unsaved.front().program->getBinary();
    if (int architecture = queue.device.traits.ptxArchitecture)
      binary = assemblePTX(binary, architecture).value_or(binary);
    if (!binary.empty())
      disk.store(unsaved.front().key, binary);
  } catch (...) { // NOLINT(bugprone-empty-catch): it only costs a rebuild.
  }
  unsaved.pop_front();
}

void ProgramCache::saveSettled() noexcept {
  // A program is built before its first call is noted.
  while (!unsaved.empty() && unsaved.front().callCount + 1 < callCount)
    saveOldest();
}

void ProgramCache::saveAll() noexcept {
  while (!unsaved.empty())
    saveOldest();
}
