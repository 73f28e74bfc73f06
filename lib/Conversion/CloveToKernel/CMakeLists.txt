add_clove_library(CloveToKernel
  CloveToKernel.cpp
  ElementwiseOps.cpp
  ReductionOps.cpp
  StructuredOps.cpp
  TensorOps.cpp
  LINK_LIBS CloveKernelCommon)
