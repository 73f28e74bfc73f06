add_clove_library(CloveKernelCommon
  KernelBuilder.cpp
  Movement.cpp
  Scalars.cpp
  Windows.cpp
  LINK_LIBS CloveDialect CloveKernelDialect)
