//===- Options.cpp - The command line -------------------------------------===//

#include "Options.h"

#include "llvm/Support/CommandLine.h"

using namespace mlir;
using namespace mlir::clove;
namespace cl = llvm::cl;

namespace {

cl::OptionCategory data("Inputs and results");
cl::opt<std::string> file(cl::Positional, cl::desc("<file.mlir>"),
                          cl::cat(data));
cl::opt<std::string>
    entry("entry", cl::value_desc("name"), cl::cat(data),
          cl::desc("The function to run (default: main, or the only one)"));
cl::opt<bool> allEntries("all-entries", cl::cat(data),
                         cl::desc("Run every public function in turn"));
cl::list<std::string>
    inputs("input", cl::value_desc("file.npy|random|random:2x3"), cl::cat(data),
           cl::desc("One for each argument (default: its clove.example "
                    "attribute, else random)"));
cl::list<std::string>
    outputs("output", cl::value_desc("file.npy"), cl::cat(data),
            cl::desc("One for each result (default: print them)"));
cl::opt<int64_t>
    dynamicSize("dynamic-size", cl::value_desc("n"), cl::init(1), cl::cat(data),
                cl::desc("The size of each ? in a random input (default: 1)"));
cl::opt<uint64_t> seed("seed", cl::value_desc("n"), cl::cat(data),
                       cl::desc("The seed of random inputs (default: 0)"));
cl::opt<uint32_t> printLimit(
    "print-limit", cl::value_desc("n"), cl::init(256), cl::cat(data),
    cl::desc("Shorten results of more elements than this (default: 256)"));

cl::OptionCategory where("Devices");
cl::opt<bool> listDevices("list-devices", cl::cat(where),
                          cl::desc("List the OpenCL devices and exit"));
cl::opt<std::string>
    device("device", cl::value_desc("gpu|cpu|index|name"), cl::cat(where),
           cl::desc("The device (default: a GPU, else any, else the host)"));
cl::opt<bool> host("host", cl::cat(where),
                   cl::desc("Run on the host, without OpenCL"));
cl::list<std::string> hostOps("host-ops", cl::value_desc("op,..."),
                              cl::CommaSeparated, cl::cat(where),
                              cl::desc("Run only these ops on the host"));
cl::opt<bool> noHostFallback(
    "no-host-fallback", cl::cat(where),
    cl::desc("Refuse ops that no device can run, rather than use the host"));

cl::OptionCategory inspect("Measuring and checking");
cl::opt<bool> benchmark("benchmark", cl::cat(inspect),
                        cl::desc("Time many back-to-back calls"));
cl::opt<std::string> report("report", cl::value_desc("file.json"),
                            cl::cat(inspect),
                            cl::desc("Write the run's counts and times"));
cl::opt<bool> profile("profile", cl::cat(inspect),
                      cl::desc("Print the time and GB/s of each kernel"));
cl::opt<std::string> trace("trace", cl::value_desc("file.json"),
                           cl::cat(inspect),
                           cl::desc("Write a trace that Perfetto opens"));
cl::opt<bool>
    check("check", cl::cat(inspect),
          cl::desc("Report the first op on which device and host part"));
cl::opt<bool> noFusion("no-fusion", cl::cat(inspect),
                       cl::desc("Give each op a kernel of its own"));
cl::opt<bool> printOpenCL("print-opencl", cl::cat(inspect),
                          cl::desc("Print the generated OpenCL C"));

cl::OptionCategory cache("Tuning and the cache");
cl::opt<bool>
    tune("tune", cl::cat(cache),
         cl::desc("Search for faster schedules and keep them in the cache"));
cl::opt<std::string> cacheDirectory(
    "cache-dir", cl::value_desc("folder"), cl::cat(cache),
    cl::desc("The cache (default: $CLOVE_CACHE_DIR, else ~/.cache/clove)"));
cl::opt<uint64_t>
    cacheBytes("cache-bytes", cl::value_desc("n"), cl::cat(cache),
               cl::desc("The cache's size cap (default: $CLOVE_CACHE_BYTES, "
                        "else 256 MiB)"));
cl::opt<bool> noCache("no-cache", cl::cat(cache),
                      cl::desc("Neither read nor write the cache"));

} // namespace

static llvm::Error checkConflicts() {
  const std::pair<StringRef, SmallVector<StringRef>> conflicts[] = {
      {"host", {"device", "host-ops", "check", "tune", "print-opencl"}},
      {"all-entries", {"entry", "input", "output", "report"}},
      {"check", {"profile", "trace"}},
      {"no-cache", {"cache-dir"}}};
  auto isGiven = [](StringRef flag) {
    return cl::getRegisteredOptions().lookup(flag)->getNumOccurrences() > 0;
  };
  for (const auto &[flag, others] : conflicts)
    for (StringRef other : others)
      if (isGiven(flag) && isGiven(other))
        return makeError("--{0} cannot be combined with --{1}", flag, other);
  return llvm::Error::success();
}

llvm::Expected<RunOptions> mlir::clove::parseCommandLine(int argc,
                                                         char **argv) {
  cl::HideUnrelatedOptions({&data, &where, &inspect, &cache});
  cl::SetVersionPrinter(
      [](raw_ostream &stream) { stream << "clove-run " CLOVE_VERSION "\n"; });
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles a function of an MLIR file and runs it on an OpenCL device.\n\n"
      "  clove-run model.mlir --input=x.npy --output=y.npy\n"
      "  clove-run model.mlir --benchmark --profile\n");
  if (llvm::Error error = checkConflicts())
    return error;
  if (file.empty() && !listDevices)
    return makeError("no MLIR file was given; see --help");

  RunOptions options;
  options.file = file;
  options.entry = entry;
  options.allEntries = allEntries;
  options.inputs = {inputs, dynamicSize, seed};
  options.outputs = outputs;
  options.printLimit = printLimit;
  options.listDevices = listDevices;
  options.device = device;
  options.host = host;
  options.pipeline.hostOps = hostOps;
  options.pipeline.fuse = !noFusion;
  options.pipeline.hostFallback = !noHostFallback;
  options.benchmark = benchmark;
  options.check = check;
  options.profile = profile;
  options.printOpenCL = printOpenCL;
  options.report = report;
  options.trace = trace;
  options.tune = tune;
  options.noCache = noCache;
  options.cacheDirectory = cacheDirectory;
  options.cacheBytes = cacheBytes;
  return options;
}
