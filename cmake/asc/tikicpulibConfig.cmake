# find_package(tikicpulib): for each chip a target tikicpulib::<chip>, with which the project's C++ compiler builds
# kernels and their CPU-debug tests.

include("${CMAKE_CURRENT_LIST_DIR}/FoothillToolchain.cmake")

# <chip> is a line from _foothill_list_chips. Projects write a name in any of three cases.
function(_foothill_add_cpu_debug_targets name chip)
  string(REGEX MATCH "^([^ ]+) .* dav-(.+)$" chip "${chip}")
  set(definitions ASCENDC_CPU_DEBUG=1 __CCE_KT_TEST__=1 __NPU_ARCH__=${CMAKE_MATCH_2}
                  FOOTHILL_PROGRAM_CHIP="${CMAKE_MATCH_1}")
  string(TOLOWER "${name}" lower)
  string(SUBSTRING "${name}" 1 -1 rest)
  foreach(target IN ITEMS tikicpulib::${lower} tikicpulib::a${rest} tikicpulib::A${rest})
    if(NOT TARGET ${target})
      _foothill_add_runtime_target(${target})
      set_target_properties(${target} PROPERTIES
        INTERFACE_COMPILE_DEFINITIONS "${definitions}"
        INTERFACE_COMPILE_FEATURES cxx_std_17
        INTERFACE_COMPILE_OPTIONS "-g;-ffp-contract=off;-fno-strict-aliasing;-fno-optimize-sibling-calls")
    endif()
  endforeach()
endfunction()

function(_foothill_find_cpu_debug)
  _foothill_list_chips(chips)
  set(others Ascend910B2C ${SOC_VERSION} ${ASCEND_PRODUCT_TYPE})
  foreach(chip IN LISTS chips)
    string(REGEX MATCH "^([^ ]+) ([^ ]+)" names "${chip}")
    list(APPEND others ${CMAKE_MATCH_2})
    _foothill_add_cpu_debug_targets(${CMAKE_MATCH_1} "${chip}")
  endforeach()
  list(REMOVE_DUPLICATES others)
  foreach(name IN LISTS others)
    _foothill_list_chips(chip ${name})
    _foothill_add_cpu_debug_targets(${name} "${chip}")
  endforeach()
endfunction()
_foothill_find_cpu_debug()
