//===- OpenCL.h - The OpenCL library, loaded at run time --------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_OPENCL_H
#define CLOVE_RUNTIME_DEVICE_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <memory>
#include <string>
#include <type_traits>

/// Every entry point that the runtime uses.
#define CLOVE_OPENCL_FUNCTIONS(X)                                              \
  X(clBuildProgram)                                                            \
  X(clCreateBuffer)                                                            \
  X(clCreateCommandQueue)                                                      \
  X(clCreateContext)                                                           \
  X(clCreateKernel)                                                            \
  X(clCreateProgramWithBinary)                                                 \
  X(clCreateProgramWithSource)                                                 \
  X(clEnqueueBarrierWithWaitList)                                              \
  X(clEnqueueCopyBuffer)                                                       \
  X(clEnqueueFillBuffer)                                                       \
  X(clEnqueueMapBuffer)                                                        \
  X(clEnqueueMarkerWithWaitList)                                               \
  X(clEnqueueNDRangeKernel)                                                    \
  X(clEnqueueReadBuffer)                                                       \
  X(clEnqueueUnmapMemObject)                                                   \
  X(clEnqueueWriteBuffer)                                                      \
  X(clFinish)                                                                  \
  X(clFlush)                                                                   \
  X(clGetCommandQueueInfo)                                                     \
  X(clGetDeviceIDs)                                                            \
  X(clGetDeviceInfo)                                                           \
  X(clGetEventInfo)                                                            \
  X(clGetEventProfilingInfo)                                                   \
  X(clGetKernelWorkGroupInfo)                                                  \
  X(clGetMemObjectInfo)                                                        \
  X(clGetPlatformIDs)                                                          \
  X(clGetPlatformInfo)                                                         \
  X(clGetProgramBuildInfo)                                                     \
  X(clGetProgramInfo)                                                          \
  X(clReleaseCommandQueue)                                                     \
  X(clReleaseContext)                                                          \
  X(clReleaseEvent)                                                            \
  X(clReleaseKernel)                                                           \
  X(clReleaseMemObject)                                                        \
  X(clReleaseProgram)                                                          \
  X(clRetainCommandQueue)                                                      \
  X(clRetainContext)                                                           \
  X(clRetainMemObject)                                                         \
  X(clSetKernelArg)                                                            \
  X(clSetMemObjectDestructorCallback)                                          \
  X(clWaitForEvents)

namespace clove_rt {

/// A library's entry points. It is never unloaded: drivers keep threads.
struct OpenCL {
#define CLOVE_DECLARE(name) decltype(&::name) name = nullptr;
  CLOVE_OPENCL_FUNCTIONS(CLOVE_DECLARE)
#undef CLOVE_DECLARE
};

/// `library` is as in clove_context_options.
OpenCL loadOpenCL(const char *library);

/// "CL_OUT_OF_RESOURCES (-5)".
std::string describeCode(cl_int code);

[[noreturn]] void failCall(cl_int code, const char *function);

inline void check(cl_int code, const char *function) {
  if (code != CL_SUCCESS)
    failCall(code, function);
}

/// Calls a function that returns an error code, and fails if it does.
#define CLOVE_CALL(cl, function, ...)                                          \
  ::clove_rt::check((cl).function(__VA_ARGS__), #function)

template <typename T>
struct Releaser {
  void operator()(T object) const { release(object); }
  cl_int(CL_API_CALL *release)(T) = nullptr;
};

/// Owns one reference to an OpenCL object.
template <typename T>
using Handle = std::unique_ptr<std::remove_pointer_t<T>, Releaser<T>>;

template <typename T>
Handle<T> own(T object, cl_int(CL_API_CALL *release)(T)) {
  return Handle<T>(object, {release});
}

/// Calls a function whose last parameter receives an error code.
template <typename Function, typename... Arguments>
auto create(const char *name, Function function, Arguments... arguments) {
  cl_int code = CL_SUCCESS;
  auto object = function(arguments..., &code);
  check(code, name);
  return object;
}
#define CLOVE_CREATE(cl, function, ...)                                        \
  ::clove_rt::create(#function, (cl).function, __VA_ARGS__)

/// Calls one of the clGet*Info functions for a value or a string.
template <typename T, typename Function, typename... Arguments>
T query(const char *name, Function function, Arguments... arguments) {
  T value{};
  if constexpr (std::is_same_v<T, std::string>) {
    size_t size = 0;
    check(function(arguments..., 0, nullptr, &size), name);
    value.resize(size + 1);
    check(function(arguments..., value.size(), value.data(), nullptr), name);
    value.resize(value.find('\0'));
  } else {
    void *place = static_cast<void *>(&value);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
    check(function(arguments..., sizeof(T), place, nullptr), name);
  }
  return value;
}
#define CLOVE_QUERY(T, cl, function, ...)                                      \
  ::clove_rt::query<T>(#function, (cl).function, __VA_ARGS__)

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_OPENCL_H
