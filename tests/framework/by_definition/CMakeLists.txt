foothill_add_test(operator_call_test
  SOURCES operator_call_test.cpp helpers_test.cpp
  LIBRARIES nnopbase foothill_test_support)
target_compile_options(operator_call_test PRIVATE -O0)
