add_clove_library(CloveRunner
  Array.cpp
  Check.cpp
  Inputs.cpp
  Invocation.cpp
  Npy.cpp
  Profile.cpp
  Program.cpp
  RandomInputs.cpp
  LINK_LIBS CloveExecution CloveRuntime)
