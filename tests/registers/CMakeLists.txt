# A program of its own, since inline code compiled for dav-3510 must not be linked with that for dav-2201.
foothill_add_test(registers_test
  SOURCES ../device/harness/launch.cpp ../device/harness/numbers.cpp arithmetic_test.cpp c_api_test.cpp
          cast_test.cpp
          cross_lane_test.cpp lanes.cpp transfer_test.cpp
  LIBRARIES foothill_device foothill_kernel_options)
target_compile_definitions(registers_test PRIVATE __NPU_ARCH__=3510)

foothill_add_asc_test(Language.vector_functions vector_functions.asc --npu-arch=dav-3510)

# `statement` must fail with `message` on dav-`arch`.
function(add_register_refusal name arch message statement)
  add_test(NAME Compiler.Refuses${name}
           COMMAND "${CMAKE_CXX_COMPILER}" -std=c++17 -fsyntax-only "-I${PROJECT_SOURCE_DIR}/include"
                   -D__NPU_ARCH__=${arch} "-DSTATEMENT=${statement}"
                   -x c++ "${CMAKE_CURRENT_SOURCE_DIR}/one_line_function.asc")
  set_tests_properties(Compiler.Refuses${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${message}")
endfunction()

add_register_refusal(ArangeOn2201 2201 "asc_arange needs --npu-arch=dav-3510: dav-2201" "asc_arange(1.0F)")
add_register_refusal(RegTensorOn2201 2201 "RegTensor[^\n]*dav-2201" "Reg::RegTensor<float> lanes")
add_register_refusal(AddOfAddressesOn3510 3510 "asc_add on dav-3510 takes registers"
  "asc_add(Any<float*>(), Any<float*>(), Any<float*>(), 8)")
add_register_refusal(ArangeOfUnsigned 3510 "asc_arange_descend on this chip takes only" "asc_arange_descend(1U)")
add_register_refusal(MulOfInt8 3510 "Reg::Mul on this chip takes only"
  "Reg::Mul(Lanes<int8_t>(), Lanes<int8_t>(), Lanes<int8_t>(), Any<Reg::MaskReg>())")
add_register_refusal(AMergingMul 3510 "Reg::Mul takes only MaskMergeMode::ZEROING"
  "Reg::Mul<half, Reg::MaskMergeMode::MERGING>(Lanes<half>(), Lanes<half>(), Lanes<half>(), Any<Reg::MaskReg>())")
add_register_refusal(FlooringToFp8 3510 "Reg::Cast between these types lacks this RoundMode"
  "Reg::Cast<fp8_e5m2_t, float, FLOOR>(Lanes<fp8_e5m2_t>(), Lanes<float>(), Any<Reg::MaskReg>())")
add_register_refusal(AFastSqrtOfHalf 3510 "Reg::Sqrt with this SqrtAlgo on this chip takes only float"
  "Reg::Sqrt<half, &FAST>(Lanes<half>(), Lanes<half>(), Any<Reg::MaskReg>())")
