add_subdirectory(clove-opt)
add_subdirectory(clove-compile)
add_subdirectory(clove-lsp-server)
add_subdirectory(clove-plugin)
