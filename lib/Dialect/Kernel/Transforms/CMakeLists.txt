add_clove_library(CloveKernelTransforms
  CollapseWindows.cpp
  FuseKernels.cpp
  InlineProducer.cpp
  IterationSpace.cpp
  MergeEqualOps.cpp
  ReduceBytes.cpp
  SimplifyIndices.cpp
  SimplifyKernels.cpp
  SplitReductions.cpp
  TabulateBytes.cpp

  LINK_LIBS CloveKernelAnalysis)
