add_clove_library(CloveKernelDialect
  Canonicalization.cpp
  KernelOps.cpp
  LaunchNumbers.cpp)
