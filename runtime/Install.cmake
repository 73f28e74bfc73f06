# The CloveRuntime package, which needs neither MLIR nor OpenCL's headers.

include(GNUInstallDirs)

foreach(library Runtime RuntimeShared)
  add_library(Clove::${library} ALIAS Clove${library})
  set_target_properties(Clove${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS Clove${library} EXPORT CloveRuntimeTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/CloveRuntime)
install(EXPORT CloveRuntimeTargets NAMESPACE Clove::
  DESTINATION ${package_folder})
install(FILES CloveRuntimeConfig.cmake DESTINATION ${package_folder})
