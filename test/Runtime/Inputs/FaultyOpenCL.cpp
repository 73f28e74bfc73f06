//===- FaultyOpenCL.cpp - An OpenCL library that fails on demand ----------===//
//
// It forwards to the ICD loader, fails a chosen call, imitates small devices
// and counts the objects that are alive.
//
//===----------------------------------------------------------------------===//

#include "FaultyOpenCL.h"

#include "Device/OpenCL.h"

#include <algorithm>
#include <cstring>
#include <dlfcn.h>
#include <tuple>

using clove_rt::OpenCL;

FaultyOpenCL faultyOpenCL;
static FaultyOpenCL &state = faultyOpenCL;

static const OpenCL real = [] {
  void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
  OpenCL cl;
#define LOAD(name)                                                             \
  cl.name = reinterpret_cast<decltype(cl.name)>(dlsym(loader, #name));
  CLOVE_OPENCL_FUNCTIONS(LOAD)
#undef LOAD
  return cl;
}();

//===----------------------------------------------------------------------===//
// Small devices
//===----------------------------------------------------------------------===//

template <typename T>
static void lower(void *value, uint64_t limit) {
  if (limit)
    *static_cast<T *>(value) = std::min<T>(*static_cast<T *>(value), limit);
}

static cl_int answer(const char *text, size_t size, void *value,
                     size_t *written) {
  if (written)
    *written = std::strlen(text) + 1;
  if (value)
    std::strncpy(static_cast<char *>(value), text, size);
  return CL_SUCCESS;
}

static cl_int getDeviceInfo(cl_device_id device, cl_device_info name,
                            size_t size, void *value, size_t *written) {
  if (state.lacksInt64 && name == CL_DEVICE_PROFILE)
    return answer("EMBEDDED_PROFILE", size, value, written);
  cl_int code = real.clGetDeviceInfo(device, name, size, value, written);
  if (name == CL_DEVICE_MAX_WORK_GROUP_SIZE)
    lower<size_t>(value, state.maxGroupSize);
  if (name == CL_DEVICE_LOCAL_MEM_SIZE)
    lower<cl_ulong>(value, state.localMemoryBytes);
  if (name == CL_DEVICE_MAX_MEM_ALLOC_SIZE)
    lower<cl_ulong>(value, state.maxAllocationBytes);
  if (name == CL_DEVICE_MAX_PARAMETER_SIZE)
    lower<size_t>(value, state.maxParameterBytes);
  if (state.isDiscreteGPU && name == CL_DEVICE_TYPE)
    *static_cast<cl_device_type *>(value) = CL_DEVICE_TYPE_GPU;
  if (state.isDiscreteGPU && name == CL_DEVICE_HOST_UNIFIED_MEMORY)
    *static_cast<cl_bool *>(value) = CL_FALSE;
  return code;
}

static cl_int getKernelInfo(cl_kernel kernel, cl_device_id device,
                            cl_kernel_work_group_info name, size_t size,
                            void *value, size_t *written) {
  cl_int code =
      real.clGetKernelWorkGroupInfo(kernel, device, name, size, value, written);
  if (name == CL_KERNEL_WORK_GROUP_SIZE) {
    lower<size_t>(value, state.maxGroupSize);
    lower<size_t>(value, state.maxKernelGroupSize);
  }
  return code;
}

static cl_mem createBuffer(cl_context context, cl_mem_flags flags, size_t size,
                           void *host, cl_int *code) {
  if (!state.maxAllocationBytes || size <= state.maxAllocationBytes)
    return real.clCreateBuffer(context, flags, size, host, code);
  *code = CL_INVALID_BUFFER_SIZE;
  return nullptr;
}

static int64_t findLargestGroup(const std::string &source) {
  const std::string option = "\n#define GROUP_SIZE ";
  int64_t largest = 0;
  for (size_t at = source.find(option); at != std::string::npos;
       at = source.find(option, at + 1))
    largest = std::max<int64_t>(
        largest, std::stoll(source.substr(at + option.size(), 8)));
  return largest;
}

static cl_program createProgram(cl_context context, cl_uint, const char **text,
                                const size_t *size, cl_int *code) {
  std::string source = std::string(*text, *size) + state.sourceSuffix;
  if (state.lacksInt64)
    source.insert(0, "#define __EMBEDDED_PROFILE__ 1\n#define long no_long\n"
                     "#define ulong no_ulong\n");
  if (state.maxBuiltGroupSize &&
      findLargestGroup(source) > state.maxBuiltGroupSize)
    source = "#error too many registers";
  const char *data = source.c_str();
  return real.clCreateProgramWithSource(context, 1, &data, nullptr, code);
}

static cl_int enqueueKernel(cl_command_queue queue, cl_kernel kernel,
                            cl_uint rank, const size_t *offset,
                            const size_t *items, const size_t *group,
                            cl_uint waitCount, const cl_event *waitList,
                            cl_event *event) {
  size_t groupLimit = 0;
  cl_ulong localBytes = 0;
  getKernelInfo(kernel, nullptr, CL_KERNEL_WORK_GROUP_SIZE, sizeof groupLimit,
                &groupLimit, nullptr);
  getKernelInfo(kernel, nullptr, CL_KERNEL_LOCAL_MEM_SIZE, sizeof localBytes,
                &localBytes, nullptr);
  if (*items == 0)
    return CL_INVALID_GLOBAL_WORK_SIZE;
  if (*group > groupLimit || *items % *group)
    return CL_INVALID_WORK_GROUP_SIZE;
  if (state.localMemoryBytes && localBytes > state.localMemoryBytes)
    return CL_OUT_OF_RESOURCES;
  if (--state.kernelsUntilAbort == 0) {
    cl_int code =
        real.clEnqueueMarkerWithWaitList(queue, waitCount, waitList, event);
    state.abortedEvent = *event;
    return code;
  }
  if (state.skipsKernels)
    return real.clEnqueueMarkerWithWaitList(queue, waitCount, waitList, event);
  return real.clEnqueueNDRangeKernel(queue, kernel, rank, offset, items, group,
                                     waitCount, waitList, event);
}

static cl_int getEventInfo(cl_event event, cl_event_info name, size_t size,
                           void *value, size_t *written) {
  cl_int code = real.clGetEventInfo(event, name, size, value, written);
  if (event == state.abortedEvent && name == CL_EVENT_COMMAND_EXECUTION_STATUS)
    *static_cast<cl_int *>(value) = CL_OUT_OF_RESOURCES;
  return code;
}

static const OpenCL imitation = [] {
  OpenCL cl = real;
  cl.clGetDeviceInfo = getDeviceInfo;
  cl.clGetKernelWorkGroupInfo = getKernelInfo;
  cl.clCreateBuffer = createBuffer;
  cl.clCreateProgramWithSource = createProgram;
  cl.clEnqueueNDRangeKernel = enqueueKernel;
  cl.clGetEventInfo = getEventInfo;
  return cl;
}();

//===----------------------------------------------------------------------===//
// Failures and counts
//===----------------------------------------------------------------------===//

static bool shouldFail(const std::string &name) {
  ++state.callCounts[name];
  if (name.contains("Release") || !name.contains(state.failingName) ||
      --state.callsUntilFailure != 0)
    return false;
  state.failed = name;
  return true;
}

static void countSuccess(const std::string &name) {
  state.liveObjects += name.contains("Create") + name.contains("Retain") -
                       name.contains("Release");
  state.liveMappings += name.contains("MapBuffer") - name.contains("Unmap");
}

template <typename T>
static void countEvent(T) {}
static void countEvent(cl_event *event) {
  state.liveObjects += event != nullptr;
}

template <typename Result, typename... Arguments>
static Result intercept(const std::string &name,
                        Result (*function)(Arguments...),
                        Arguments... arguments) {
  constexpr bool returnsCode = std::is_same_v<Result, cl_int>;
  if (shouldFail(name)) {
    // After a real failure to wait, the work is over too.
    if (name == "clFinish" || name == "clWaitForEvents")
      function(arguments...);
    if constexpr (returnsCode) {
      return CL_OUT_OF_RESOURCES;
    } else {
      *std::get<sizeof...(arguments) - 1>(std::tie(arguments...)) =
          CL_OUT_OF_HOST_MEMORY;
      return nullptr;
    }
  }
  Result result = function(arguments...);
  if (returnsCode == !result) {
    countSuccess(name);
    (countEvent(arguments), ...);
  }
  return result;
}

// An indirect function takes its signature from OpenCL's header.
#define EXPORT(name)                                                           \
  extern "C" decltype(&name) resolve_##name() {                                \
    return [](auto... arguments) {                                             \
      return intercept(#name, imitation.name, arguments...);                   \
    };                                                                         \
  }                                                                            \
  extern "C" decltype(name) name __attribute__((ifunc("resolve_" #name)));
CLOVE_OPENCL_FUNCTIONS(EXPORT) // NOLINT(readability-identifier-naming)
