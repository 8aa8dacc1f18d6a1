# Turns operator folders into a shared library, with their examples and unit tests.

include(FoothillKernels)

# add_all_modules_sources(OPTYPE <name> ACLNNTYPE aclnn_exclude)
# What an operator folder's CMakeLists.txt calls, here as in the ops-math repository.
function(add_all_modules_sources)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "OPTYPE;ACLNNTYPE;DISABLE_IN_OPP" "COMPUTE_UNIT;TILING_DIR;DEPENDENCIES")
  if(NOT arg_OPTYPE OR NOT arg_ACLNNTYPE STREQUAL "aclnn_exclude")
    message(FATAL_ERROR "An operator needs OPTYPE <name> and ACLNNTYPE aclnn_exclude, with its aclnn functions in "
                        "op_api/: Foothill does not generate them. Got: ${ARGV}")
  endif()
  set_property(DIRECTORY PROPERTY FOOTHILL_OPTYPE ${arg_OPTYPE})
endfunction()

# foothill_add_operator_library(<target> <parent folder> <header folder>)
# Builds every operator folder under the parent, and copies their aclnn headers into the header folder.
function(foothill_add_operator_library library parent headers)
  add_library(${library} SHARED)
  set_target_properties(${library} PROPERTIES CXX_STANDARD 17)
  target_include_directories(${library} INTERFACE "${headers}")
  target_link_libraries(${library} PUBLIC nnopbase)
  # The framework keeps pointers into the library.
  target_link_options(${library} PRIVATE LINKER:-z,nodelete LINKER:-Bsymbolic-functions)

  file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    add_subdirectory("${folder}" "${CMAKE_CURRENT_BINARY_DIR}/${library}/${name}")
    get_property(op DIRECTORY "${folder}" PROPERTY FOOTHILL_OPTYPE)
    if(NOT op)
      message(FATAL_ERROR "${list} must call add_all_modules_sources")
    endif()

    file(GLOB sources CONFIGURE_DEPENDS "${folder}/op_host/*.cpp" "${folder}/op_host/arch22/*.cpp"
         "${folder}/op_host/op_api/*.cpp" "${folder}/op_api/*.cpp")
    target_sources(${library} PRIVATE ${sources})
    foothill_add_kernels(${library} ${op} "${folder}")
    _foothill_publish_headers("${folder}" "${headers}")
    if(FOOTHILL_TESTS)
      _foothill_add_operator_tests(${library} ${op} "${folder}")
    endif()
  endforeach()
endfunction()

function(_foothill_publish_headers folder destination)
  file(GLOB headers CONFIGURE_DEPENDS "${folder}/op_api/aclnn_*.h" "${folder}/op_host/op_api/aclnn_*.h")
  foreach(header IN LISTS headers)
    cmake_path(GET header FILENAME name)
    configure_file("${header}" "${destination}/${name}" COPYONLY)
    configure_file("${header}" "${destination}/aclnnop/${name}" COPYONLY)
  endforeach()
endfunction()

# An example passes if it returns 0. All the files in tests/ut make one GoogleTest program.
function(_foothill_add_operator_tests library op folder)
  file(GLOB examples CONFIGURE_DEPENDS "${folder}/examples/*.cpp")
  foreach(example IN LISTS examples)
    cmake_path(GET example STEM name)
    add_executable(${name} "${example}")
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
    target_link_libraries(${name} PRIVATE ${library} ge_runner)
    target_include_directories(${name} PRIVATE "${folder}/op_graph")
    add_test(NAME Example.${name} COMMAND ${name})
    set_tests_properties(Example.${name} PROPERTIES TIMEOUT 300)
  endforeach()

  file(GLOB_RECURSE tests CONFIGURE_DEPENDS "${folder}/tests/ut/*.cpp")
  if(tests)
    foothill_add_test(${op}_test SOURCES ${tests} LIBRARIES ${library} foothill_test_support)
    target_include_directories(${op}_test PRIVATE "${folder}")
  endif()
endfunction()
