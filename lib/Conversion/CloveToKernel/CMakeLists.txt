add_clove_library(CloveToKernel
  CloveToKernel.cpp
  ElementwiseOps.cpp
  StructuredOps.cpp
  TensorOps.cpp
  LINK_LIBS CloveKernelCommon)
