//===- DriverCacheLock.h - Taking turns at a driver's cache -----*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_DRIVERCACHELOCK_H
#define CLOVE_RUNTIME_PROGRAM_DRIVERCACHELOCK_H

#include "Device/Device.h"
#include "Support/File.h"

namespace clove_rt {

/// Keeps other processes from one program's files in the driver's own cache.
/// PoCL does not: it can delete a file that another process has just found,
/// which then fails its build or crashes. Other programs do not wait, and a
/// process that dies lets go.
class DriverCacheLock {
public:
  DriverCacheLock(const Device &device, uint64_t programHash);
  ~DriverCacheLock();

private:
  File file;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_DRIVERCACHELOCK_H
