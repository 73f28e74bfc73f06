add_clove_tool(clove-compile clove-compile.cpp Link.cpp
  LINK_LIBS CloveInitAll CloveRunner)
set_property(SOURCE clove-compile.cpp PROPERTY
  COMPILE_DEFINITIONS CLOVE_VERSION="${PROJECT_VERSION}")
