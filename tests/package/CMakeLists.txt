# One test makes two packages, and the others install them.
set(environment
  "TOOLKIT=${PROJECT_BINARY_DIR}"
  "WORK=${CMAKE_CURRENT_BINARY_DIR}/work"
  "CMAKE=${CMAKE_COMMAND}"
  "CXX=${CMAKE_CXX_COMPILER}"
  "CXXFLAGS=$<$<BOOL:${FOOTHILL_SANITIZE}>:-fsanitize=address,undefined>")

set(script "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
file(STRINGS "${script}" cases REGEX "^test_[a-z_]+\\(\\)")
list(TRANSFORM cases REPLACE "^test_([a-z_]+).*" "\\1")
foreach(case IN LISTS cases)
  add_test(NAME Package.${case} COMMAND "${script}" ${case})
  set_tests_properties(Package.${case} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
  if(NOT case STREQUAL "is_made")
    set_tests_properties(Package.${case} PROPERTIES FIXTURES_REQUIRED packages)
  endif()
endforeach()
set_tests_properties(Package.is_made PROPERTIES FIXTURES_SETUP packages)
