foothill_add_test(driver_test SOURCES kernel_library_test.cpp options_test.cpp rewrite_test.cpp toolchain_test.cpp
                  LIBRARIES foothill_driver)
target_compile_definitions(driver_test PRIVATE
  FOOTHILL_HOME="${PROJECT_BINARY_DIR}"
  FOOTHILL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}"
  FOOTHILL_CMAKE="${CMAKE_COMMAND}"
  FOOTHILL_SANITIZED=$<BOOL:${FOOTHILL_SANITIZE}>)
add_dependencies(driver_test foothill foothill-cc ge_runner)

foothill_add_test(cpu_debug_test SOURCES cpu_debug_test.cpp LIBRARIES ascendcl foothill_kernel_options)

foothill_add_asc_test(Language.launches programs/launches.asc)
foothill_add_asc_test(Language.names programs/names.asc)
foothill_add_asc_test(Language.ub_arrays programs/ub_arrays.asc)
