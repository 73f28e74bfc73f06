add_clove_library(CloveKernelCommon
  Broadcast.cpp
  KernelBuilder.cpp
  Movement.cpp
  Reductions.cpp
  Scalars.cpp
  Windows.cpp
  LINK_LIBS CloveDialect CloveKernelDialect)
