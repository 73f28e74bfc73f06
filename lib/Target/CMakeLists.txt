add_subdirectory(OpenCL)
