add_clove_library(CloveKernelTransforms
  CollapseWindows.cpp
  Constants.cpp
  FoldConstants.cpp
  FuseKernels.cpp
  FuseRows.cpp
  InlineProducer.cpp
  IterationSpace.cpp
  MergeEqualOps.cpp
  PackConstants.cpp
  ReduceBytes.cpp
  SimplifyIndices.cpp
  SimplifyKernels.cpp
  SplitReductions.cpp
  StridedLayout.cpp
  TabulateBytes.cpp

  LINK_LIBS CloveKernelAnalysis)
