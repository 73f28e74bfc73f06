cmake_minimum_required(VERSION 4.4)
project(Clove VERSION 0.1.0 LANGUAGES C CXX)

set(oldest_GNU 16)
set(oldest_Clang 22)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "Clove needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, "
    "but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_compile_options(-Wall -Wextra -Wno-unused-parameter)

set(CLOVE_SANITIZE "" CACHE STRING "Sanitizers, as in address,undefined")
if(CLOVE_SANITIZE)
  add_compile_options(-fsanitize=${CLOVE_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CLOVE_SANITIZE})
endif()

include(GNUInstallDirs)
add_subdirectory(runtime)

find_package(MLIR 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include(lib/AddClove.cmake)

add_subdirectory(include/clove)
add_subdirectory(lib)
add_subdirectory(tools)
include(lib/InstallClove.cmake)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(test)
  add_dependencies(check-clove CloveReferenceGen)
  add_custom_target(clove-reference
    COMMAND ${CMAKE_COMMAND} -E copy_directory
      ${PROJECT_BINARY_DIR}/docs/reference ${PROJECT_SOURCE_DIR}/docs/reference
    COMMENT "Updating docs/reference")
  add_dependencies(clove-reference CloveReferenceGen)
  include(CPack)
endif()
