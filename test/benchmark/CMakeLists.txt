find_package(OpenCL REQUIRED)

add_custom_command(OUTPUT calls.o calls.h
  COMMAND clove-compile ${CMAKE_CURRENT_SOURCE_DIR}/Inputs/calls.mlir
          -o calls.o --header=calls.h --no-fusion
  DEPENDS clove-compile Inputs/calls.mlir
  VERBATIM)

add_executable(call-overhead call-overhead.c calls.o)
target_compile_options(call-overhead PRIVATE -O2)
target_include_directories(call-overhead PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(call-overhead PRIVATE CloveRuntime OpenCL::OpenCL)
