add_clove_library(CloveRuntimeToLLVM
  Globals.cpp
  Recorder.cpp
  RuntimeToLLVM.cpp
  ScalarCode.cpp

  LINK_LIBS
  CloveRuntimeDialect
)
