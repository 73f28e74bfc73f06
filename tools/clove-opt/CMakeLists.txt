add_clove_tool(clove-opt clove-opt.cpp LINK_LIBS CloveToolsCommon)
