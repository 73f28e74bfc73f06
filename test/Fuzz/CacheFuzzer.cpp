//===- CacheFuzzer.cpp - libFuzzer target for what the runtime parses -----===//

#include "Program/DiskCache.h"
#include "Program/TunedSchedules.h"
#include "Support/Text.h"

#include <cstdlib>

using namespace clove_rt;

static void require(bool condition) {
  if (!condition)
    std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string_view input(reinterpret_cast<const char *>(data), size);

  // Only the very file that was written may yield a value.
  if (auto value = decodeCacheFile(input, "key"))
    require(encodeCacheFile("key", *value).starts_with(input));
  std::string_view value = input, key = takeUntil(value, '|');
  std::string file = encodeCacheFile(key, value);
  require(decodeCacheFile(file, key) == value);
  for (size_t i = 0; i + 1 < key.size(); i += 2)
    file[static_cast<uint8_t>(key[i]) % file.size()] = key[i + 1];
  require(decodeCacheFile(file, key).value_or(value) == value);

  TunedSchedules::Table table = TunedSchedules::parse(input);
  require(TunedSchedules::parse(TunedSchedules::format(table)) == table);
  if (std::optional<Options> options = parseOptions(input))
    require(parseOptions(formatOptions(*options)) == options);
  return 0;
}
