add_clove_library(ClovePipelines LimitInlining.cpp Pipelines.cpp
  LINK_LIBS
  CloveKernelTransforms
  CloveKernelToRuntime
  CloveRuntimeToLLVM
  CloveToKernel
  CloveTosaToClove
  CloveLinalgToClove
)
