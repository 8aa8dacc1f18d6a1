add_library(foothill_driver STATIC
  ../device/chips.cpp
  absent_features.cpp
  assertions.cpp
  build.cpp
  cache.cpp
  declarations.cpp
  editor.cpp
  exports.cpp
  home.cpp
  host.cpp
  implicit_names.cpp
  isolate.cpp
  kernels.cpp
  launch_headers.cpp
  launchers.cpp
  launches.cpp
  omit.cpp
  options.cpp
  precompiled.cpp
  rewrite.cpp
  tokens.cpp
  translate.cpp
  ub_arrays.cpp
  vector_functions.cpp)
target_include_directories(foothill_driver PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(foothill_driver PUBLIC foothill_headers PRIVATE fmt::fmt)

set_property(SOURCE home.cpp PROPERTY COMPILE_DEFINITIONS FOOTHILL_DEFAULT_COMPILER="${CMAKE_CXX_COMPILER}")
set_property(SOURCE build.cpp PROPERTY COMPILE_DEFINITIONS FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)

add_executable(foothill-cc main.cpp)
target_compile_definitions(foothill-cc PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(foothill-cc PRIVATE foothill_driver)
add_dependencies(foothill-cc nnopbase)

# See precompiled.h. A wheel leaves them out, a cross build could not run the program, and they serve only g++.
add_custom_target(precompiled_headers ALL)
if(NOT SKBUILD AND NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(last "${PROJECT_BINARY_DIR}/lib/precompiled/host.h")
  add_custom_command(OUTPUT "${last}"
    COMMAND "${CMAKE_COMMAND}" -E env --unset=FOOTHILL_CXX $<TARGET_FILE:foothill-cc> --precompile
    DEPENDS home.cpp precompiled.cpp "${PROJECT_SOURCE_DIR}/include/foothill/standard_headers.h" "${CMAKE_CXX_COMPILER}"
    COMMENT "Precompiling the standard headers"
    VERBATIM)
  target_sources(precompiled_headers PRIVATE "${last}")
endif()

add_subdirectory(op)
include(FoothillToolkit)
include(FoothillMacroShield)
