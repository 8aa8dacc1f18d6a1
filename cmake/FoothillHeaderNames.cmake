# Further names under which the vendor's toolkits have what is in include/.

# Pairs of a header and the one that it includes.
set(header_aliases base/alog_pub.h=foothill/host/system_log.h opdev/small_vector.h=opdev/fast_vector.h
                   log/error_code.h=log/log.h external/graph/operator.h=graph/operator.h)
foreach(name IN ITEMS alog_pub.h base/dlog_pub.h dlog_pub.h slog.h toolchain/slog.h)
  list(APPEND header_aliases ${name}=foothill/host/system_log.h)
endforeach()
set(include "${PROJECT_SOURCE_DIR}/include")
file(GLOB names RELATIVE "${include}" "${include}/opdev/*.h")
list(TRANSFORM names REPLACE ".+" "aclnn/\\0=\\0")
list(APPEND header_aliases ${names})
file(GLOB_RECURSE names RELATIVE "${include}" "${include}/conversion/*.h" "${include}/math/*.h")
list(TRANSFORM names REPLACE "^.*/([^/]+)$" "level0/\\1=\\0")
list(APPEND header_aliases ${names})

# There are several for each high-level call. Here each stands for the whole API, of kernels or of the host.
set(high_level_headers adv_api/kernel_api.h lib/kernel_api.h)
set(high_level_tiling_headers adv_api/tiling_api.h lib/tiling_api.h tiling_api.h tiling/sort/sort_tiling_intf.h)
function(name_high_level_headers group)
  foreach(call IN LISTS ARGN)
    list(APPEND high_level_headers adv_api/${group}/${call}.h lib/${group}/${call}.h
                                   lib/${group}/kernel_operator_${call}_intf.h)
    list(APPEND high_level_tiling_headers adv_api/${group}/${call}_tiling.h lib/${group}/${call}_tiling.h
                                          tiling/${group}/${call}_tiling.h)
  endforeach()
  set(high_level_headers ${high_level_headers} PARENT_SCOPE)
  set(high_level_tiling_headers ${high_level_tiling_headers} PARENT_SCOPE)
endfunction()

name_high_level_headers(activation geglu gelu logsoftmax reglu sigmoid silu simplesoftmax softmax softmaxflashv2
                        softmaxgrad swiglu swish)
name_high_level_headers(filter dropout)
name_high_level_headers(index arithprogression)
name_high_level_headers(math acos acosh asin asinh atan atanh axpy ceil clamp cos cosh cumsum digamma erf erfc exp floor
                        fma fmod frac hypot is_finite is_inf is_nan lgamma log philox power rint round sign sin sincos
                        sinh tan tanh trunc where xor)
name_high_level_headers(normalization batchnorm deepnorm groupnorm layernorm normalize rmsnorm)
name_high_level_headers(pad broadcast pad)
name_high_level_headers(quantization ascend_antiquant ascend_dequant ascend_quant)
name_high_level_headers(reduce mean reduce sum)
name_high_level_headers(select selectwithbytesmask)
name_high_level_headers(sort sort topk)
name_high_level_headers(transpose confusion_transpose transdata)
# Older toolkits give these a folder each.
foreach(call IN ITEMS gelu sigmoid silu softmax swish)
  name_high_level_headers(${call} ${call})
endforeach()
