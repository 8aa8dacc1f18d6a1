# Gives the build folder the layout and the names of the vendor's toolkit, so that it can be ASCEND_HOME_PATH.

set(home "${PROJECT_BINARY_DIR}")

# link_to(<target> <name>...), all relative to the toolkit's folder. share/foothill/links lists them, for installing.
set(links "")
function(link_to target)
  foreach(name IN LISTS ARGN)
    cmake_path(GET name PARENT_PATH folder)
    file(MAKE_DIRECTORY "${home}/${folder}")
    file(RELATIVE_PATH relative "${home}/${folder}" "${home}/${target}")
    file(CREATE_LINK "${relative}" "${home}/${name}" SYMBOLIC)
    string(APPEND links "${relative} ${name}\n")
  endforeach()
  set(links "${links}" PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY "${home}/lib/cmake/ASC")
set(machine "${CMAKE_SYSTEM_PROCESSOR}-linux")
link_to(bin/foothill-cc bin/bisheng bin/ccec)
link_to(lib/libopapi.so lib/libopapi_math.so)
link_to(lib lib64 ${machine}/lib64 ${machine}/devlib acllib/lib64 runtime/lib64)
link_to(include ${machine}/include acllib/include runtime/include tools/tikicpulib/lib/include)
link_to(lib/cmake/ASC
  lib/cmake/AICPU lib/cmake/tikicpulib tools/tikicpulib/lib/cmake ascendc_devkit/tikcpp/samples/cmake
  compiler/tikcpp/ascendc_kernel_cmake tools/tikcpp/ascendc_kernel_cmake ${machine}/tikcpp/ascendc_kernel_cmake)

# Headers that a file may include without using them; see foothill/absent_names.h.
set(absent_headers hccl/hccl.h hccl/hccl_types.h tensor_api/tensor.h aicpu_api.h)
foreach(name IN ITEMS bmm_tiling matmul matmul_client matmul_config matmul_intf matmul_tiling matmul_tiling_base tiling)
  list(APPEND absent_headers lib/matmul/${name}.h lib/matrix/matmul/${name}.h adv_api/matmul/${name}.h)
endforeach()
foreach(name IN ITEMS hccl hccl_common hccl_tiling)
  list(APPEND absent_headers lib/hccl/${name}.h tiling/hccl/${name}.h adv_api/hccl/${name}.h)
endforeach()
foreach(name IN ITEMS asc_bf16 asc_fp16 asc_fp8 common_functions device_atomic_functions device_functions
                      device_sync_functions device_types device_warp_functions math_functions vector_functions)
  list(APPEND absent_headers simt_api/${name}.h)
endforeach()
set(torch_npu_headers core/npu/NPUFormat.h core/npu/NPUGuard.h core/npu/NPUStream.h framework/OpCommand.h)
list(TRANSFORM torch_npu_headers PREPEND torch_npu/csrc/)
list(APPEND torch_npu_headers torch_npu/torch_npu.h)
set(cpu_debug_headers kern_fwk.h stub_def.h stub_fun.h)

# The parts of the basic API, each of which stands for the whole.
set(parts atomic block_sync cache common data_copy determine_compute_sync dump_tensor fixpipe limits list_tensor mm
          proposal scalar set_atomic swap_mem sys_var utils vec_bilinearinterpolation vec_binary vec_binary_scalar
          vec_brcb vec_cmpsel vec_createvecindex vec_duplicate vec_gather vec_gather_mask vec_mulcast vec_reduce
          vec_scatter vec_ternary_scalar vec_transpose vec_unary vec_vconv vec_vpadding)
list(TRANSFORM parts REPLACE ".+" "operator_\\0_intf")
include("${CMAKE_CURRENT_LIST_DIR}/FoothillHeaderNames.cmake")
set(basic_headers ${high_level_headers} impl/dav_c220/kernel_operator_reg_others_impl.h)
foreach(name IN ITEMS ${parts} base_types basic_intf common cube_intf event log macros operator_intf tensor tpipe type
                      utils vec_intf)
  list(APPEND basic_headers kernel_${name}.h basic_api/kernel_${name}.h)
endforeach()

# Links to each file and folder of the source's headers. A folder that also gets generated files must be a real one:
# aclnnop is for the operators' headers, and lib for those of the high-level API too.
set(generated aclnnop/ ${absent_headers} ${basic_headers} ${high_level_tiling_headers} ${header_aliases}
              ${torch_npu_headers})
function(link_headers folder)
  if(IS_SYMLINK "${home}/${folder}")
    file(REMOVE "${home}/${folder}")
  endif()
  file(MAKE_DIRECTORY "${home}/${folder}")
  file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*")
  foreach(header IN LISTS headers)
    string(REGEX REPLACE "^include/" "" name "${header}")
    string(FIND ";${generated}" ";${name}/" position)
    if(position EQUAL -1 AND (IS_SYMLINK "${home}/${header}" OR NOT IS_DIRECTORY "${home}/${header}"))
      file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${header}" "${home}/${header}" SYMBOLIC)
    else()
      link_headers("${header}")
    endif()
  endforeach()
endfunction()
link_headers(include)

function(write_headers text)
  foreach(header IN LISTS ARGN)
    if(NOT EXISTS "${PROJECT_SOURCE_DIR}/include/${header}")
      file(CONFIGURE OUTPUT "${home}/include/${header}" CONTENT "#pragma once\n${text}\n" @ONLY)
    endif()
  endforeach()
endfunction()
write_headers([[#include "foothill/absent_names.h"]] ${absent_headers})
write_headers([[#include "kernel_operator.h"]] ${basic_headers})
write_headers([[#include "tiling/tiling_api.h"]] ${high_level_tiling_headers})
foreach(alias IN LISTS header_aliases)
  string(REGEX MATCH "(.+)=(.+)" alias "${alias}")
  write_headers("#include \"${CMAKE_MATCH_2}\"" "${CMAKE_MATCH_1}")
endforeach()
write_headers([[#include "foothill/cpu_debug.h"]] ${cpu_debug_headers})
# Unlike #error, a missing file stops the compiler.
write_headers([[#include "torch_npu/ is not supported by Foothill"]] ${torch_npu_headers})

# Linker scripts: whatever Foothill has of these libraries is in its own two.
foreach(name IN ITEMS acl_op_compiler acl_rt ascendalog ascendc_runtime c_sec error_manager exe_graph metadef mmpa
                      opp_registry platform register runtime runtime_camodel tiling_api unified_dlog)
  file(CONFIGURE OUTPUT "${home}/lib/lib${name}.so" CONTENT "INPUT(AS_NEEDED(-lnnopbase -lascendcl))\n")
endforeach()

file(GLOB modules CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/asc/*.cmake")
foreach(module IN LISTS modules)
  configure_file("${module}" "${home}/lib/cmake/ASC/" COPYONLY)
endforeach()
configure_file("${CMAKE_CURRENT_LIST_DIR}/set_env.sh" "${home}/set_env.sh" COPYONLY)
link_to(set_env.sh bin/setenv.bash)

file(CONFIGURE OUTPUT "${home}/share/foothill/links" CONTENT "${links}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/examples/my_operator" "${home}/share/foothill/starter" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/package/scripts" "${home}/share/foothill/package" SYMBOLIC)
