//===- Device.h - Finding devices and their limits --------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_DEVICE_H
#define CLOVE_RUNTIME_DEVICE_DEVICE_H

#include "Device/OpenCL.h"
#include "Schedule/Schedule.h"
#include "Support/Sizes.h"

#include <vector>

namespace clove_rt {

/// An OpenCL device. The defaults describe the host.
struct Device {
  const char *getKind() const;
  /// Whether kernels run on the host's own cores.
  bool isCPU() const {
    return (type & CL_DEVICE_TYPE_CPU) && !(type & CL_DEVICE_TYPE_GPU);
  }

  cl_device_id id = nullptr;
  cl_platform_id platform = nullptr;
  cl_device_type type = CL_DEVICE_TYPE_CPU;
  std::string name = "host", platformName, driverVersion;
  /// Differs between any two devices that cannot share binaries.
  std::string identity;
  std::string buildOptions = "-cl-std=CL1.2 -w";
  /// The folder of the driver's own cache, if that needs a DriverCacheLock.
  std::string unguardedCache;

  int64_t memoryBytes = maxBytes;
  int64_t maxAllocationBytes = SIZE_MAX < maxBytes ? INT32_MAX : maxBytes;
  int64_t maxParameterBytes = 0;
  int64_t pointerBytes = sizeof(void *);
  bool sharesMemory = true;
  bool hasInt64 = true;
  /// Whether an aborted command fails every later wait, so that commands need
  /// no events.
  bool waitsReportAborts = true;
  /// Whether threads may share a queue. OpenCL promises it; Oclgrind crashes.
  bool isThreadSafe = true;
  /// Whether queues may use programs of the same source and options. PoCL
  /// before 7 miscounts their users and aborts the process, if one queue runs a
  /// kernel while another fetches its binary or runs it on more work-groups.
  bool queuesSharePrograms = true;
  /// Whether the driver cuts long loops short, which kernels then report.
  bool limitsLoops = false;
  DeviceTraits traits;
};

/// Fails with CLOVE_UNSUPPORTED for a device on which kernels would be wrong.
Device describeDevice(const OpenCL &cl, cl_device_id id);

/// The devices that are supported.
std::vector<Device> listDevices(const OpenCL &cl);

/// `request` is as in clove_context_options.
Device selectDevice(const OpenCL &cl, const char *request);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_DEVICE_H
