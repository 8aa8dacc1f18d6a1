# Part of the device's library, so that whatever runs kernels has it.
target_sources(foothill_device PRIVATE
  circular.cpp
  elementwise.cpp
  hyperbolic.cpp
  normalization.cpp
  powers.cpp
  program.cpp
  quantization.cpp
  random.cpp
  rearrangement.cpp
  reduction.cpp
  selection.cpp
  softmax.cpp
  sorting.cpp
  special.cpp
  unit.cpp
  value.cpp)

# The vendor has a header for each call, under adv_api/ and under the older lib/. Here each stands for the whole API.
function(forward_headers family)
  foreach(root IN ITEMS adv_api lib)
    set(folder "${PROJECT_BINARY_DIR}/include/${root}/${family}")
    foreach(call IN LISTS ARGN)
      foreach(name IN ITEMS ${call} kernel_operator_${call}_intf)
        file(CONFIGURE OUTPUT "${folder}/${name}.h" CONTENT "#include \"kernel_operator.h\"\n")
      endforeach()
      foreach(name IN ITEMS ${call}_tiling ${call}_tiling_intf)
        file(CONFIGURE OUTPUT "${folder}/${name}.h" CONTENT "#include \"tiling/tiling_api.h\"\n")
      endforeach()
    endforeach()
  endforeach()
endfunction()

# An older build folder has a link to the sources here.
if(IS_SYMLINK "${PROJECT_BINARY_DIR}/include/lib")
  file(REMOVE "${PROJECT_BINARY_DIR}/include/lib")
endif()
foreach(root IN ITEMS adv_api lib)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/include/${root}/kernel_api.h" CONTENT "#include \"kernel_operator.h\"\n")
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/include/${root}/tiling_api.h" CONTENT "#include \"tiling/tiling_api.h\"\n")
endforeach()
forward_headers(activation geglu gelu logsoftmax reglu sigmoid silu simplesoftmax softmax softmaxflash softmaxflashv2
  softmaxflashv3 softmaxgrad swiglu swish)
forward_headers(filter dropout)
forward_headers(index arithprogression)
forward_headers(math acos acosh asin asinh atan atanh axpy bitwise_and bitwise_not bitwise_or bitwise_xor ceil clamp
  cos cosh cumsum digamma erf erfc exp floor fma fmod frac hypot is_finite is_inf is_nan lgamma log logical_and
  logical_ands logical_not logical_or logical_ors logical_xor philox power rint round sign sin sincos sinh tan tanh
  trunc where xor)
forward_headers(normalization batchnorm deepnorm groupnorm layernorm layernormgrad layernormgradbeta normalize rmsnorm
  welfordfinalize)
forward_headers(pad broadcast pad)
forward_headers(quantization antiquantize ascend_antiquant ascend_dequant ascend_quant dequantize quantize)
forward_headers(reduce mean reduce reduce_xor_sum sum)
forward_headers(select selectwithbytesmask)
forward_headers(sort sort topk)
forward_headers(transpose confusion_transpose transdata)
forward_headers(utils init_global_memory)
