foothill_add_test(cli_test
  SOURCES array_file_test.cpp output_file_test.cpp program_test.cpp text_test.cpp
  LIBRARIES foothill_arrays)
target_compile_definitions(cli_test PRIVATE
  FOOTHILL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/data"
  FOOTHILL_PROGRAM="$<TARGET_FILE:foothill>")
add_dependencies(cli_test foothill)
