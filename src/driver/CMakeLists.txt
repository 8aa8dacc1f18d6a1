add_library(foothill_driver STATIC
  ../device/chips.cpp
  absent_features.cpp
  assertions.cpp
  build.cpp
  cache.cpp
  declarations.cpp
  editor.cpp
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

# The chip rounds a product before it adds, views one buffer as many types, and never leaves an endless loop. A return
# address must lie in the line that issued an instruction.
set(kernel_flags -ffp-contract=off -fno-strict-aliasing -fno-finite-loops -fno-optimize-sibling-calls)
list(JOIN kernel_flags " " kernel_flags_text)
set_property(SOURCE build.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTHILL_KERNEL_FLAGS="${kernel_flags_text}"
  FOOTHILL_DEFAULT_COMPILER="${CMAKE_CXX_COMPILER}"
  FOOTHILL_INCLUDE_FOLDER="${PROJECT_SOURCE_DIR}/include"
  FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)

add_executable(foothill-cc main.cpp)
target_compile_definitions(foothill-cc PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(foothill-cc PRIVATE foothill_driver)
add_dependencies(foothill-cc nnopbase)

# See precompiled.h. Only g++ can carry a precompiled header through preprocessed source.
function(precompile name text)
  set(header "${PROJECT_BINARY_DIR}/lib/precompiled/${name}.h")
  set(standard "${PROJECT_SOURCE_DIR}/include/foothill/standard_headers.h")
  file(CONFIGURE OUTPUT "${header}" CONTENT "#include \"${standard}\"\n${text}")
  add_custom_command(OUTPUT "${header}.gch"
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++17 -O2 -fPIC -g1 ${kernel_flags} -x c++-header "${header}" -o "${header}.gch"
    DEPENDS "${header}" "${standard}" "${CMAKE_CXX_COMPILER}"
    VERBATIM)
  add_custom_target(precompiled_${name} DEPENDS "${header}.gch")
  add_dependencies(foothill_driver precompiled_${name})
endfunction()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  precompile(standard "")
  precompile(streams "#include <istream>\n#include <iterator>\n")
endif()

add_subdirectory(op)
include(FoothillToolkit)
include(FoothillMacroShield)
