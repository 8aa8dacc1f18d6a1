foothill_add_test(device_test
  SOURCES
    arithmetic_test.cpp
    buffers_test.cpp
    c_api_test.cpp
    cast_test.cpp
    compare_test.cpp
    core_services_test.cpp
    cross_lane_fault_test.cpp
    data_copy_test.cpp
    fault_test.cpp
    fill_test.cpp
    gather_test.cpp
    harness/cross_lane.cpp
    harness/image.cpp
    harness/launch.cpp
    harness/layout.cpp
    harness/numbers.cpp
    harness/reduction.cpp
    harness/vector_call.cpp
    high_level_test.cpp
    logic_test.cpp
    mask_test.cpp
    math_test.cpp
    narrow_float_test.cpp
    observer_test.cpp
    reduce_test.cpp
    select_test.cpp
    tensor_test.cpp
    transpose_test.cpp
    wild_access_test.cpp
  LIBRARIES foothill_device foothill_kernel_options)

# Apart, so that ThreadSanitizer's build can leave out the rest.
foothill_add_test(pool_test
  SOURCES global_memory_test.cpp harness/image.cpp harness/launch.cpp harness/numbers.cpp launch_test.cpp sync_test.cpp
  LIBRARIES foothill_device foothill_kernel_options)

# A program of its own, as the kernel headers' inline code differs between architectures.
foothill_add_test(dav3510_test SOURCES dav3510_test.cpp harness/launch.cpp LIBRARIES foothill_device foothill_kernel_options)
target_compile_definitions(dav3510_test PRIVATE __NPU_ARCH__=3510)

# What the chip lacks does not compile: `refused` must fail with `message`, and its twin `accepted` must compile.
# Further arguments go to the compiler.
function(add_refusal_test name message refused accepted)
  set(compile "${CMAKE_CXX_COMPILER}" -std=c++17 -fsyntax-only "-I${PROJECT_SOURCE_DIR}/include" ${ARGN}
              -x c++ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/one_line_kernel.asc")
  add_test(NAME Compiler.Refuses${name} COMMAND ${compile} "-DSTATEMENT=${refused}")
  set_tests_properties(Compiler.Refuses${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${message}")
  add_test(NAME Compiler.AcceptsTheTwinOf${name} COMMAND ${compile} "-DSTATEMENT=${accepted}")
endfunction()

add_refusal_test(DuplicateOfInt8 "Duplicate on this chip takes only"
  "Duplicate(Local<int8_t>(), int8_t{0}, 32)"
  "Duplicate(Local<int16_t>(), int16_t{0}, 32)")
add_refusal_test(CastFromFloatToInt8 "this chip has no Cast between these types"
  "Cast(Local<int8_t>(), Local<float>(), RoundMode::CAST_RINT, 32)"
  "Cast(Local<int8_t>(), Local<half>(), RoundMode::CAST_RINT, 32)")
add_refusal_test(DivOfInt32 "Div on this chip takes only half, float"
  "Div(Local<int32_t>(), Local<int32_t>(), Local<int32_t>(), 32)"
  "Div(Local<float>(), Local<float>(), Local<float>(), 32)")
add_refusal_test(DataCopyOfStructs "A copy on this chip takes only"
  "DataCopy(Local<SumParams>(), Global<SumParams>(), 32)"
  "DataCopy(Local<bool>(), Global<bool>(), 32)")
add_refusal_test(AxpyOfFloatsToHalves "Axpy and MulAddDst on this chip take"
  "Axpy(Local<half>(), Local<float>(), 1.0F, 32)"
  "Axpy(Local<float>(), Local<half>(), half{1}, 32)")
add_refusal_test(BarrierOnTheScalarPipe "PipeBarrier cannot be used on PIPE_S"
  "PipeBarrier<PIPE_S>()"
  "PipeBarrier<PIPE_V>()")
add_refusal_test(AFlagBetweenNoPipes "this HardEvent names no pair of pipes"
  "SetFlag<HardEvent::MAX>(0)"
  "SetFlag<HardEvent::V_S>(0)")
add_refusal_test(SelectOfInt32 "Select on this chip takes only half, float"
  "Select(Local<int32_t>(), Local<uint8_t>(), Local<int32_t>(), 0, SELMODE::VSEL_TENSOR_SCALAR_MODE, 64)"
  "Select(Local<float>(), Local<uint8_t>(), Local<float>(), 0.0F, SELMODE::VSEL_TENSOR_SCALAR_MODE, 64)")
add_refusal_test(ReduceSumOfInt32 "ReduceSum on this chip takes only half, float"
  "ReduceSum(Local<int32_t>(), Local<int32_t>(), Local<int32_t>(), 64)"
  "ReduceSum(Local<float>(), Local<float>(), Local<float>(), 64)")
add_refusal_test(MaximaOfPairs "ReducePairElem on this chip only sums"
  "ReducePairElem<ReduceType::MAX>(Local<float>(), Local<float>(), 64, 1, 1, 1, 8)"
  "ReducePairElem<ReduceType::SUM>(Local<float>(), Local<float>(), 64, 1, 1, 1, 8)")
add_refusal_test(TransposeOfFloats "Transpose on this chip takes only"
  "Transpose(Local<float>(), Local<float>())"
  "Transpose(Local<half>(), Local<half>())")
add_refusal_test(ACountedCopyOnDav2201 "only dav-3510 has Copy with a count"
  "Copy(Local<float>(), Local<float>(), 8)"
  "Copy(Local<float>(), Local<float>(), 8, 1, {})")
add_refusal_test(AMaskedAddOfInt64 "Add on this chip takes only"
  "Add(Local<int64_t>(), Local<int64_t>(), Local<int64_t>(), 32, 1, {})"
  "Add(Local<int64_t>(), Local<int64_t>(), Local<int64_t>(), 32)" -D__NPU_ARCH__=3510)
add_refusal_test(WhatOnlyFoothillLacks "Foothill does not support Nz2NdParamsFull for 8-bit"
  "DataCopy(Global<int8_t>(), Local<int8_t>(), Nz2NdParamsFull{})"
  "DataCopy(Global<half>(), Local<half>(), Nz2NdParamsFull{})" -D__NPU_ARCH__=3510)
add_refusal_test(WhatOnlyDav3510Has "only dav-3510 has Neg"
  "Neg(Local<float>(), Local<float>(), 8)"
  "Abs(Local<float>(), Local<float>(), 8)")
