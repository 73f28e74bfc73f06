add_subdirectory(Clove)
add_subdirectory(Kernel)
