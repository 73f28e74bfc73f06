add_clove_tool(clove-compile clove-compile.cpp Link.cpp
  LINK_LIBS CloveToolsCommon)
