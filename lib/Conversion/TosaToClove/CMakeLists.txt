add_clove_library(CloveTosaToClove
  Elementwise.cpp
  FixedPoint.cpp
  Layout.cpp
  Reductions.cpp
  Resize.cpp
  TosaToClove.cpp
  LINK_LIBS CloveKernelCommon)
