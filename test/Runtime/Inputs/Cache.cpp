//===- Cache.cpp - Binaries and tuning results on disk --------------------===//

#include "Test.h"

#include "Program/DiskCache.h"
#include "Program/PTX.h"

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace fs = std::filesystem;
using clove_rt::DiskCache;

static clove_context_options useFolder(const std::string &path,
                                       uint64_t capBytes = 0) {
  clove_context_options options = {};
  options.cache_directory = path.c_str();
  options.cache_bytes = capBytes;
  return options;
}

static std::vector<fs::path> listFiles(const std::string &path) {
  return {fs::directory_iterator(path), {}};
}

static std::string readFile(const fs::path &path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

static void writeFile(const fs::path &path, const std::string &contents) {
  std::ofstream(path, std::ios::binary) << contents;
}

/// Runs @chain in a new context, and says whether its program came from disk.
static bool loadsProgram(const clove_context_options &options) {
  Context context = openContext(options);
  expectChain(context, load(context), 1024);
  clove_statistics statistics = getStatistics(context);
  EXPECT(statistics.programs_built + statistics.programs_loaded == 1);
  return statistics.programs_loaded;
}

TEST(ptxIsAssembledWherePossible) {
  using clove_rt::assemblePTX;
  EXPECT(assemblePTX("ptx ", 86, PTX_COMPILER) == "ptx --gpu-name=sm_86");
  EXPECT(!assemblePTX("", 86, PTX_COMPILER));
  EXPECT(!assemblePTX("ptx", 86, "libabsent.so"));
  EXPECT(!assemblePTX("ptx", 86, FAULTY_OPENCL));
}

TEST(programsAreCached) {
  Folder folder;
  std::string path = folder.path + "/not/yet";
  EXPECT(!loadsProgram(useFolder(path)));
  EXPECT(loadsProgram(useFolder(path)));
  EXPECT(!loadsProgram(useFolder("")));
  clove_context_options options = useFolder(path);
  options.schedules = "gpu";
  loadsProgram(options);
  options.schedules = "cpu";
  loadsProgram(options);
  EXPECT(listFiles(path).size() == 2);
}

TEST(programsAreSavedBeforeTheContextCloses) {
  Folder folder;
  Context context = openContext(useFolder(folder.path));
  Model model = load(context);
  expectChain(context, model, 1024);
  EXPECT(listFiles(folder.path).empty());
  expectChain(context, model, 1024);
  EXPECT(listFiles(folder.path).size() == 1);
}

TEST(aProgramIsSavedWhileAnotherContextRunsIt) {
  // Each size has a program of its own.
  for (size_t count : {200000, 250000, 300000, 350000}) {
    Folder folder;
    Context closing = openContext(useFolder(folder.path));
    expectChain(closing, load(closing), count);
    Context busy = openContext(useFolder(""));
    Model model = load(busy);
    Tensor x = upload(busy, makeRamp(count)), y = call(model, "chain", {x})[0];
    check(clove_context_wait(busy.get()));
    for (int i = 0; i < 200; ++i)
      call(model, "chain", {x}, {y});
    closing.reset();
    EXPECT(listFiles(folder.path).size() == 1);
    EXPECT(y.read<float>() == scale(makeRamp(count), 32));
  }
}

TEST(aDamagedCacheCostsARebuild) {
  Folder folder;
  clove_context_options options = useFolder(folder.path);
  EXPECT(!loadsProgram(options));
  fs::path file = listFiles(folder.path).at(0);
  std::string contents = readFile(file);
  contents[contents.size() - 100] ^= 1;
  writeFile(file, contents);
  EXPECT(!loadsProgram(options));
  EXPECT(loadsProgram(options));
  // No folder can be made below a file.
  EXPECT(!loadsProgram(useFolder(file / "below")));
}

TEST(everyChangeToAFileIsNoticed) {
  std::string file = clove_rt::encodeCacheFile("key", "a value of some length");
  EXPECT(clove_rt::decodeCacheFile(file, "key") == "a value of some length");
  for (const char *other : {"", "ke", "kez", "keya"})
    EXPECT(!clove_rt::decodeCacheFile(file, other));
  EXPECT(!clove_rt::decodeCacheFile(file + '\0', "key"));
  for (size_t i = 0; i < file.size(); ++i) {
    EXPECT(!clove_rt::decodeCacheFile(file.substr(0, i), "key"));
    for (int bit = 0; bit < 8; ++bit) {
      std::string changed = file;
      changed[i] ^= 1 << bit;
      EXPECT(!clove_rt::decodeCacheFile(changed, "key"));
    }
  }
}

TEST(theCapEvictsTheLeastRecentlyUsed) {
  Folder folder;
  fs::path foreign = folder.path + "/notes.clove";
  writeFile(foreign, std::string(10000, 'x'));
  DiskCache cache(useFolder(folder.path, 3500));
  for (const char *key : {"a", "b", "c"}) {
    cache.store(key, std::string(1000, 'v'));
    for (const fs::path &file : listFiles(folder.path))
      fs::last_write_time(file,
                          fs::last_write_time(file) - std::chrono::hours(1));
  }
  EXPECT(cache.load("a"));
  cache.store("d", std::string(1000, 'v'));
  cache.store("too large", std::string(4000, 'v'));
  EXPECT(cache.load("a") && cache.load("c") && cache.load("d"));
  EXPECT(!cache.load("b") && !cache.load("too large") && fs::exists(foreign));
}

/// Runs `work` in eight processes. The first `killedCount` are killed once they
/// have said that they are under way.
static void
runProcesses(int killedCount,
             const std::function<void(bool isDoomed, int ready)> &work) {
  std::vector<std::pair<pid_t, int>> children;
  for (int i = 0; i < 8; ++i) {
    int ready[2];
    EXPECT(pipe(ready) == 0);
    pid_t child = fork();
    EXPECT(child >= 0);
    if (child == 0) {
      work(i < killedCount, ready[1]);
      _exit(0);
    }
    close(ready[1]);
    children.emplace_back(child, ready[0]);
  }
  for (int i = 0; i < 8; ++i) {
    auto [child, ready] = children[i];
    char byte;
    if (i < killedCount)
      EXPECT(read(ready, &byte, 1) == 1 && kill(child, SIGKILL) == 0);
    int status = 0;
    EXPECT(waitpid(child, &status, 0) == child);
    EXPECT(i < killedCount ? WTERMSIG(status) == SIGKILL : status == 0);
    close(ready);
  }
}

TEST(processesAreKilledWhileTheyWrite) {
  Folder folder;
  constexpr uint64_t cap = 1 << 20;
  DiskCache cache(useFolder(folder.path, cap));
  auto use = [&](int round) {
    std::string key(1, static_cast<char>('a' + round % 7)),
        value(200000, key[0]);
    EXPECT(cache.load(key).value_or(value) == value);
    cache.store(key, value);
  };
  runProcesses(4, [&](bool isDoomed, int ready) {
    for (int round = 0; round < (isDoomed ? 100000 : 100); ++round) {
      use(round);
      if (round == 20)
        EXPECT(write(ready, "", 1) == 1);
    }
  });
  use(0);
  EXPECT(cache.load("a"));
  uint64_t total = 0;
  for (const fs::path &file : listFiles(folder.path))
    total += fs::file_size(file);
  EXPECT(total <= cap);
}

/// This must run before any test that starts a driver, which cannot be forked.
static bool delaysPoCL = false;

static int delay(const char *path, int result) {
  if (delaysPoCL && result == 0 &&
      std::string_view(path).ends_with("/program.bc"))
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  return result;
}

// These replace the C library's. They widen the gaps in which PoCL has found a
// program's file but not used it, and has removed it but not written another.
extern "C" int access(const char *path, int mode) noexcept {
  return delay(path, faccessat(AT_FDCWD, path, mode, 0));
}
extern "C" int remove(const char *path) noexcept {
  return delay(path, unlink(path) == 0 ? 0 : rmdir(path));
}

TEST(processesShareACache) {
  Folder folder;
  // First they build from source, then they load the binary.
  for (bool isSaved : {false, true}) {
    Folder driverCache;
    runProcesses(0, [&](bool, int) {
      setenv("POCL_CACHE_DIR", driverCache.path.c_str(), /*overwrite=*/1);
      delaysPoCL = true;
      EXPECT(loadsProgram(useFolder(folder.path)) || !isSaved);
    });
  }
}

TEST(tuningStoresItsWinner) {
  Folder folder;
  struct Log {
    std::vector<std::string> schedules, sources;
    size_t winner = 0;
  } log;
  clove_context_options options = useFolder(folder.path);
  options.user = &log;
  options.on_source = [](void *user, const char *source) {
    static_cast<Log *>(user)->sources.emplace_back(source);
  };
  auto report = [](void *user, const clove_tuning_progress *step) {
    Log &log = *static_cast<Log *>(user);
    EXPECT(!step->rejection && step->kernel == 0 && step->kernel_count == 1);
    EXPECT(step->candidate == log.schedules.size() &&
           step->candidate < step->candidate_count);
    log.schedules.emplace_back(step->schedule);
    if (step->microseconds == step->best_microseconds)
      log.winner = step->candidate;
  };
  std::vector<float> x = makeRamp(4096);
  for (bool tunes : {true, false}) {
    Context context = openContext(options);
    Model model = load(context);
    Tensor argument = upload(context, x);
    if (tunes)
      check(clove_tune(model.get(), findFunction(model, "negate"), &argument, 1,
                       report, &log));
    EXPECT(call(model, "negate", {argument})[0].read<float>() == scale(x, -1));
  }
  // Each candidate was one program, and the second context ran the winner's.
  EXPECT(log.schedules.size() > 1 &&
         log.sources.back() == log.sources[log.winner]);
}
