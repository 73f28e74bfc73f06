//===- FaultyOpenCL.h - The controls of the faulty library ------*- C++ -*-===//

#ifndef CLOVE_TEST_RUNTIME_FAULTYOPENCL_H
#define CLOVE_TEST_RUNTIME_FAULTYOPENCL_H

#include <cstdint>
#include <map>
#include <string>

/// The library exports this as `faultyOpenCL`. It serves one thread.
struct FaultyOpenCL {
  /// Of the calls whose names contain `failingName`, the one to fail, counted
  /// from 1. Releases never fail.
  int64_t callsUntilFailure = 0;
  std::string failingName;
  /// The function that has been made to fail.
  std::string failed;

  /// The limits to report and to enforce; 0 keeps the device's own.
  uint64_t maxGroupSize = 0, maxKernelGroupSize = 0, localMemoryBytes = 0,
           maxAllocationBytes = 0, maxParameterBytes = 0;
  bool lacksInt64 = false, isDiscreteGPU = false;
  /// Text to add to each program.
  std::string sourceSuffix;
  /// Programs with a larger work-group do not build; 0 means any size.
  int64_t maxBuiltGroupSize = 0;
  /// Makes kernels succeed without running.
  bool skipsKernels = false;
  /// The kernel to abort, counted from 1. Only its event shows that.
  int64_t kernelsUntilAbort = 0;
  const void *abortedEvent = nullptr;

  std::map<std::string, int64_t> callCounts;
  int64_t liveObjects = 0, liveMappings = 0;
};

#endif // CLOVE_TEST_RUNTIME_FAULTYOPENCL_H
