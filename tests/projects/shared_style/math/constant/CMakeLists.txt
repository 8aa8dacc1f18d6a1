add_ops_compile_options(OP_NAME Constant OPTIONS -I${OP_COMMON_DIR}/inc/kernel)
target_sources(op_host_aclnn PRIVATE op_host/constant.cpp)
target_sources(opapi PRIVATE op_host/unusual.cpp)
target_sources(optiling PRIVATE ${CMAKE_SOURCE_DIR}/common/src/tiling.cpp)
