add_library(CloveToolsCommon STATIC
  CommandLine.cpp
  InputFile.cpp
  OutputFiles.cpp)
target_include_directories(CloveToolsCommon INTERFACE ..)
target_link_libraries(CloveToolsCommon PUBLIC CloveExecution CloveInitAll)
clove_configure_target(CloveToolsCommon)
set_property(SOURCE CommandLine.cpp PROPERTY
  COMPILE_DEFINITIONS CLOVE_VERSION="${PROJECT_VERSION}")
