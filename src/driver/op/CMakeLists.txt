add_library(foothill_op_builder STATIC
  absent_calls.cpp
  aclnn.cpp
  builder.cpp
  cmake_hints.cpp
  definitions.cpp
  entry.cpp
  examples.cpp
  exports.cpp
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
set_property(SOURCE tools.cpp PROPERTY COMPILE_DEFINITIONS FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)

add_executable(foothill-op arguments.cpp main.cpp)
target_compile_options(foothill-op PRIVATE -O0)
target_link_libraries(foothill-op PRIVATE foothill_op_builder foothill_package)
add_dependencies(foothill-op precompiled_headers)
