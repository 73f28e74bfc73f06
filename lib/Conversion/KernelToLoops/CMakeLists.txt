add_clove_library(CloveKernelToLoops BodyEmitter.cpp KernelToLoops.cpp Row.cpp
  LINK_LIBS CloveKernelDialect)
