# The runtime also builds alone, without LLVM: cmake -S runtime -B build
cmake_minimum_required(VERSION 4.4)
project(CloveRuntime LANGUAGES C CXX)

find_package(Threads REQUIRED)

file(GLOB kernel_files CONFIGURE_DEPENDS kernels/*.cl)
add_custom_command(
  OUTPUT KernelFiles.inc
  COMMAND ${CMAKE_COMMAND} "-DFILES=${kernel_files}" -DOUTPUT=KernelFiles.inc
          -P ${PROJECT_SOURCE_DIR}/EmbedKernels.cmake
  DEPENDS ${kernel_files} EmbedKernels.cmake
  VERBATIM)

add_library(CloveRuntimeObjects OBJECT
  KernelFiles.inc
  src/API.cpp
  src/Buffer.cpp
  src/Call.cpp
  src/Model.cpp
  src/Recorder.cpp
  src/Tuner.cpp
  src/Context/Context.cpp
  src/Context/Faults.cpp
  src/Context/KeyTable.cpp
  src/Device/Device.cpp
  src/Device/Memory.cpp
  src/Device/OpenCL.cpp
  src/Device/PendingCommands.cpp
  src/Device/Profiler.cpp
  src/Device/Queue.cpp
  src/Device/QueueNumber.cpp
  src/Device/Transfer.cpp
  src/Plan/ArenaLayout.cpp
  src/Plan/KernelStep.cpp
  src/Plan/KeyStep.cpp
  src/Plan/Plan.cpp
  src/Program/BuiltLaunch.cpp
  src/Program/DiskCache.cpp
  src/Program/DriverCacheLock.cpp
  src/Program/Kernel.cpp
  src/Program/PTX.cpp
  src/Program/ProgramCache.cpp
  src/Program/TunedSchedules.cpp
  src/Schedule/ContractionGroups.cpp
  src/Schedule/ContractionPanels.cpp
  src/Schedule/KernelFiles.cpp
  src/Schedule/KeyStages.cpp
  src/Schedule/Launch.cpp
  src/Schedule/Map.cpp
  src/Schedule/MapFolded.cpp
  src/Schedule/MapStaged.cpp
  src/Schedule/MapTiles.cpp
  src/Schedule/Matrices.cpp
  src/Schedule/Problem.cpp
  src/Schedule/Reduce.cpp
  src/Schedule/ReduceRows.cpp
  src/Schedule/ReduceTiles.cpp
  src/Schedule/Schedule.cpp
  src/Schedule/SlidingProducts.cpp
  src/Schedule/SlidingWindow.cpp
  src/Schedule/Source.cpp
  src/Schedule/TransposeBlocks.cpp
  src/Schedule/Tunables.cpp
  src/Support/Error.cpp
  src/Support/Sizes.cpp
  src/Support/Text.cpp
)
target_include_directories(CloveRuntimeObjects PRIVATE
  include src ${PROJECT_BINARY_DIR})
# A call's overhead counts in every build type, and errors travel as exceptions
# until they reach the C API.
target_compile_options(CloveRuntimeObjects PRIVATE
  -O2 -fexceptions -ffunction-sections -fdata-sections)
# What runs once for each device or plan is built to be small.
get_target_property(planning CloveRuntimeObjects SOURCES)
list(FILTER planning INCLUDE REGEX
  "Schedule/|Program/|Tuner|Recorder|Device/Device|Device/OpenCL|ArenaLayout")
set_source_files_properties(${planning} PROPERTIES COMPILE_OPTIONS -Os)
set_target_properties(CloveRuntimeObjects PROPERTIES
  CXX_STANDARD 23 CXX_STANDARD_REQUIRED ON CXX_SCAN_FOR_MODULES OFF
  POSITION_INDEPENDENT_CODE ON)

add_library(CloveRuntime STATIC $<TARGET_OBJECTS:CloveRuntimeObjects>)
add_library(CloveRuntimeShared SHARED $<TARGET_OBJECTS:CloveRuntimeObjects>)
foreach(library CloveRuntime CloveRuntimeShared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME clove_runtime)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endforeach()
# Drivers call back to free a buffer's memory, so the code is never unloaded.
target_link_options(CloveRuntimeShared PRIVATE
  LINKER:--version-script=${PROJECT_SOURCE_DIR}/exports.map
  LINKER:--gc-sections LINKER:-z,nodelete)

include(Install.cmake)
