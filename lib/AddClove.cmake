# Helpers for the libraries and tools that build on MLIR.

include(${CMAKE_CURRENT_LIST_DIR}/CloveLinkMLIR.cmake)

include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS}
  ${PROJECT_BINARY_DIR}/include)
include_directories(${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/runtime/include)

add_custom_target(CloveIncGen)
add_custom_target(CloveReferenceGen)

# Writes one page of the reference, as docs/reference/PAGE.md in the build tree.
function(add_clove_reference page source)
  set(LLVM_TARGET_DEFINITIONS ${source})
  tablegen(MLIR ${page}.md ${ARGN})
  set(copy ${PROJECT_BINARY_DIR}/docs/reference/${page}.md)
  add_custom_command(OUTPUT ${copy} DEPENDS ${page}.md
    COMMAND ${CMAKE_COMMAND} -E copy ${page}.md ${copy})
  add_custom_target(clove-reference-${page} DEPENDS ${copy})
  add_dependencies(CloveReferenceGen clove-reference-${page})
endfunction()

# Generates the declarations and definitions of the dialect in NAME.td.
function(add_clove_dialect name dialect)
  add_mlir_dialect(${name} ${dialect})
  add_dependencies(CloveIncGen MLIR${name}IncGen)
  add_clove_reference(${dialect}-dialect ${name}.td
    -gen-dialect-doc -dialect=${dialect})
endfunction()

# Generates the passes in this folder's Passes.td.
function(add_clove_passes group)
  set(LLVM_TARGET_DEFINITIONS Passes.td)
  mlir_tablegen(Passes.h.inc -gen-pass-decls -name ${group})
  add_public_tablegen_target(${group}PassesIncGen)
  add_dependencies(CloveIncGen ${group}PassesIncGen)
  string(REGEX REPLACE "^Clove" "" topic ${group})
  string(TOLOWER ${topic} topic)
  add_clove_reference(${topic}-passes Passes.td -gen-pass-doc)
endfunction()

# Lets a target see generated headers and share the precompiled MLIR headers.
function(clove_configure_target name)
  add_dependencies(${name} CloveIncGen)
  # The header is compiled as PIC, and must match its users.
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${name} PRIVATE -fPIC)
  if(name STREQUAL "ClovePrecompiled")
    target_precompile_headers(${name} PRIVATE
      ${PROJECT_SOURCE_DIR}/lib/Support/Precompiled.h)
  else()
    target_precompile_headers(${name} REUSE_FROM ClovePrecompiled)
  endif()
endfunction()

# Makes CloveName known as Clove::Name, in this build and where it is installed.
function(clove_export name)
  string(REGEX REPLACE "^Clove" "" short ${name})
  get_target_property(type ${name} TYPE)
  if(type STREQUAL "EXECUTABLE")
    add_executable(Clove::${short} ALIAS ${name})
  else()
    add_library(Clove::${short} ALIAS ${name})
  endif()
  set_target_properties(${name} PROPERTIES EXPORT_NAME ${short})
  install(TARGETS ${name} EXPORT CloveTargets)
endfunction()

# What a user of Clove's libraries compiles with.
add_library(CloveHeaders INTERFACE)
target_compile_features(CloveHeaders INTERFACE cxx_std_23)
target_include_directories(CloveHeaders SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${MLIR_INCLUDE_DIRS};${LLVM_INCLUDE_DIRS}>"
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_include_directories(CloveHeaders INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# GNU ld needs the archives of clove_link_mlir_statically after all of Clove's.
target_link_libraries(CloveHeaders INTERFACE
  $<TARGET_PROPERTY:CLOVE_MLIR_ARCHIVES>)
clove_export(CloveHeaders)

# add_clove_library(NAME SOURCE... [LINK_LIBS LIBRARY...])
# MLIR itself is linked by the executable, which picks shared or static.
function(add_clove_library name)
  cmake_parse_arguments(ARG "" "" "LINK_LIBS" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC ${ARG_LINK_LIBS}
    INTERFACE CloveHeaders)
  clove_configure_target(${name})
  clove_export(${name})
endfunction()

# add_clove_tool(NAME [STATIC_MLIR] SOURCE... [LINK_LIBS LIBRARY...])
function(add_clove_tool name)
  cmake_parse_arguments(ARG "STATIC_MLIR" "" "LINK_LIBS" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${ARG_LINK_LIBS})
  clove_configure_target(${name})
  if(ARG_STATIC_MLIR)
    clove_link_mlir_statically(${name})
  else()
    target_link_libraries(${name} PRIVATE MLIR LLVM)
    # libMLIR.so is not on the loader's path.
    set_target_properties(${name} PROPERTIES INSTALL_RPATH ${LLVM_LIBRARY_DIR})
  endif()
  clove_export(${name})
endfunction()
