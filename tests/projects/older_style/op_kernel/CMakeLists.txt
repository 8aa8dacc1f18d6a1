npu_op_kernel_options(ascendc_kernels Count OPTIONS -DSTEP=2)
npu_op_kernel_library(ascendc_kernels SRC_BASE ${CMAKE_CURRENT_SOURCE_DIR} TILING_LIBRARY cust_optiling)
