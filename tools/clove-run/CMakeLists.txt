add_clove_tool(clove-run STATIC_MLIR
  clove-run.cpp
  Device.cpp
  Options.cpp
  Run.cpp
  LINK_LIBS CloveInitAll CloveRunner)
set_property(SOURCE Options.cpp PROPERTY
  COMPILE_DEFINITIONS CLOVE_VERSION="${PROJECT_VERSION}")
