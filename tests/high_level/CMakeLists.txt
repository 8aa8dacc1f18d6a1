set(harness bench.cpp ../device/harness/launch.cpp)
foothill_add_test(high_level_test
  SOURCES ${harness} elementwise_test.cpp layouts_test.cpp rows_test.cpp
  LIBRARIES foothill_device foothill_kernel_options)

foothill_add_test(high_level_3510_test SOURCES ${harness} dav3510_test.cpp LIBRARIES foothill_device foothill_kernel_options)
target_compile_definitions(high_level_3510_test PRIVATE __NPU_ARCH__=3510)
