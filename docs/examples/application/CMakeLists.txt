cmake_minimum_required(VERSION 4.4)
project(Application LANGUAGES C)

find_package(CloveRuntime REQUIRED)
find_package(OpenCL REQUIRED)
find_program(CLOVE_COMPILE clove-compile REQUIRED)

add_custom_command(OUTPUT normalize.o normalize.h
  COMMAND ${CLOVE_COMPILE} ${PROJECT_SOURCE_DIR}/normalize.mlir
          -o normalize.o --header=normalize.h
  DEPENDS normalize.mlir VERBATIM)

add_executable(application application.c normalize.o)
target_compile_features(application PRIVATE c_std_23)
target_include_directories(application PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(application PRIVATE Clove::RuntimeShared OpenCL::OpenCL m)
