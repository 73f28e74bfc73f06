add_clove_library(CloveLinalgToClove
  Coordinates.cpp
  Extracts.cpp
  HostFallback.cpp
  LinalgToClove.cpp
  LoopNest.cpp
  Precision.cpp
  Ranges.cpp
  Recurrences.cpp
  Results.cpp
  StraightLine.cpp
  LINK_LIBS CloveKernelTransforms CloveKernelCommon CloveTargetOpenCL)
