foothill_add_test(check_test SOURCES harness.cpp library_calls_test.cpp memory_test.cpp ordering_test.cpp property_test.cpp
  LIBRARIES ascendcl foothill_kernel_options)

# A program of its own, as the kernel headers' inline code differs between architectures.
foothill_add_test(check3510_test SOURCES harness.cpp register_test.cpp LIBRARIES ascendcl foothill_kernel_options)
target_compile_definitions(check3510_test PRIVATE __NPU_ARCH__=3510)
