add_clove_library(CloveLinalgToClove
  Coordinates.cpp
  Extracts.cpp
  LinalgToClove.cpp
  LoopNest.cpp
  Precision.cpp
  Recurrences.cpp
  Results.cpp
  Sources.cpp
  StraightLine.cpp
  Variances.cpp
  LINK_LIBS CloveKernelTransforms CloveKernelCommon)
