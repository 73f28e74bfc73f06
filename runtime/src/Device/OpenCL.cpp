//===- OpenCL.cpp - The OpenCL library, loaded at run time ----------------===//

#include "Device/OpenCL.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include <dlfcn.h>

using namespace clove_rt;

static void *openLibrary(const char *library) {
  if (!library || !*library) {
    // An application's handles, and preloaded tools, belong to its library.
    if (dlsym(RTLD_DEFAULT, "clGetPlatformIDs"))
      return RTLD_DEFAULT;
    library = "libOpenCL.so.1";
  }
  void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
  if (!handle)
    fail(CLOVE_NO_DEVICE, {"cannot load OpenCL: ", dlerror()});
  return handle;
}

static void *findFunction(void *library, const char *name) {
  void *function = dlsym(library, name);
  if (!function)
    fail(CLOVE_NO_DEVICE,
         {"the OpenCL library lacks ", name, "; Clove needs OpenCL 1.2"});
  return function;
}

OpenCL clove_rt::loadOpenCL(const char *library) {
  void *handle = openLibrary(getSetting(library, "CLOVE_OPENCL_LIBRARY"));
  OpenCL cl;
#define CLOVE_LOAD(name)                                                       \
  cl.name = reinterpret_cast<decltype(cl.name)>(findFunction(handle, #name));
  CLOVE_OPENCL_FUNCTIONS(CLOVE_LOAD)
#undef CLOVE_LOAD
  return cl;
}

static const char *getErrorName(cl_int code) {
  switch (code) {
#define CLOVE_CASE(name)                                                       \
  case name:                                                                   \
    return #name;
    CLOVE_CASE(CL_DEVICE_NOT_AVAILABLE)
    CLOVE_CASE(CL_COMPILER_NOT_AVAILABLE)
    CLOVE_CASE(CL_MEM_OBJECT_ALLOCATION_FAILURE)
    CLOVE_CASE(CL_OUT_OF_RESOURCES)
    CLOVE_CASE(CL_OUT_OF_HOST_MEMORY)
    CLOVE_CASE(CL_PROFILING_INFO_NOT_AVAILABLE)
    CLOVE_CASE(CL_BUILD_PROGRAM_FAILURE)
    CLOVE_CASE(CL_MAP_FAILURE)
    CLOVE_CASE(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
    CLOVE_CASE(CL_INVALID_VALUE)
    CLOVE_CASE(CL_INVALID_CONTEXT)
    CLOVE_CASE(CL_INVALID_COMMAND_QUEUE)
    CLOVE_CASE(CL_INVALID_MEM_OBJECT)
    CLOVE_CASE(CL_INVALID_BUILD_OPTIONS)
    CLOVE_CASE(CL_INVALID_KERNEL_NAME)
    CLOVE_CASE(CL_INVALID_ARG_INDEX)
    CLOVE_CASE(CL_INVALID_ARG_SIZE)
    CLOVE_CASE(CL_INVALID_KERNEL_ARGS)
    CLOVE_CASE(CL_INVALID_WORK_GROUP_SIZE)
    CLOVE_CASE(CL_INVALID_WORK_ITEM_SIZE)
    CLOVE_CASE(CL_INVALID_EVENT_WAIT_LIST)
    CLOVE_CASE(CL_INVALID_EVENT)
    CLOVE_CASE(CL_INVALID_OPERATION)
    CLOVE_CASE(CL_INVALID_BUFFER_SIZE)
    CLOVE_CASE(CL_INVALID_GLOBAL_WORK_SIZE)
#undef CLOVE_CASE
  default:
    return "an error";
  }
}

std::string clove_rt::describeCode(cl_int code) {
  return join({getErrorName(code), " (", code, ")"});
}

void clove_rt::failCall(cl_int code, const char *function) {
  bool isMemory =
      code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_HOST_MEMORY;
  fail(isMemory ? CLOVE_OUT_OF_MEMORY : CLOVE_DRIVER_ERROR,
       {function, " failed with ", describeCode(code)});
}
