function(imports_numpy result python)
  execute_process(COMMAND ${python} -c "import numpy"
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

find_program(CLOVE_PYTHON python3 VALIDATOR imports_numpy
  DOC "A Python with NumPy, for the tests")
find_program(CLOVE_LIT NAMES lit-${LLVM_VERSION_MAJOR} lit llvm-lit
  DOC "LLVM's test runner")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_subdirectory(benchmark)
add_subdirectory(Conversion/CloveToKernel/Inputs)
add_subdirectory(Fuzz)
add_subdirectory(Runtime)

add_custom_target(check-clove
  COMMAND ${CLOVE_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  COMMENT "Running Clove's tests"
  USES_TERMINAL)

# Makes the tests wait for every library and program under `folder`.
function(check_clove_needs folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(excluded ${target} EXCLUDE_FROM_ALL)
    if(NOT type STREQUAL "UTILITY" AND NOT excluded)
      add_dependencies(check-clove ${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    check_clove_needs(${child})
  endforeach()
endfunction()

cmake_language(DEFER CALL check_clove_needs ${PROJECT_SOURCE_DIR})
