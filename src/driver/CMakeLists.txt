add_library(foothill_driver STATIC
  build.cpp
  cache.cpp
  editor.cpp
  host.cpp
  kernels.cpp
  launches.cpp
  options.cpp
  rewrite.cpp
  tokens.cpp
  ub_arrays.cpp)
target_include_directories(foothill_driver PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(foothill_driver PRIVATE fmt::fmt)
set_property(SOURCE build.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTHILL_DEFAULT_COMPILER="${CMAKE_CXX_COMPILER}"
  FOOTHILL_INCLUDE_FOLDER="${PROJECT_SOURCE_DIR}/include"
  FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)

add_executable(foothill-cc main.cpp)
target_compile_definitions(foothill-cc PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(foothill-cc PRIVATE foothill_driver)
add_dependencies(foothill-cc nnopbase)

include(FoothillToolkit)
