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

# Links MLIR and LLVM into an executable, which then runs where they are not
# installed, and beside an OpenCL driver that carries an LLVM of its own. MLIR's
# CMake targets would pull in libLLVM.so, so the archives are named by path.
# Never export such an executable's symbols: the driver would bind to them.
function(clove_link_mlir_statically name)
  file(GLOB mlir_archives ${LLVM_LIBRARY_DIR}/libMLIR*.a)
  list(FILTER mlir_archives EXCLUDE REGEX "CAPI|Test|Main|Tblgen|TableGen")
  execute_process(
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-config --link-static --libfiles
      orcjit native passes irreader frontendopenmp
    OUTPUT_VARIABLE llvm_archives COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(llvm_archives UNIX_COMMAND "${llvm_archives}")
  list(JOIN mlir_archives "," mlir_archives)
  target_link_libraries(${name} PRIVATE
    "$<LINK_GROUP:RESCAN,${mlir_archives}>" ${llvm_archives}
    z -l:libzstd.so.1)
  target_link_options(${name} PRIVATE LINKER:--gc-sections)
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
  endif()
endfunction()
