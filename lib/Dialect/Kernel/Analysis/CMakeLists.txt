add_clove_library(CloveKernelAnalysis
  Contraction.cpp
  Cost.cpp
  IndexAlgebra.cpp
  Polynomial.cpp
  Ranges.cpp

  LINK_LIBS CloveKernelDialect)
