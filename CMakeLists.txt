cmake_minimum_required(VERSION 3.22)
project(Foothill VERSION 0.1.0 DESCRIPTION "A software Ascend device and exact math operators" LANGUAGES C CXX)

option(FOOTHILL_TESTS "Build the tests and examples" OFF)
option(FOOTHILL_BENCHMARKS "Build the benchmarks" OFF)
option(FOOTHILL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(FoothillSettings)
include(FoothillDependencies)
if(FOOTHILL_TESTS)
  enable_testing()
  include(FoothillTesting)
endif()

add_subdirectory(src/device)
add_subdirectory(src/runtime)
add_subdirectory(src/cli)
add_subdirectory(src/framework)

if(FOOTHILL_TESTS)
  add_subdirectory(tests/runtime)
  add_subdirectory(tests/cli)
endif()
