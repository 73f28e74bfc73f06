add_clove_library(CloveRunner
  Array.cpp
  Check.cpp
  Inputs.cpp
  Invocation.cpp
  Npy.cpp
  OutputFiles.cpp
  Profile.cpp
  Program.cpp
  LINK_LIBS CloveExecution CloveRuntime)
