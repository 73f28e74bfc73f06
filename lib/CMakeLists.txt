add_subdirectory(Support)
add_subdirectory(Dialect)
add_subdirectory(Target)
add_subdirectory(Conversion)
add_subdirectory(Transforms)
add_subdirectory(Pipelines)
add_subdirectory(InitAll)
add_subdirectory(Execution)
add_subdirectory(Runner)

# All that a compiler needs, on the shared MLIR.
add_library(CloveCompiler INTERFACE)
target_link_libraries(CloveCompiler INTERFACE CloveExecution CloveInitAll MLIR LLVM)
clove_export(CloveCompiler)
