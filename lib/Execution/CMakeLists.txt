add_clove_library(CloveExecution
  CodeGen.cpp
  CompiledModel.cpp
  ReadModule.cpp
  WriteHeader.cpp
  WriteObject.cpp

  LINK_LIBS
  ClovePipelines
  CloveRuntime
)
