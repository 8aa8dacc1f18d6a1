# A user's project in the older style. The tests copy it, and give the sources their usual suffix.
cmake_minimum_required(VERSION 3.16)
project(library CXX)

if(RUN_MODE STREQUAL "cpu")
  find_package(tikicpulib REQUIRED)
  add_library(scale SHARED scale.cpp)
  target_link_libraries(scale PUBLIC tikicpulib::${SOC_VERSION})
  add_executable(main debug.cpp)
  target_link_libraries(main PRIVATE scale)
  return()
endif()

include("$ENV{ASCEND_HOME_PATH}/compiler/tikcpp/ascendc_kernel_cmake/ascendc.cmake")
ascendc_library(scale STATIC scale.cpp)
ascendc_compile_definitions(scale PRIVATE -DHAVE_WORKSPACE $<$<BOOL:ON>:-DHAVE_TILING> $<$<BOOL:OFF>:BROKEN>)

ascendc_library(fill SHARED fill.cpp)
ascendc_include_directories(fill PRIVATE more)
ascendc_compile_options(fill PRIVATE --cce-auto-sync=off "SHELL:-mllvm -unknown" -DOFFSET=100
                        -forward-options-to-host-compiler -Wall -Wextra -Werror)

add_executable(main main.cpp)
target_link_libraries(main PRIVATE host_intf_pub scale fill tiling_api platform)
install(TARGETS main)
