# find_package(ASC): makes ASC a language that project() and enable_language() know.

get_filename_component(FOOTHILL_HOME "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(ASCEND_HOME_PATH "${FOOTHILL_HOME}")
set(ASCEND_CANN_PACKAGE_PATH "${FOOTHILL_HOME}")

if(CMAKE_ASC_RUN_MODE AND NOT CMAKE_ASC_RUN_MODE MATCHES "^(npu|cpu|sim)$")
  message(FATAL_ERROR "CMAKE_ASC_RUN_MODE is \"${CMAKE_ASC_RUN_MODE}\", but must be npu, cpu or sim")
endif()
message(STATUS "Ascend C programs will run on Foothill's software device, not on an NPU: ${FOOTHILL_HOME}")

# For the project's C++ files and targets, which do not pass through foothill-cc.
include_directories(SYSTEM "${FOOTHILL_HOME}/include")
link_directories("${FOOTHILL_HOME}/lib")

include("${CMAKE_CURRENT_LIST_DIR}/npu_op.cmake")
