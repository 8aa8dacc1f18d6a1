add_library(foothill_op_builder STATIC
  aclnn.cpp
  builder.cpp
  cmake_hints.cpp
  definitions.cpp
  entry.cpp
  examples.cpp
  kernel_file.cpp
  kernel_steps.cpp
  process.cpp
  project.cpp
  selection.cpp
  starter.cpp
  steps.cpp
  text.cpp
  tools.cpp
  variants.cpp)
target_link_libraries(foothill_op_builder PUBLIC foothill_driver nnopbase fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
# It spends its time waiting for compilers.
target_compile_options(foothill_op_builder PRIVATE -O0)

set(host_flags -std=c++17 -O0 -g1 -fPIC -ffp-contract=off -fno-strict-aliasing)
list(JOIN host_flags " " host_flags_text)
set_property(SOURCE kernel_steps.cpp starter.cpp tools.cpp variants.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTHILL_DEFAULT_COMPILER="${CMAKE_CXX_COMPILER}"
  FOOTHILL_DEFAULT_IS_GNU=$<CXX_COMPILER_ID:GNU>
  FOOTHILL_HOST_FLAGS="${host_flags_text}"
  FOOTHILL_INCLUDE_FOLDER="${PROJECT_SOURCE_DIR}/include"
  FOOTHILL_KERNEL_FLAGS="${kernel_flags_text}"
  FOOTHILL_OBJCOPY="${CMAKE_OBJCOPY}"
  FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>
  FOOTHILL_STARTER_FOLDER="${PROJECT_SOURCE_DIR}/examples/my_operator")

add_executable(foothill-op arguments.cpp main.cpp)
target_compile_options(foothill-op PRIVATE -O0)
target_link_libraries(foothill-op PRIVATE foothill_op_builder foothill_package)

# The standard headers are most of what host code compiles, and the vendor's headers bring these along.
set(header "${PROJECT_BINARY_DIR}/lib/precompiled/host.h")
set(names algorithm array climits cmath cstdint cstdio cstdlib cstring deque functional iostream limits map memory
          numeric set sstream string tuple unordered_map vector)
list(TRANSFORM names REPLACE ".+" "#include <\\0>\n")
string(CONCAT text ${names})
file(CONFIGURE OUTPUT "${header}" CONTENT "${text}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_custom_command(OUTPUT "${header}.gch"
    COMMAND "${CMAKE_CXX_COMPILER}" ${host_flags} -x c++-header "${header}" -o "${header}.gch"
    DEPENDS "${header}" "${CMAKE_CXX_COMPILER}"
    VERBATIM)
  add_custom_target(precompiled_host DEPENDS "${header}.gch")
  add_dependencies(foothill-op precompiled_host)
endif()
