add_clove_library(CloveTosaToClove
  Contractions.cpp
  Elementwise.cpp
  FixedPoint.cpp
  Layout.cpp
  Operands.cpp
  Pools.cpp
  Reductions.cpp
  Resize.cpp
  TosaToClove.cpp
  LINK_LIBS CloveKernelCommon)
