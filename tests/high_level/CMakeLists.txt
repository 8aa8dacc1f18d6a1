set(harness bench.cpp ../device/harness/launch.cpp)
foothill_add_test(high_level_test
  SOURCES ${harness} elementwise_test.cpp
  LIBRARIES foothill_device foothill_kernel_options)
