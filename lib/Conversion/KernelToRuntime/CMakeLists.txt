add_clove_library(CloveKernelToRuntime
  Definitions.cpp
  KernelsToRuntime.cpp
  ScalarOps.cpp

  LINK_LIBS
  CloveKernelToLoops
  CloveRuntimeDialect
  CloveTargetOpenCL
)
