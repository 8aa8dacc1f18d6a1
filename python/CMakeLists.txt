find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native NB_SUPPRESS_WARNINGS NOMINSIZE
  native/arguments.cpp native/call.cpp native/module.cpp native/placement.cpp native/views.cpp)
target_compile_definitions(_native PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE opapi)
set_target_properties(_native PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/foothill" INSTALL_RPATH "$ORIGIN/toolkit/lib")
add_dependencies(_native foothill-cc foothill-op)

if(SKBUILD)
  install(TARGETS _native LIBRARY DESTINATION foothill)
  install(FILES ASCConfig.cmake DESTINATION "${SKBUILD_DATA_DIR}/share/cmake/ASC")
else()
  # So that PYTHONPATH may name this folder.
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/foothill")
  file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS foothill/*.py)
  foreach(source IN LISTS sources ITEMS pytest_foothill)
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${source}" "${CMAKE_CURRENT_BINARY_DIR}/${source}" SYMBOLIC)
  endforeach()
endif()
