include(GoogleTest)

# foothill_add_test(<name> SOURCES <file>... LIBRARIES <target>...)
# One GoogleTest program, each of whose tests runs in a process of its own. Its name is their label.
function(foothill_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  if(NOT FOOTHILL_SANITIZE_TESTS)
    get_target_property(options ${name} COMPILE_OPTIONS)
    list(REMOVE_ITEM options ${FOOTHILL_SANITIZER_OPTIONS})
    set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "${options}")
  endif()
  target_compile_options(${name} PRIVATE -O1)
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 300 LABELS ${name} ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()
