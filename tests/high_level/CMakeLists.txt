set(harness bench.cpp ../device/harness/launch.cpp)
foothill_add_test(high_level_test
  SOURCES ${harness} elementwise_test.cpp layouts_test.cpp rows_test.cpp
  LIBRARIES foothill_check foothill_device foothill_kernel_options)

foothill_add_test(high_level_3510_test
  SOURCES ${harness} dav3510_test.cpp
  LIBRARIES foothill_check foothill_device foothill_kernel_options)
target_compile_definitions(high_level_3510_test PRIVATE __NPU_ARCH__=3510)

add_refusal_test(SinOfIntegers "Sin on this chip takes only half, float"
  "Sin(Local<int32_t>(), Local<int32_t>())"
  "Sin(Local<half>(), Local<half>())")
add_refusal_test(APatternSumOfHalves "ReduceSum with a pattern on this chip takes only float"
  "ReduceSum<half, Pattern::Reduce::AR>(Local<half>(), Local<half>(), nullptr, true)"
  "ReduceMax<half, Pattern::Reduce::AR>(Local<half>(), Local<half>(), nullptr, true)")

add_test(NAME Compiler.HasTheVendorsHeaderForEachCall
  COMMAND "${CMAKE_CXX_COMPILER}" -std=c++17 -fsyntax-only "-I${PROJECT_BINARY_DIR}/include"
          -include lib/pad/kernel_operator_pad_intf.h -include lib/math/sin_tiling.h
          -x c++ "${PROJECT_BINARY_DIR}/include/adv_api/reduce/reduce.h")
