add_subdirectory(clove-opt)
