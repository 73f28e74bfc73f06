add_clove_library(CloveTransforms LimitInlining.cpp PlaceKernels.cpp
  LINK_LIBS CloveDialect CloveTargetOpenCL)
