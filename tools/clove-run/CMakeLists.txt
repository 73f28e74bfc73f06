add_clove_tool(clove-run STATIC_MLIR
  clove-run.cpp
  Device.cpp
  Options.cpp
  PrintOpenCL.cpp
  Report.cpp
  Run.cpp
  LINK_LIBS CloveRunner CloveToolsCommon)
