add_clove_library(LinalgToClove
  Coordinates.cpp
  Extracts.cpp
  HostFallback.cpp
  LinalgToClove.cpp
  LoopNest.cpp
  Ranges.cpp
  Results.cpp
  StraightLine.cpp
  WideFloats.cpp
  LINK_LIBS CloveKernelCommon CloveTargetOpenCL)
