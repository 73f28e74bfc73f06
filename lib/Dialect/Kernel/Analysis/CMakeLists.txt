add_clove_library(CloveKernelAnalysis
  Contraction.cpp
  IndexAlgebra.cpp
  Polynomial.cpp

  LINK_LIBS CloveKernelDialect)
