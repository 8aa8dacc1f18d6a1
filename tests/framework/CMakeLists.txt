foothill_add_operator_library(test_operators "${CMAKE_CURRENT_SOURCE_DIR}/ops" "${CMAKE_CURRENT_BINARY_DIR}/include")
set_target_properties(test_operators PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
# A client may use either of libstdc++'s ABIs.
target_compile_definitions(test_operators PRIVATE _GLIBCXX_USE_CXX11_ABI=0)

foothill_add_test(framework_test
  SOURCES
    arguments_test.cpp
    definition_test.cpp
    executor_test.cpp
    kernel_call_test.cpp
    tensor_services_test.cpp
    c_client.c
  LIBRARIES opapi test_operators foothill_test_support Threads::Threads)
set_source_files_properties(c_client.c PROPERTIES COMPILE_OPTIONS "-std=c99;-pedantic-errors")

# The build compiles this file only while it configures, which leaves no command for clang-tidy.
add_library(list_variants_source OBJECT "${PROJECT_SOURCE_DIR}/cmake/kernel/list_variants.cpp")
target_link_libraries(list_variants_source PRIVATE foothill_headers)

add_subdirectory(by_definition)
