//===- Options.h - The command line -----------------------------*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_RUN_OPTIONS_H
#define CLOVE_TOOLS_CLOVE_RUN_OPTIONS_H

#include "common/CommandLine.h"

namespace mlir::clove {

inline constexpr StringLiteral toolName = "clove-run";

enum class PrintOpenCL : uint8_t { None, Kernels, Programs };

struct RunOptions {
  /// Exits after `--help`, `--version` or an unknown flag.
  llvm::Error parse(int argc, char **argv);

  cl::OptionCategory data{"Inputs and results"};
  cl::opt<std::string> file{cl::Positional, cl::desc("<file.mlir>"),
                            cl::cat(data)};
  cl::opt<std::string> entry{
      "entry", cl::value_desc("name"), cl::cat(data),
      cl::desc("The function to run (default: main, or the only one)")};
  cl::opt<bool> allEntries{
      "all-entries", cl::cat(data),
      cl::desc("Run every public function on tensors in turn")};
  cl::list<std::string> inputs{
      "input", cl::value_desc("file.npy|random|random:2x3"), cl::cat(data),
      cl::desc("One for each argument (default: its clove.example "
               "attribute, else random)")};
  cl::list<std::string> outputs{
      "output", cl::value_desc("file.npy"), cl::cat(data),
      cl::desc("One for each result (default: print them)")};
  cl::alias shortOutputs{"o", cl::aliasopt(outputs)};
  cl::opt<int64_t> dynamicSize{
      "dynamic-size", cl::value_desc("n"), cl::init(1), cl::cat(data),
      cl::desc("The size of each ? in a random input (default: 1)")};
  cl::opt<uint64_t> seed{"seed", cl::value_desc("n"), cl::cat(data),
                         cl::desc("The seed of random inputs (default: 0)")};
  cl::opt<uint32_t> printLimit{
      "print-limit", cl::value_desc("n"), cl::init(256), cl::cat(data),
      cl::desc("Shorten results of more elements than this (default: 256)")};

  PipelineFlags where;
  cl::opt<bool> listDevices{"list-devices", cl::cat(where.category),
                            cl::desc("List the OpenCL devices and exit")};
  cl::opt<std::string> device{
      "device", cl::value_desc("gpu|cpu|index|name"), cl::cat(where.category),
      cl::desc("The device (default: a GPU, else any, else the host)")};

  cl::OptionCategory inspect{"Measuring and checking"};
  cl::opt<bool> benchmark{"benchmark", cl::cat(inspect),
                          cl::desc("Time many back-to-back calls")};
  cl::opt<std::string> report{"report", cl::value_desc("file.json"),
                              cl::cat(inspect),
                              cl::desc("Write the run's counts and times")};
  cl::opt<bool> profile{"profile", cl::cat(inspect),
                        cl::desc("Print the time and GB/s of each kernel")};
  cl::opt<std::string> trace{"trace", cl::value_desc("file.json"),
                             cl::cat(inspect),
                             cl::desc("Write a trace that Perfetto opens")};
  cl::opt<bool> check{
      "check", cl::cat(inspect),
      cl::desc("Report the first op on which device and host differ")};
  cl::opt<PrintOpenCL> printOpenCL{
      "print-opencl", cl::ValueOptional, cl::cat(inspect),
      cl::desc("Print each kernel's options and generated OpenCL C"),
      cl::values(clEnumValN(PrintOpenCL::Kernels, "", ""),
                 clEnumValN(PrintOpenCL::Programs, "all",
                            "Print whole programs, as the driver gets them"))};

  cl::OptionCategory cache{"Tuning and the cache"};
  cl::opt<bool> tune{
      "tune", cl::cat(cache),
      cl::desc("Search for faster schedules and keep them in the cache")};
  cl::opt<std::string> cacheDirectory{
      "cache-dir", cl::value_desc("folder"), cl::cat(cache),
      cl::desc("The cache (default: $CLOVE_CACHE_DIR, else ~/.cache/clove)")};
  cl::opt<uint64_t> cacheBytes{
      "cache-bytes", cl::value_desc("n"), cl::cat(cache),
      cl::desc("The cache's size cap (default: $CLOVE_CACHE_BYTES, "
               "else 256 MiB)")};
  cl::opt<bool> noCache{"no-cache", cl::cat(cache),
                        cl::desc("Neither read nor write the cache")};

  /// What `where` asks for.
  PipelineOptions pipeline;
};

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_RUN_OPTIONS_H
