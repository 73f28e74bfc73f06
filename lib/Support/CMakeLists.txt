file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "")
add_clove_library(ClovePrecompiled ${CMAKE_CURRENT_BINARY_DIR}/Precompiled.cpp)
