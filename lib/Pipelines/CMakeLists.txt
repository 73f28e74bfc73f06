add_clove_library(ClovePipelines Pipelines.cpp
  LINK_LIBS
  CloveKernelDialect
  CloveToKernel
)
