# The older launch convention: libraries of kernels, which host code launches through generated headers.

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "Foothill's ascendc.cmake needs CMake 3.20 or later")
endif()
include(GNUInstallDirs)
include("${CMAKE_CURRENT_LIST_DIR}/FoothillToolchain.cmake")
if(NOT ASCEND_CANN_PACKAGE_PATH)
  set(ASCEND_CANN_PACKAGE_PATH "${FOOTHILL_HOME}")
endif()
if(NOT TARGET host_intf_pub)
  message(STATUS "Ascend C kernels will run on Foothill's software device, not on an NPU: ${FOOTHILL_HOME}")
  _foothill_add_runtime_target(host_intf_pub)
endif()

# The functions keep these policies, whichever the project has.
cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

# The flags of foothill-cc for a library's sources. The lists are read once the whole project has been.
function(_foothill_kernel_flags result target)
  set(flags "")
  if(SOC_VERSION)
    _foothill_list_chips(chip ${SOC_VERSION})
    list(APPEND flags --npu-soc=${SOC_VERSION})
  endif()
  if(RUN_MODE MATCHES "^(npu|cpu|sim)$")
    list(APPEND flags --run-mode=${RUN_MODE})
  elseif(RUN_MODE)
    message(FATAL_ERROR "RUN_MODE is \"${RUN_MODE}\", but must be npu, cpu or sim")
  endif()
  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(${result} ${flags}
    "$<$<CONFIG:Debug>:-g>"
    "$<$<NOT:$<STREQUAL:${includes},>>:-I$<JOIN:${includes},$<SEMICOLON>-I>>"
    "$<$<NOT:$<STREQUAL:${definitions},>>:-D$<JOIN:${definitions},$<SEMICOLON>-D>>"
    "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},ASCENDC_COMPILE_OPTIONS>>"
    PARENT_SCOPE)
endfunction()

# ascendc_library(<target> [STATIC | SHARED] <source>...)
function(ascendc_library target)
  cmake_parse_arguments(arg "STATIC;SHARED" "" "" ${ARGN})
  if(NOT arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ascendc_library(${target}) has no source files")
  endif()
  get_property(home GLOBAL PROPERTY FOOTHILL_HOME)
  set(headers "${CMAKE_BINARY_DIR}/include/${target}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.kernels")
  file(MAKE_DIRECTORY "${headers}" "${folder}")
  _foothill_kernel_flags(flags ${target})

  # These are custom commands, since what links the library must wait for the headers that they write.
  set(objects "")
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME_WE)
    string(MD5 digest "${source}")
    string(SUBSTRING "${digest}" 0 8 digest)
    string(MAKE_C_IDENTIFIER "${name}_${digest}" stem)
    set(object "${folder}/${stem}.o")
    if(source MATCHES "\\.(h|hpp)$" OR object IN_LIST objects)
      continue()
    endif()
    add_custom_command(OUTPUT "${object}"
      BYPRODUCTS "${headers}/${stem}.h"
      COMMAND "${home}/bin/foothill-cc" ${flags} "--launch-headers=${headers}/${stem}.h"
              -MD -MF "${object}.d" -c -x asc "${source}" -o "${object}"
      DEPENDS "${source}" "${home}/bin/foothill-cc"
      DEPFILE "${object}.d"
      COMMENT "Building Ascend C object ${name}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects "${object}")
  endforeach()

  if(arg_SHARED)
    add_library(${target} SHARED ${objects})
  else()
    add_library(${target} STATIC ${objects})
  endif()
  # Properties leave the project free to use either form of target_link_libraries.
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES host_intf_pub)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:host_intf_pub>")
  set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS LINKER:-Bsymbolic-functions)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${headers}>")
  if(RUN_MODE STREQUAL "cpu")
    target_compile_definitions(${target} INTERFACE ASCENDC_CPU_DEBUG=1)
  endif()
  foreach(kind IN ITEMS LIBRARY ARCHIVE)
    if(NOT CMAKE_${kind}_OUTPUT_DIRECTORY)
      set_target_properties(${target} PROPERTIES ${kind}_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
    endif()
  endforeach()
  install(TARGETS ${target})
  install(DIRECTORY "${headers}" TYPE INCLUDE FILES_MATCHING PATTERN "aclrtlaunch_*.h")
endfunction()

function(ascendc_fatbin_library target)
  message(FATAL_ERROR " Foothill does not support kernel binaries that are loaded at run time "
                      "(ascendc_fatbin_library); use ascendc_library(${target} ...) and ACLRT_LAUNCH_KERNEL")
endfunction()

# The next three take <target> [PRIVATE | PUBLIC] <value>..., and bear on the library's own sources alone.
macro(_foothill_drop_scope)
  list(REMOVE_ITEM ARGN PRIVATE PUBLIC)
endmacro()

function(ascendc_include_directories target)
  _foothill_drop_scope()
  target_include_directories(${target} PRIVATE ${ARGN})
endfunction()

function(ascendc_compile_definitions target)
  _foothill_drop_scope()
  # CMake drops a leading -D, but not one inside a generator expression.
  list(TRANSFORM ARGN REPLACE ">:-D" ">:")
  target_compile_definitions(${target} PRIVATE ${ARGN})
endfunction()

function(ascendc_compile_options target)
  _foothill_drop_scope()
  foreach(option IN LISTS ARGN)
    if(option MATCHES "^(SHELL:|-mllvm |-include )")
      string(REGEX REPLACE "^SHELL:" "" option "${option}")
      separate_arguments(option UNIX_COMMAND "${option}")
    endif()
    set_property(TARGET ${target} APPEND PROPERTY ASCENDC_COMPILE_OPTIONS ${option})
  endforeach()
endfunction()

cmake_policy(POP)
