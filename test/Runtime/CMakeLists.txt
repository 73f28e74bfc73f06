# The sanitizer tests build this folder alone, with a runtime of its own:
#   cmake -S test/Runtime -B build -DCLOVE_COMPILE=/path/to/clove-compile
cmake_minimum_required(VERSION 4.4)
project(CloveRuntimeTests LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(runtime ${PROJECT_SOURCE_DIR}/../../runtime)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(${runtime} runtime EXCLUDE_FROM_ALL)
else()
  set(CLOVE_COMPILE clove-compile)
endif()

function(compile_model name)
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${CLOVE_COMPILE} ${PROJECT_SOURCE_DIR}/Inputs/model.mlir
            -o ${name}.o --no-fusion ${ARGN}
    DEPENDS ${CLOVE_COMPILE} Inputs/model.mlir
    VERBATIM)
endfunction()
compile_model(device)
compile_model(host --host)
compile_model(mixed --host-ops=pad)

add_library(CloveFaultyOpenCL MODULE Inputs/FaultyOpenCL.cpp)
target_include_directories(CloveFaultyOpenCL PRIVATE ${runtime}/src)
target_link_libraries(CloveFaultyOpenCL PRIVATE ${CMAKE_DL_LIBS})

add_library(ClovePTXCompiler MODULE Inputs/PTXCompiler.cpp)

add_executable(runtime-test
  Inputs/Allocations.cpp
  Inputs/Buffers.cpp
  Inputs/Cache.cpp
  Inputs/Errors.cpp
  Inputs/Faults.cpp
  Inputs/Interop.cpp
  Inputs/Keys.cpp
  Inputs/Plans.cpp
  Inputs/Test.cpp
  Inputs/Threads.cpp
  device.o host.o mixed.o)
target_include_directories(runtime-test PRIVATE ${runtime}/src)
target_compile_definitions(runtime-test PRIVATE
  FAULTY_OPENCL="$<TARGET_FILE:CloveFaultyOpenCL>"
  PTX_COMPILER="$<TARGET_FILE:ClovePTXCompiler>")
target_link_libraries(runtime-test PRIVATE CloveRuntime)
add_dependencies(runtime-test CloveFaultyOpenCL ClovePTXCompiler)
