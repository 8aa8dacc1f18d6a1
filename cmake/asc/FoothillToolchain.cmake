# What ascendc.cmake and find_package(tikicpulib) share. Projects reach this folder through several links.

get_filename_component(FOOTHILL_HOME "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(FOOTHILL_HOME "${FOOTHILL_HOME}/../../.." ABSOLUTE)
set_property(GLOBAL PROPERTY FOOTHILL_HOME "${FOOTHILL_HOME}")

# Projects name the toolkit's libraries with no folder.
link_directories("${FOOTHILL_HOME}/lib")

# Gives "<chip> <family> dav-<architecture>" for the chip that a name stands for, or a list for all with no name.
function(_foothill_list_chips result)
  get_property(home GLOBAL PROPERTY FOOTHILL_HOME)
  list(TRANSFORM ARGN PREPEND --npu-soc=)
  execute_process(COMMAND "${home}/bin/foothill-cc" --list-socs ${ARGN} RESULT_VARIABLE status
                  OUTPUT_VARIABLE lines ERROR_VARIABLE error OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    if(NOT error)
      set(error "${home}/bin/foothill-cc is missing; run Foothill's build.sh")
    endif()
    message(FATAL_ERROR " ${error}")
  endif()
  string(REPLACE "\n" ";" lines "${lines}")
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# A target that gives host code the toolkit's headers and libraries.
function(_foothill_add_runtime_target name)
  get_property(home GLOBAL PROPERTY FOOTHILL_HOME)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  set_target_properties(${name} PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${home}/include"
    INTERFACE_LINK_DIRECTORIES "${home}/lib"
    INTERFACE_LINK_LIBRARIES "${home}/lib/libnnopbase.so;${home}/lib/libascendcl.so")
endfunction()
