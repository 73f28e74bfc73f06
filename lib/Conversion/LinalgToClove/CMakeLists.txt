add_clove_library(CloveLinalgToClove
  Coordinates.cpp
  Extracts.cpp
  LinalgToClove.cpp
  LoopNest.cpp
  Precision.cpp
  Ranges.cpp
  Recurrences.cpp
  Results.cpp
  StraightLine.cpp
  Variances.cpp
  LINK_LIBS CloveKernelTransforms CloveKernelCommon)
