//===- Device.cpp - Finding devices and their limits ----------------------===//

#include "Device/Device.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include <CL/cl_ext.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>

using namespace clove_rt;

const char *Device::getKind() const {
  if (type & CL_DEVICE_TYPE_GPU)
    return "gpu";
  return isCPU() ? "cpu" : "accelerator";
}

static int64_t clampSize(uint64_t size) {
  return static_cast<int64_t>(
      std::min<uint64_t>({size, maxBytes, PTRDIFF_MAX}));
}

/// By PoCL's rules, which differ from those of Clove's cache.
static std::string findPoCLCache() {
  if (const char *directory = std::getenv("POCL_CACHE_DIR"))
    return directory;
  if (const char *base = std::getenv("XDG_CACHE_HOME"); base && *base)
    return join({base, "/pocl/kcache"});
  const char *home = std::getenv("HOME");
  return home ? join({home, "/.cache/pocl/kcache"}) : "/tmp/pocl/kcache";
}

Device clove_rt::describeDevice(const OpenCL &cl, cl_device_id id) {
#define CLOVE_INFO(T, name) CLOVE_QUERY(T, cl, clGetDeviceInfo, id, name)
  Device device;
  device.id = id;
  device.platform = CLOVE_INFO(cl_platform_id, CL_DEVICE_PLATFORM);
  device.type = CLOVE_INFO(cl_device_type, CL_DEVICE_TYPE);
  device.name = CLOVE_INFO(std::string, CL_DEVICE_NAME);
  device.driverVersion = CLOVE_INFO(std::string, CL_DRIVER_VERSION);
  device.platformName = CLOVE_QUERY(std::string, cl, clGetPlatformInfo,
                                    device.platform, CL_PLATFORM_NAME);
  std::string extensions = CLOVE_INFO(std::string, CL_DEVICE_EXTENSIONS);
  device.identity =
      join({device.platformName, "\n",
            CLOVE_QUERY(std::string, cl, clGetPlatformInfo, device.platform,
                        CL_PLATFORM_VERSION),
            "\n", device.name, "\n", CLOVE_INFO(std::string, CL_DEVICE_VERSION),
            "\n", device.driverVersion, "\n", extensions, "\n"});
  // Oclgrind's interpreter lacks the 128-bit integers that its own optimizer
  // makes, and the aliasing marks that its inliner leaves.
  // It also lacks the half arithmetic that it claims.
  if (device.platformName == "Oclgrind")
    device.buildOptions += " -cl-opt-disable -Dalways_inline=noinline";
  else if (extensions.contains("cl_khr_fp16"))
    device.buildOptions += " -DHAS_HALVES";
  device.isThreadSafe = device.platformName != "Oclgrind";
  std::string_view version = device.driverVersion;
  bool isPoCL = device.platformName == "Portable Computing Language";
  device.queuesSharePrograms =
      !isPoCL || parseInteger(takeUntil(version, '.')) >= 7;
  if (isPoCL)
    device.unguardedCache = findPoCLCache();
  if (device.platformName == "rusticl")
    device.buildOptions += " -DHIDES_WIDENING";
  device.limitsLoops = device.name.contains("llvmpipe");
  if (device.limitsLoops)
    device.buildOptions += " -DLIMITS_LOOPS";
  auto floats = CLOVE_INFO(cl_device_fp_config, CL_DEVICE_SINGLE_FP_CONFIG);
  if (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)
    device.buildOptions +=
        " -cl-fp32-correctly-rounded-divide-sqrt -DHAS_EXACT_DIVISION";

  auto require = [&](bool holds, const char *what) {
    if (!holds)
      fail(CLOVE_UNSUPPORTED, {device.name, " lacks ", what});
  };
  require(CLOVE_INFO(cl_bool, CL_DEVICE_AVAILABLE) &&
              CLOVE_INFO(cl_bool, CL_DEVICE_COMPILER_AVAILABLE),
          "a compiler, or is not available");
  require(CLOVE_INFO(std::string, CL_DEVICE_OPENCL_C_VERSION) >= "OpenCL C 1.2",
          "OpenCL C 1.2");
  require(CLOVE_INFO(cl_bool, CL_DEVICE_ENDIAN_LITTLE), "little-endian order");
  require((floats & CL_FP_ROUND_TO_NEAREST) && (floats & CL_FP_INF_NAN),
          "rounding to nearest, or infinities and NaN");

  device.memoryBytes =
      clampSize(CLOVE_INFO(cl_ulong, CL_DEVICE_GLOBAL_MEM_SIZE));
  device.maxAllocationBytes =
      clampSize(CLOVE_INFO(cl_ulong, CL_DEVICE_MAX_MEM_ALLOC_SIZE));
  device.maxParameterBytes =
      clampSize(CLOVE_INFO(size_t, CL_DEVICE_MAX_PARAMETER_SIZE));
  device.pointerBytes = CLOVE_INFO(cl_uint, CL_DEVICE_ADDRESS_BITS) / 8;
  device.sharesMemory = CLOVE_INFO(cl_bool, CL_DEVICE_HOST_UNIFIED_MEMORY);
  device.hasInt64 =
      CLOVE_INFO(std::string, CL_DEVICE_PROFILE) == "FULL_PROFILE" ||
      extensions.contains("cles_khr_int64");

  std::vector<size_t> itemSizes(
      CLOVE_INFO(cl_uint, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS));
  CLOVE_CALL(cl, clGetDeviceInfo, id, CL_DEVICE_MAX_WORK_ITEM_SIZES,
             itemSizes.size() * sizeof(size_t), itemSizes.data(), nullptr);
  DeviceTraits &traits = device.traits;
  // A CPU without vectors of its own runs work-items as SIMD lanes, like a GPU.
  traits.prefersCPUSchedules =
      device.isCPU() &&
      CLOVE_INFO(cl_uint, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT) > 1;
  traits.prefersWideIndices =
      traits.prefersCPUSchedules && device.hasInt64 && device.pointerBytes == 8;
  traits.computeUnits = CLOVE_INFO(cl_uint, CL_DEVICE_MAX_COMPUTE_UNITS);
  if (isPoCL && device.isCPU() && traits.computeUnits > 1)
    traits.claimingThreads = traits.computeUnits;
  traits.maxGroupSize = clampSize(std::min(
      itemSizes.at(0), CLOVE_INFO(size_t, CL_DEVICE_MAX_WORK_GROUP_SIZE)));
  traits.localMemoryBytes =
      clampSize(CLOVE_INFO(cl_ulong, CL_DEVICE_LOCAL_MEM_SIZE));
  if (extensions.contains("cl_nv_device_attribute_query"))
    traits.ptxArchitecture = static_cast<int>(
        10 * CLOVE_INFO(cl_uint, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) +
        CLOVE_INFO(cl_uint, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV));
  // NVIDIA's driver ends the whole context at a kernel's fault.
  device.waitsReportAborts = traits.ptxArchitecture != 0;
  return device;
#undef CLOVE_INFO
}

static void appendDevices(const OpenCL &cl, cl_platform_id platform,
                          std::vector<Device> &devices) {
  cl_uint count = 0;
  cl_int code =
      cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
  if (code == CL_DEVICE_NOT_FOUND || (code == CL_SUCCESS && count == 0))
    return;
  check(code, "clGetDeviceIDs");
  std::vector<cl_device_id> ids(count);
  CLOVE_CALL(cl, clGetDeviceIDs, platform, CL_DEVICE_TYPE_ALL, count,
             ids.data(), nullptr);
  for (cl_device_id id : ids) {
    try {
      devices.push_back(describeDevice(cl, id));
    } catch (const Error &error) {
      if (error.status != CLOVE_UNSUPPORTED)
        throw;
    }
  }
}

std::vector<Device> clove_rt::listDevices(const OpenCL &cl) {
  // PoCL shows no devices to a second thread while a first one starts it up.
  static std::mutex driverStartUp;
  std::lock_guard<std::mutex> lock(driverStartUp);

  cl_uint count = 0;
  cl_int code = cl.clGetPlatformIDs(0, nullptr, &count);
  if (code == CL_PLATFORM_NOT_FOUND_KHR || (code == CL_SUCCESS && count == 0))
    return {};
  check(code, "clGetPlatformIDs");
  std::vector<cl_platform_id> platforms(count);
  CLOVE_CALL(cl, clGetPlatformIDs, count, platforms.data(), nullptr);

  // One broken driver must not hide the devices of the others.
  std::vector<Device> devices;
  std::exception_ptr failure;
  for (cl_platform_id platform : platforms) {
    try {
      appendDevices(cl, platform, devices);
    } catch (const Error &) {
      failure = std::current_exception();
    }
  }
  if (devices.empty() && failure)
    std::rethrow_exception(failure);
  return devices;
}

static std::string toLower(std::string text) {
  for (char &letter : text)
    if (letter >= 'A' && letter <= 'Z')
      letter += 'a' - 'A';
  return text;
}

static const Device *findDevice(const std::vector<Device> &devices,
                                const std::string &request) {
  auto find = [&](auto matches) -> const Device * {
    auto device = std::ranges::find_if(devices, matches);
    return device == devices.end() ? nullptr : &*device;
  };
  auto findType = [&](cl_device_type type) {
    return find([&](const Device &device) { return device.type & type; });
  };
  if (request.empty()) {
    const Device *gpu = findType(CL_DEVICE_TYPE_GPU);
    return gpu ? gpu : findType(CL_DEVICE_TYPE_ALL);
  }
  if (request == "gpu" || request == "cpu")
    return findType(request == "gpu" ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU);
  // A number past the last index is an error, not a part of a name.
  if (std::optional<int64_t> index = parseInteger(request))
    return static_cast<uint64_t>(*index) < devices.size() ? &devices[*index]
                                                          : nullptr;
  if (const Device *exact = find([&](const Device &device) {
        return toLower(device.name) == request;
      }))
    return exact;
  return find([&](const Device &device) {
    return toLower(device.name).contains(request);
  });
}

Device clove_rt::selectDevice(const OpenCL &cl, const char *request) {
  std::vector<Device> devices = listDevices(cl);
  std::string wanted = request ? request : "";
  if (const Device *device = findDevice(devices, toLower(wanted)))
    return *device;
  if (wanted.empty())
    fail(CLOVE_NO_DEVICE, {"no OpenCL device was found"});
  std::string list = devices.empty() ? "there is none" : "the devices are:";
  for (size_t i = 0; i < devices.size(); ++i)
    list += join({"\n  ", i, ": ", devices[i].name, " (", devices[i].getKind(),
                  ", ", devices[i].platformName, ")"});
  fail(CLOVE_NO_DEVICE, {"no OpenCL device matches '", wanted, "'; ", list});
}
