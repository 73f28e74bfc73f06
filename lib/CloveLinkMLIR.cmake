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
  string(JOIN "," group -Wl --start-group ${mlir_archives} --end-group
    ${llvm_archives} -lz -l:libzstd.so.1)
  set_target_properties(${name} PROPERTIES CLOVE_MLIR_ARCHIVES ${group})
  target_link_options(${name} PRIVATE LINKER:--gc-sections)
endfunction()
