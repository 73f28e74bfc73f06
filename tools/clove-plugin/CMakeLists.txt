# MLIR's symbols come from the mlir-opt that loads it.
add_library(ClovePlugin MODULE clove-plugin.cpp)
target_link_libraries(ClovePlugin PRIVATE CloveInitAll)
set_target_properties(ClovePlugin PROPERTIES PREFIX "")
clove_configure_target(ClovePlugin)
install(TARGETS ClovePlugin LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
