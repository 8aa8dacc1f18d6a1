# add_fuzzer(<name> <library> <seeds> <option>...)
# With clang, a libFuzzer program from <name>.cpp and instrumented sources of the library, and a short run of it.
add_custom_target(fuzzers)
function(add_fuzzer name library seeds)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_library(${name} OBJECT ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library} fmt::fmt)
    return()
  endif()
  get_target_property(sources ${library} SOURCES)
  get_target_property(folder ${library} SOURCE_DIR)
  list(FILTER sources EXCLUDE REGEX "^(build|cache|home|host|isolate|launch_headers|options|precompiled)\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "^(convert|element_text|summary|translate)\\.cpp$")
  list(TRANSFORM sources PREPEND "${folder}/")
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp ${sources})
  set(options -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -g1 -O1)
  set_target_properties(${name} PROPERTIES
    COMPILE_OPTIONS "${options}" LINK_OPTIONS "${options}" RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PRIVATE foothill_headers fmt::fmt)
  add_dependencies(fuzzers ${name})

  set(corpus "${CMAKE_CURRENT_BINARY_DIR}/${name}_corpus")
  file(MAKE_DIRECTORY "${corpus}")
  if(FOOTHILL_SANITIZE_THREADS)  # That is, in the preset that builds them.
    add_test(NAME Fuzz.${name} COMMAND ${name} -seed=1 -timeout=20 ${ARGN} "${corpus}" "${seeds}")
    set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzzers)
  endif()
endfunction()

add_fuzzer(npy_fuzzer foothill_arrays "${PROJECT_SOURCE_DIR}/tests/cli/data" -max_len=512 -runs=100000)
add_fuzzer(rewrite_fuzzer foothill_driver "${PROJECT_SOURCE_DIR}/tests/driver/programs" -max_len=1024 -runs=15000
           "-dict=${CMAKE_CURRENT_SOURCE_DIR}/ascend_c.dict")
