//===- Device.cpp - The device that the command line asks for -------------===//

#include "Device.h"

#include "PrintOpenCL.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

#include <cstdlib>
#include <thread>

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;

Error mlir::clove::listDevices(raw_ostream &stream) {
  std::string lines;
  auto describe = [](void *user, const clove_device_info *device) {
    *static_cast<std::string *>(user) += llvm::formatv(
        "{0}: {1} ({2}, {3} MiB, {4}, driver {5})\n", device->index,
        device->name, device->kind, device->memory_bytes >> 20,
        device->platform, device->driver_version);
  };
  clove_status status = clove_list_devices(nullptr, describe, &lines);
  if (status != CLOVE_OK && status != CLOVE_NO_DEVICE)
    return toError(status);
  stream << (lines.empty() ? "no OpenCL device\n" : lines);
  return Error::success();
}

void mlir::clove::pinDriverThreads() {
  // PoCL pins its nth thread to the nth CPU, so all of them must be ours.
  if (llvm::hardware_concurrency().compute_thread_count() ==
          std::thread::hardware_concurrency() &&
      !std::getenv("POCL_MAX_PTHREAD_COUNT") &&
      !std::getenv("POCL_CPU_MAX_CU_COUNT"))
    setenv("POCL_AFFINITY", "1", /*overwrite=*/0);
}

Device::Device(const RunOptions &options)
    : options(options), host(options.where.host),
      opening(std::async(std::launch::async | std::launch::deferred,
                         &Device::open, this, host)) {}

Device::Outcome Device::open(bool hostOnly) {
  clove_context_options settings{};
  settings.host_only = hostOnly;
  if (!options.device.empty())
    settings.device = options.device.c_str();
  if (options.noCache || !options.cacheDirectory.empty())
    settings.cache_directory = options.cacheDirectory.c_str();
  settings.cache_bytes = options.cacheBytes;
  settings.user = &profile;
  // A driver that then crashes must not take the source with it.
  if (options.printOpenCL == PrintOpenCL::Programs)
    settings.on_source = [](void *, const char *source) {
      (llvm::outs() << source << '\n').flush();
    };
  else if (options.printOpenCL == PrintOpenCL::Kernels)
    settings.on_source = [](void *, const char *source) {
      printKernels(source, llvm::outs());
      llvm::outs().flush();
    };
  if (options.profile || !options.trace.empty())
    settings.on_profile = [](void *user, const clove_profile_record *record) {
      static_cast<Profile *>(user)->add(*record);
    };

  Stopwatch stopwatch;
  clove_context *opened = nullptr;
  clove_status status = clove_context_create(&settings, &opened);
  context.reset(opened);
  openMilliseconds = stopwatch.getMilliseconds();
  return {status, status == CLOVE_OK ? "" : clove_last_error()};
}

Error Device::wait() {
  if (!opening.valid())
    return Error::success();
  Outcome outcome = opening.get();
  bool needsDevice = !options.device.empty() || options.check || options.tune ||
                     options.printOpenCL != PrintOpenCL::None;
  if (outcome.status == CLOVE_NO_DEVICE && !needsDevice) {
    llvm::WithColor::note(llvm::errs(), toolName)
        << "there is no OpenCL device, so this runs on the host\n";
    host = true;
    outcome = open(/*hostOnly=*/true);
  }
  if (outcome.status != CLOVE_OK)
    return makeError("{0}", outcome.message);
  return Error::success();
}
