add_library(foothill_device OBJECT
  chip_costs.cpp
  chips.cpp
  core.cpp
  device_lock.cpp
  execute/choice.cpp
  execute/compound.cpp
  execute/control.cpp
  execute/copy.cpp
  execute/each.cpp
  execute/gather.cpp
  execute/notes.cpp
  execute/pair.cpp
  execute/print.cpp
  execute/quantize.cpp
  execute/rearrange.cpp
  execute/reduce.cpp
  execute/register_cast.cpp
  execute/reduce_integers.cpp
  execute/registers.cpp
  execute/scalar_cast.cpp
  execute/signal.cpp
  execute/sort.cpp
  execute/strided_copy.cpp
  execute/vector.cpp
  fiber.cpp
  footprint.cpp
  footprint_builder.cpp
  global_memory.cpp
  grid.cpp
  launch.cpp
  signals.cpp
  simd/arithmetic.cpp
  simd/cast.cpp
  simd/choice.cpp
  simd/copy.cpp
  simd/rearrange.cpp
  simd/reduce.cpp
  simd/targets.cpp
  sites.cpp
  source_location.cpp
  thread_pool.cpp
  watchdog.cpp
  watchpoints.cpp)
set_property(SOURCE source_location.cpp PROPERTY COMPILE_DEFINITIONS FOOTHILL_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
# A wide load of an instruction's fields cannot be forwarded from the caller's stores, and waits for the previous copy's.
set_property(SOURCE execute/copy.cpp PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
target_include_directories(foothill_device PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(foothill_device PUBLIC foothill_headers fmt::fmt hwy::hwy Boost::context libdw Threads::Threads)
# The loops view the unified buffer as many types, and integer lanes wrap.
target_compile_options(foothill_device PRIVATE -fno-strict-aliasing -fwrapv)
# The loops need vectors of a size known at compile time. Each further x86 target would only lengthen the build.
set(unused "HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
if(FOOTHILL_SANITIZER_OPTIONS)
  string(APPEND unused "|HWY_SSE4|HWY_AVX3")  # Instrumented loops are slow to compile: AVX2 and scalars must do.
endif()
target_compile_definitions(foothill_device PRIVATE "HWY_DISABLED_TARGETS=(${unused})")
# The pool's threads run this code until the process ends.
target_link_options(foothill_device INTERFACE "LINKER:-z,nodelete")
