file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "")
add_library(ClovePrecompiled STATIC ${CMAKE_CURRENT_BINARY_DIR}/Precompiled.cpp)
clove_configure_target(ClovePrecompiled)
