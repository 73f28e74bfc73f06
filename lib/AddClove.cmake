# Helpers for the libraries and tools that build on MLIR.

include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS}
  ${PROJECT_BINARY_DIR}/include)
include_directories(${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/runtime/include)

add_custom_target(CloveIncGen)

# Generates the declarations and definitions of the dialect in NAME.td.
function(add_clove_dialect name dialect)
  add_mlir_dialect(${name} ${dialect})
  add_dependencies(CloveIncGen MLIR${name}IncGen)
endfunction()

# Generates the passes in this folder's Passes.td.
function(add_clove_passes group)
  set(LLVM_TARGET_DEFINITIONS Passes.td)
  mlir_tablegen(Passes.h.inc -gen-pass-decls -name ${group})
  add_public_tablegen_target(${group}PassesIncGen)
  add_dependencies(CloveIncGen ${group}PassesIncGen)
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

# add_clove_library(NAME SOURCE... [LINK_LIBS LIBRARY...])
# MLIR itself is linked by the executable, which picks shared or static.
function(add_clove_library name)
  cmake_parse_arguments(ARG "" "" "LINK_LIBS" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC ${ARG_LINK_LIBS})
  clove_configure_target(${name})
endfunction()
