//===- DriverCacheLock.cpp - Taking turns at a driver's cache -------------===//

#include "Program/DriverCacheLock.h"

#include "Support/Error.h"

#include <cerrno>
#include <fcntl.h>

using namespace clove_rt;

/// A folder that we cannot write is one that the driver does not write either.
static int openLockFile(const std::string &directory) {
  if (directory.empty())
    return -1;
  return open(join({directory, "/clove.lock"}).c_str(),
              O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
}

static void setLock(const File &file, short type, off_t start, off_t length) {
  struct flock range = {};
  range.l_type = type;
  range.l_start = start;
  range.l_len = length;
  while (file.isOpen() && fcntl(file.descriptor, F_OFD_SETLKW, &range) != 0 &&
         errno == EINTR) {
  }
}

DriverCacheLock::DriverCacheLock(const Device &device, uint64_t programHash)
    : file(openLockFile(device.unguardedCache)) {
  // Each program has a byte of its own. The file stays empty.
  setLock(file, F_WRLCK, static_cast<off_t>(programHash % INT32_MAX), 1);
}

// Closing would not do if the process has forked in the meantime.
DriverCacheLock::~DriverCacheLock() { setLock(file, F_UNLCK, 0, 0); }
