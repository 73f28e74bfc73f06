//===- DiskCache.cpp - Values kept between processes ----------------------===//

#include "Program/DiskCache.h"

#include "Support/Error.h"
#include "Support/File.h"
#include "Support/Text.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <dirent.h>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>
#include <vector>

using namespace clove_rt;

static constexpr std::string_view versionLine = "clove cache 1";
static constexpr std::string_view fileExtension = ".clove";
static constexpr size_t hashDigits = 16;

std::string clove_rt::encodeCacheFile(std::string_view key,
                                      std::string_view value) {
  return join({versionLine, "\n", formatHash(hashText(value)), "\n", key.size(),
               "\n", key, value});
}

std::optional<std::string_view>
clove_rt::decodeCacheFile(std::string_view file, std::string_view key) {
  if (takeUntil(file, '\n') != versionLine)
    return std::nullopt;
  std::string_view checksum = takeUntil(file, '\n');
  if (takeUntil(file, '\n') != join({key.size()}) || !file.starts_with(key))
    return std::nullopt;
  file.remove_prefix(key.size());
  if (checksum != formatHash(hashText(file)))
    return std::nullopt;
  return file;
}

static std::string findDirectory(const char *option) {
  if (const char *directory = getSetting(option, "CLOVE_CACHE_DIR"))
    return directory;
  // The XDG specification has relative paths ignored.
  if (const char *base = std::getenv("XDG_CACHE_HOME"); base && *base == '/')
    return join({base, "/clove"});
  if (const char *home = std::getenv("HOME"); home && *home == '/')
    return join({home, "/.cache/clove"});
  return "";
}

static uint64_t findCap(uint64_t option) {
  if (option)
    return option;
  const char *text = std::getenv("CLOVE_CACHE_BYTES");
  if (!text || !*text)
    return 256 << 20;
  std::optional<int64_t> bytes = parseInteger(text);
  if (!bytes || *bytes < 0)
    fail(CLOVE_INVALID_ARGUMENT,
         {"CLOVE_CACHE_BYTES is '", text, "'; expected a number of bytes"});
  return *bytes;
}

DiskCache::DiskCache(const clove_context_options &options)
    : directory(findDirectory(options.cache_directory)),
      capBytes(findCap(options.cache_bytes)) {}

std::string DiskCache::getPath(std::string_view key) const {
  return join({directory, "/", formatHash(hashText(key)), fileExtension});
}

/// Repeats `transfer`, which is read or write, until all bytes have moved.
template <typename Transfer, typename Byte>
static bool transferAll(Transfer transfer, const File &file, Byte *data,
                        size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t moved = transfer(file.descriptor, data + done, size - done);
    if (moved <= 0)
      return false;
    done += moved;
  }
  return true;
}

std::optional<std::string> DiskCache::load(std::string_view key) const {
  if (!isEnabled())
    return std::nullopt;
  File file(open(getPath(key).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status;
  if (!file.isOpen() || fstat(file.descriptor, &status) != 0 ||
      !S_ISREG(status.st_mode) ||
      static_cast<uint64_t>(status.st_size) > capBytes)
    return std::nullopt;
  // A binary is code, so another user's file is not to be trusted.
  if (status.st_uid != geteuid() && status.st_uid != 0)
    return std::nullopt;
  std::string contents(status.st_size, '\0');
  if (!transferAll(read, file, contents.data(), contents.size()))
    return std::nullopt;
  std::optional<std::string_view> value = decodeCacheFile(contents, key);
  if (!value)
    return std::nullopt;
  futimens(file.descriptor, nullptr);
  return std::string(*value);
}

void DiskCache::store(std::string_view key, std::string_view value) const {
  std::string contents = encodeCacheFile(key, value);
  if (!isEnabled() || contents.size() > capBytes)
    return;
  for (size_t end = 0; end != std::string::npos;) {
    end = directory.find('/', end + 1);
    mkdir(directory.substr(0, end).c_str(), S_IRWXU);
  }
  // Renaming is atomic. There is no fsync, as the checksum covers a power cut.
  std::string path = getPath(key), draft = path + ".XXXXXX";
  File file(mkostemp(draft.data(), O_CLOEXEC));
  if (!file.isOpen())
    return;
  if (!transferAll(write, file, contents.data(), contents.size()) ||
      std::rename(draft.c_str(), path.c_str()) != 0)
    unlink(draft.c_str());
  evict();
}

/// Whether `store` made this name, for a finished file or for a draft. Nothing
/// else in the folder is ours to delete.
static bool isCacheFile(std::string_view name) {
  size_t finished = hashDigits + fileExtension.size();
  return name.find_first_not_of("0123456789abcdef") == hashDigits &&
         name.substr(hashDigits, fileExtension.size()) == fileExtension &&
         (name.size() == finished ||
          (name.size() == finished + 7 && name[finished] == '.'));
}

void DiskCache::evict() const {
  std::unique_ptr<DIR, int (*)(DIR *)> folder(opendir(directory.c_str()),
                                              closedir);
  if (!folder)
    return;
  struct Entry {
    timespec used;
    uint64_t bytes;
    std::string name;
  };
  std::vector<Entry> entries;
  uint64_t total = 0;
  while (const dirent *entry = readdir(folder.get())) {
    struct stat status;
    if (!isCacheFile(entry->d_name) ||
        fstatat(dirfd(folder.get()), entry->d_name, &status,
                AT_SYMLINK_NOFOLLOW) != 0)
      continue;
    entries.push_back(
        {status.st_mtim, static_cast<uint64_t>(status.st_size), entry->d_name});
    total += status.st_size;
  }
  std::ranges::sort(entries, {}, [](const Entry &entry) {
    return std::pair(entry.used.tv_sec, entry.used.tv_nsec);
  });
  for (auto entry = entries.begin(); total > capBytes; ++entry) {
    unlinkat(dirfd(folder.get()), entry->name.c_str(), 0);
    total -= entry->bytes;
  }
}
