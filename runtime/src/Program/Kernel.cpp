//===- Kernel.cpp - Built programs and their kernels ----------------------===//

#include "Program/Kernel.h"

#include "Program/DriverCacheLock.h"
#include "Support/Error.h"
#include "Support/Text.h"

using namespace clove_rt;

Kernel::Kernel(const Queue &queue, cl_program program, const std::string &name)
    : cl(queue.cl),
      handle(own(CLOVE_CREATE(cl, clCreateKernel, program, name.c_str()),
                 cl.clReleaseKernel)) {
  maxGroupSize = static_cast<int64_t>(
      CLOVE_QUERY(size_t, cl, clGetKernelWorkGroupInfo, get(), queue.device.id,
                  CL_KERNEL_WORK_GROUP_SIZE));
  localMemoryBytes = static_cast<int64_t>(
      CLOVE_QUERY(cl_ulong, cl, clGetKernelWorkGroupInfo, get(),
                  queue.device.id, CL_KERNEL_LOCAL_MEM_SIZE));
}

void Kernel::set(size_t index, uint64_t value, size_t size, const void *data) {
  if (index >= arguments.size())
    arguments.resize(index + 1);
  arguments[index].isSet = false;
  CLOVE_CALL(cl, clSetKernelArg, get(), index, size, data);
  arguments[index] = {value, true};
}

static std::string getKernelName(size_t index) {
  // No name starts another: Oclgrind would add up their local memory.
  return join({"clove_", index, "_kernel"});
}

std::string Program::joinSources(const DeviceTraits &traits,
                                 const std::vector<std::string_view> &sources) {
  std::string text = getProgramPrelude(traits);
  for (size_t i = 0; i < sources.size(); ++i)
    text += join({"\n#define KERNEL_NAME ", getKernelName(i), "\n", sources[i],
                  "\n#undef KERNEL_NAME\n"});
  return text;
}

Program::Program(const Queue &queue, size_t kernelCount,
                 const std::string &text, const std::string *binary)
    : queue(queue), hash(hashText(text) ^ hashText(queue.device.buildOptions)) {
  DriverCacheLock lock(queue.device, hash);
  const OpenCL &cl = queue.cl;
  const cl_device_id &device = queue.device.id;
  const char *data = binary ? binary->data() : text.data();
  size_t size = binary ? binary->size() : text.size();
  const auto *bytes = reinterpret_cast<const unsigned char *>(data);
  handle = own(binary ? CLOVE_CREATE(cl, clCreateProgramWithBinary,
                                     queue.getContext(), 1, &device, &size,
                                     &bytes, nullptr)
                      : CLOVE_CREATE(cl, clCreateProgramWithSource,
                                     queue.getContext(), 1, &data, &size),
               cl.clReleaseProgram);
  cl_int code =
      cl.clBuildProgram(handle.get(), 1, &device,
                        queue.device.buildOptions.c_str(), nullptr, nullptr);
  if (code == CL_BUILD_PROGRAM_FAILURE)
    fail(CLOVE_BUILD_FAILED,
         {"the driver of ", queue.device.name, " cannot build a program:\n",
          CLOVE_QUERY(std::string, cl, clGetProgramBuildInfo, handle.get(),
                      device, CL_PROGRAM_BUILD_LOG)});
  check(code, "clBuildProgram");

  kernels.reserve(kernelCount);
  for (size_t i = 0; i < kernelCount; ++i)
    kernels.emplace_back(queue, handle.get(), getKernelName(i));
}

std::string Program::getBinary() const {
  DriverCacheLock lock(queue.device, hash);
  // An adopted cl_context may have other devices, each with a place here.
  const OpenCL &cl = queue.cl;
  auto count = CLOVE_QUERY(cl_uint, cl, clGetProgramInfo, handle.get(),
                           CL_PROGRAM_NUM_DEVICES);
  auto get = [&](cl_program_info name, auto &values) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
    size_t bytes = count * sizeof values.front();
    CLOVE_CALL(cl, clGetProgramInfo, handle.get(), name, bytes,
               static_cast<void *>(values.data()), nullptr);
  };
  std::vector<cl_device_id> devices(count);
  std::vector<size_t> sizes(count);
  get(CL_PROGRAM_DEVICES, devices);
  get(CL_PROGRAM_BINARY_SIZES, sizes);
  std::vector<std::string> binaries(count);
  std::vector<char *> places(count);
  for (size_t i = 0; i < count; ++i) {
    binaries[i].resize(sizes[i]);
    places[i] = binaries[i].data();
  }
  get(CL_PROGRAM_BINARIES, places);
  for (size_t i = 0; i < count; ++i)
    if (devices[i] == queue.device.id)
      return std::move(binaries[i]);
  return "";
}
