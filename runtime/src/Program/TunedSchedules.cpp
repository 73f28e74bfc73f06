//===- TunedSchedules.cpp - The winners of tuning -------------------------===//

#include "Program/TunedSchedules.h"

#include "Support/Error.h"
#include "Support/Text.h"

using namespace clove_rt;

std::string clove_rt::formatSchedule(const Schedule &schedule) {
  return join({schedule.file, " ", formatOptions(schedule.options)});
}

std::string TunedSchedules::getKey(const KernelInstance &untuned) {
  std::string text = join({hashText(untuned.source), " ", untuned.groupCount,
                           " ", untuned.groupSize});
  for (int64_t scalar : untuned.scalars)
    text += join({" ", scalar});
  return formatHash(hashText(text));
}

TunedSchedules::Table TunedSchedules::parse(std::string_view text) {
  Table table;
  while (!text.empty()) {
    std::string_view line = takeUntil(text, '\n');
    std::string key(takeUntil(line, ' '));
    table[key] = line;
  }
  return table;
}

std::string TunedSchedules::format(const Table &table) {
  std::string text;
  for (const auto &[key, winner] : table)
    text += join({key, " ", winner, "\n"});
  return text;
}

TunedSchedules::Table TunedSchedules::load() const {
  return parse(disk.load(diskKey).value_or(""));
}

const std::string *TunedSchedules::find(const KernelInstance &untuned) {
  if (!table)
    table = load();
  if (table->empty())
    return nullptr;
  auto entry = table->find(getKey(untuned));
  return entry == table->end() ? nullptr : &entry->second;
}

void TunedSchedules::add(const std::string &key, const Schedule &winner) {
  // Keeps what other processes have added since the table was loaded.
  Table merged = load();
  if (table)
    merged.merge(*table);
  merged[key] = formatSchedule(winner);
  table = std::move(merged);
  disk.store(diskKey, format(*table));
}
