message(FATAL_ERROR "Foothill does not support AI CPU kernels (find_package(AICPU))")
