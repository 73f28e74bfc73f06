add_clove_library(ClovePipelines Pipelines.cpp
  LINK_LIBS
  CloveKernelTransforms
  CloveKernelToRuntime
  CloveRuntimeToLLVM
  CloveToKernel
  CloveTosaToClove
  CloveLinalgToClove
  CloveTransforms
)
