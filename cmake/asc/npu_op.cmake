# The npu_op_* functions describe the libraries of a package for a chip. Foothill reads a project's sources instead.

function(_foothill_point_to_op_build name)
  message(FATAL_ERROR
    "Foothill builds an operator project without CMake, and has no ${name}. Use one of:\n"
    "  foothill op build \"${PROJECT_SOURCE_DIR}\"      for libcust_opapi.so and its headers\n"
    "  foothill op package \"${PROJECT_SOURCE_DIR}\"    for a .run file\n")
endfunction()

foreach(_foothill_name IN ITEMS code_gen device_tiling_library kernel_library kernel_options kernel_sources library package
                                package_add)
  function(npu_op_${_foothill_name})
    _foothill_point_to_op_build(${CMAKE_CURRENT_FUNCTION})
  endfunction()
endforeach()
