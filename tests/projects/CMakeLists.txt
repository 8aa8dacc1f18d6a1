foothill_add_test(projects_test SOURCES commands_test.cpp parts_test.cpp LIBRARIES foothill_op_builder)
target_compile_definitions(projects_test PRIVATE
  FOOTHILL_HOME="${PROJECT_BINARY_DIR}"
  FOOTHILL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}"
  FOOTHILL_CMAKE="${CMAKE_COMMAND}"
  FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)
add_dependencies(projects_test foothill foothill-cc)

# What `foothill op new` copies is a client of a whole library here, and its other files are compiled for the linter.
set(starter "${PROJECT_SOURCE_DIR}/examples/my_operator")
set(output "${CMAKE_CURRENT_BINARY_DIR}/starter")
file(GLOB sources CONFIGURE_DEPENDS "${starter}/op_*/*.cpp")
add_library(starter_sources OBJECT ${sources})
target_compile_definitions(starter_sources PRIVATE DTYPE_X=float)
target_compile_options(starter_sources PRIVATE -O0)
target_link_libraries(starter_sources PRIVATE foothill_kernel_options)
add_custom_command(OUTPUT "${output}/lib/libcust_opapi.so" "${output}/include/aclnn_my_operator.h"
  COMMAND "${CMAKE_COMMAND}" -E env "XDG_CACHE_HOME=${output}"
          $<TARGET_FILE:foothill-op> build "${starter}" -o "${output}" --soc ascend910b -j1
  DEPENDS foothill-op starter_sources $<TARGET_OBJECTS:starter_sources> opapi
  VERBATIM)
add_executable(starter_test "${starter}/examples/test_aclnn_my_operator.cpp" "${output}/include/aclnn_my_operator.h")
target_include_directories(starter_test PRIVATE "${output}/include")
target_link_libraries(starter_test PRIVATE "${output}/lib/libcust_opapi.so" nnopbase)
set_target_properties(starter_sources starter_test PROPERTIES CXX_STANDARD 17)
set_target_properties(starter_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${output}")
add_test(NAME Example.my_operator COMMAND starter_test)
