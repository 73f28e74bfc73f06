add_executable(clove-test-support-query support-query.cpp)
target_link_libraries(clove-test-support-query PRIVATE CloveInitAll MLIR LLVM)
clove_configure_target(clove-test-support-query)
