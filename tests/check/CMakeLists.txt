foothill_add_test(check_test SOURCES harness.cpp library_calls_test.cpp memory_test.cpp ordering_test.cpp
  property_test.cpp scattered_test.cpp
  LIBRARIES ascendcl foothill_kernel_options)

# A program of its own, as the kernel headers' inline code differs between architectures.
foothill_add_test(check3510_test SOURCES harness.cpp register_test.cpp LIBRARIES ascendcl foothill_kernel_options)
target_compile_definitions(check3510_test PRIVATE __NPU_ARCH__=3510)

foothill_add_test(check_program_test SOURCES program_test.cpp LIBRARIES nlohmann_json::nlohmann_json)
target_compile_definitions(check_program_test PRIVATE
  FOOTHILL_HOME="${PROJECT_BINARY_DIR}"
  FOOTHILL_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
  FOOTHILL_CMAKE="${CMAKE_COMMAND}"
  FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)
add_dependencies(check_program_test foothill foothill-cc)

# The operators' own tests take every path of their kernels, and the checker must have nothing to say of any.
file(GLOB operators RELATIVE "${PROJECT_SOURCE_DIR}/ops" "${PROJECT_SOURCE_DIR}/ops/*/op_kernel")
list(TRANSFORM operators REPLACE "/op_kernel" "")
foreach(operator IN LISTS operators)
  add_test(NAME Checked.${operator} COMMAND ${operator}_test)
  set_tests_properties(Checked.${operator} PROPERTIES
    ENVIRONMENT "FOOTHILL_MODE=check;RC_PARAMS=seed=1" FAIL_REGULAR_EXPRESSION ": (warning|error): " TIMEOUT 1200)
endforeach()
