# foothill_add_asc_test(<test> <source> <flag>...)
# Builds a program with foothill-cc. The test passes if the program returns 0.
function(foothill_add_asc_test test source)
  set(program "${CMAKE_CURRENT_BINARY_DIR}/${test}")
  add_custom_command(OUTPUT "${program}"
    COMMAND foothill-cc "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o "${program}" -Wall -Wextra -Werror -MD
            -MF "${program}.d" ${ARGN}
    DEPENDS foothill-cc "${source}" DEPFILE "${program}.d" VERBATIM)
  add_custom_target(build_${test} ALL DEPENDS "${program}")
  add_test(NAME ${test} COMMAND "${program}")
  set_tests_properties(${test} PROPERTIES TIMEOUT 300 ENVIRONMENT FOOTHILL_SOC=)
endfunction()

foothill_add_asc_test(Example.first_kernel first_kernel.asc --npu-arch=dav-2201)
foothill_add_asc_test(Example.tiled_log tiled_log.asc --npu-arch=dav-2201)
foothill_add_asc_test(Example.register_arange register_arange.asc --npu-arch=dav-3510)
