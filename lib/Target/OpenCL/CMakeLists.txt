add_clove_library(CloveTargetOpenCL
  CollectFacts.cpp
  Expressions.cpp
  FunctionPrinter.cpp
  KernelInterface.cpp
  TranslateToOpenCL.cpp

  LINK_LIBS CloveKernelAnalysis)
