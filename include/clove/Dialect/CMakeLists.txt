add_subdirectory(Clove)
add_subdirectory(Kernel)
add_subdirectory(Runtime)
