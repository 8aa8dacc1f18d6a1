# One program for each architecture, as the kernel headers' inline code differs between them.
foothill_add_test(kernel_test
  SOURCES c_calls_test.cpp memory_test.cpp seldom_test.cpp signals_test.cpp vector_test.cpp in_core.cpp
          ../device/harness/launch.cpp
  LIBRARIES foothill_device foothill_kernel_options)
target_compile_definitions(kernel_test PRIVATE KERNEL_API_PAGE="${PROJECT_SOURCE_DIR}/docs/kernel-api.md")

foothill_add_test(kernel_3510_test
  SOURCES dav3510_test.cpp in_core.cpp ../device/harness/launch.cpp
  LIBRARIES foothill_device foothill_kernel_options)
target_compile_definitions(kernel_3510_test PRIVATE __NPU_ARCH__=3510)
