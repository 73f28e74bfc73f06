# docs/testing.md says how to build and run these.
function(add_clove_fuzzer name source library)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE ${library} MLIR LLVM)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  clove_configure_target(${name})
endfunction()

add_clove_fuzzer(clove-npy-fuzzer NpyFuzzer.cpp CloveRunner)
add_clove_fuzzer(clove-pipeline-fuzzer PipelineFuzzer.cpp CloveInitAll)
add_clove_fuzzer(clove-cache-fuzzer CacheFuzzer.cpp CloveRuntime)
target_include_directories(clove-cache-fuzzer PRIVATE
  ${PROJECT_SOURCE_DIR}/runtime/src)
