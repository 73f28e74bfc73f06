add_clove_library(CloveKernelAnalysis IndexAlgebra.cpp Polynomial.cpp
  LINK_LIBS CloveKernelDialect)
