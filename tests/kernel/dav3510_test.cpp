// What dav-3510 adds to the calls on memory.
#include "c_api/asc_simd.h"
#include "kernel/in_core.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr double INF = std::numeric_limits<double>::infinity();
constexpr BinaryConfig SCALAR_FIRST{0};
constexpr ReciprocalConfig KEEPING{ReciprocalAlgo::PRECISION_1ULP_FTZ_FALSE};
constexpr NdDmaConfig NEAREST{true, 1, 1};

KERNEL_TEST(Dav3510, TakesAScalarOnEitherSideOrInATensor) {
    const auto dst = Tensor<float>();
    const auto src = Tensor<float>({8, 2, -4});
    Subs(dst, src, 1.0F, 3);
    Expect(dst, {7, 1, -5, 0});
    Divs(dst, 1.0F, src, 3);
    Expect(dst, {0.125, 0.5, -0.25});
    Subs<BinaryDefaultType, true, SCALAR_FIRST>(dst, src[1], src, 2, 1, {});
    Expect(dst, {-6, 0, -0.25});
    Muls(dst, src, src[2], 3);
    Expect(dst, {-32, -8, 16});
    const auto bits = Tensor<uint8_t>();
    Compares(bits, 2.0F, src, CMPMODE::LT, 64);
    Expect(bits, {0b001});
    Select<BinaryDefaultType, uint8_t, SCALAR_FIRST>(dst, bits, 9.0F, src, SELMODE::VSEL_TENSOR_SCALAR_MODE, 3);
    Expect(dst, {9, 2, -4, 0});
    Duplicate(dst, src[1], 2);
    Expect(dst, {2, 2, -4});

    const auto wide = Tensor<int64_t>();
    const auto longs = Tensor<int64_t>({-7, 12});
    Divs(wide, int64_t{100}, longs, 2);
    Expect(wide, {-14, 8});
    Ors(wide, longs, int64_t{6}, 2);
    Expect(wide, {-1, 14});
    Select<BinaryDefaultType, uint8_t, SCALAR_FIRST>(wide, bits, longs[1], longs, SELMODE::VSEL_TENSOR_SCALAR_MODE, 2);
    Expect(wide, {12, 12});
    const auto halves = Tensor<half>();
    MulsCast(halves, 0.5F, Tensor<float>({4098, -4098}), 2);
    Expect(halves, {2050, -2050});
}

KERNEL_TEST(Dav3510, HasFurtherArithmetic) {
    const auto dst = Tensor<float>();
    const auto a = Tensor<float>({3, -2.5, 0x1p127F});
    const auto b = Tensor<float>({5, 2});
    Prelu(dst, a, b, 2);
    Expect(dst, {3, -5});
    AbsSub(dst, a, b, 2);
    Expect(dst, {2, 4.5});
    Neg(dst, a, 2);
    Expect(dst, {-3, 2.5});
    Reciprocal(dst, a, 3);
    Expect(dst, {0}, 2);
    Reciprocal<float, KEEPING>(dst, a, 3);
    Expect(dst, {0x1p-127}, 2);
    ExpSub(dst, Tensor<half>({7, -65504}), Tensor<half>({7, 65504}), 2);
    Expect(dst, {1, 0});
    const auto halves = Tensor<half>();
    Truncate<half, RoundMode::CAST_ROUND>(halves, Tensor<half>({2.5, -0.5, 1.25}), 3);
    Expect(halves, {3, -1, 1});

    const auto low = Tensor<int32_t>({-65536, 3});
    const auto high = Tensor<int32_t>({196609, -1});
    Mull(low, high, low, high, 2);
    Expect(low, {-65536, -3});
    Expect(high, {-4, -1});
    const auto amounts = Tensor<int16_t>({1, 3, 17});
    const auto shifted = Tensor<int16_t>();
    ShiftRight(shifted, Tensor<int16_t>({-6, 64, -1}), amounts, 3);
    Expect(shifted, {-3, 8, -1});
    ShiftLeft(shifted.ReinterpretCast<uint16_t>(), Tensor<uint16_t>({0x8001, 5, 1}), amounts, 3);
    Expect(shifted, {2, 40, 0});
}

KERNEL_TEST(Dav3510, ComputesWithComplexNumbers) {
    const auto dst = Tensor<complex64>();
    const auto parts = dst.ReinterpretCast<float>();
    const auto a = Tensor<complex64>({{3, 4}});
    const auto b = Tensor<complex64>({{1, -2}});
    Mul(dst, a, b, 1);
    Expect(parts, {11, -2, 0});
    Div(dst, a, b, 1);
    Expect(parts, {-1, 2});
    Subs(dst, complex64{1, 1}, a, 1);
    Expect(parts, {-2, -3});
    Abs(parts, a, 1);
    Expect(parts, {5, -3});
    const auto narrow = Tensor<complex32>();
    Cast(narrow, a, RoundMode::CAST_RINT, 1);
    Add(narrow, narrow, narrow, 1);
    Expect(narrow.ReinterpretCast<half>(), {6, 8, 0});
    Duplicate(dst, complex64{7, 9}, 2);
    Expect(parts, {7, 9, 7, 9, 0});
}

KERNEL_TEST(Dav3510, CastsAndComparesDoublesAndSmallFloats) {
    const auto doubles = Tensor<double>({1 + 0x1p-24, -1e300, 0x1p-151, -7.9});
    const auto floats = Tensor<float>();
    Cast(floats, doubles, RoundMode::CAST_RINT, 3);
    Expect(floats, {1, -INF, 0});
    Cast(floats, doubles, RoundMode::CAST_CEIL, 3);
    Expect(floats, {1 + 0x1p-23, -0x1.fffffep127, 0x1p-149});
    const auto brief = Tensor<bfloat16_t>();
    Cast(brief, doubles, RoundMode::CAST_FLOOR, 4);
    Expect(brief, {1, -INF, 0, -7.90625});
    const auto words = Tensor<int32_t>();
    Cast(words, doubles, RoundMode::CAST_TRUNC, 4);
    Expect(words, {1, INT32_MIN, 0, -7});
    const auto bits = Tensor<uint8_t>();
    Compare(bits, doubles, Tensor<double>({1}), CMPMODE::GT, 32);
    Expect(bits, {0b0101});
    Cast(doubles, Tensor<int64_t>({(int64_t{1} << 53) + 1, INT64_MAX}), RoundMode::CAST_ROUND, 2);
    Expect(doubles, {0x1p53 + 2, 0x1p63});

    Cast(bits.ReinterpretCast<fp8_e4m3fn_t>(), Tensor<float>({1.0625, -448}), RoundMode::CAST_RINT, 2);
    Expect(bits, {0x38, 0xFE});
    Cast(brief, Tensor<uint8_t>({0xF3}).ReinterpretCast<fp4x2_e2m1_t>(), RoundMode::CAST_NONE, 2);
    Expect(brief, {1.5, -6});
}

KERNEL_TEST(Dav3510, ReducesIntegers) {
    const auto dst = Tensor<int64_t>();
    ReduceSum(dst, Ramp<int64_t>(-3), dst, 100);
    Expect(dst, {4650, 0});
    ReduceMin(dst, Ramp<int64_t>(0, -2), dst, 70, true);
    Expect(dst, {-138, 69});
    const auto shorts = Tensor<uint16_t>();
    ReduceMax(shorts, Tensor<uint16_t>({1, 65535, 65535}), shorts, 200, true);
    Expect(shorts, {65535, 1});
    const auto sums = Tensor<int32_t>();
    ReduceRepeat<ReduceType::SUM>(sums, Ramp<int16_t>(-30000, 0), 3, 2, 2, 1, 8);
    Expect(sums, {-90000, 0, -90000});
}

KERNEL_TEST(Dav3510, MovesBytesAndLongs) {
    const auto dst = Tensor<uint8_t>();
    const auto src = Ramp<uint8_t>();
    CreateVecIndex(dst.ReinterpretCast<int8_t>(), int8_t{1}, 300);
    Expect(dst, {0, 44}, 255, 44);
    Gather(dst, src, Ramp<uint32_t>(200, -1), 0, 130);
    Expect(dst, {72, 71, 131}, 128);
    Brcb(dst, src, 1, {2, 16});
    Expect(dst, {0, 1, 2}, 31, 64);
    const auto copied = Tensor<uint8_t>();
    Copy(copied, src, 200, 2, {1, 1, 16, 0});
    Expect(copied, {199, 0, 199}, 199, 256);
    Expect(copied, {0}, 200);
    uint64_t kept = 0;
    GatherMask(dst, src, 4, false, 0, {1, 1, 8, 8}, kept);
    Expect(dst, {1, 253}, 0, kept - 1);

    const auto wide = Tensor<int64_t>();
    Brcb(wide, Ramp<int64_t>(5), 1, {});
    Expect(wide, {5, 6, 7}, 3, 4);
    Scatter(wide, Ramp<int64_t>(1), Tensor<uint32_t>({16, 0}), 8, 2);
    Expect(wide, {5, 2, 5, 1});
    const auto first = Tensor<half>();
    const auto second = Tensor<half>();
    Interleave(first, second, Ramp<half>(), Ramp<half>(10), 4);
    Expect(first, {0, 10, 1, 11, 0});
    Expect(second, {2, 12, 3, 13});
    DeInterleave(first, second, Ramp<half>(), 6);
    Expect(first, {0, 2, 4, 11});
    Expect(second, {1, 3, 5, 13});
}

KERNEL_TEST(Dav3510, PacksRereadsAndLoopsItsCopies) {
    const auto& memory = Global<float>(Counting<float>(64));
    const auto local = Tensor<float>();
    DataCopyPad<float, PaddingMode::Compact>(local, memory.Tensor(), {3, 12, 4, 0, 0},
                                             DataCopyPadExtParams<float>{true, 0, 0, -1});
    Expect(local, {0, 1, 2, 4, 5, 6, 8, 9, 10, -1, -1, -1, -1, -1, -1, -1, 0});
    const auto& output = Global<float>(8, 0);
    DataCopyPad<float, PaddingMode::Compact>(output.Tensor(), local, DataCopyExtParams{2, 8, 0, 4, 0});
    Expect(output.Tensor(), {0, 1, 0, 2, 4, 0});
    DataCopyPad(local, memory.Tensor()[5], DataCopyExtParams{3, 32, -32, 0, 0}, {});
    Expect(local, {5, 5, 5, 0}, 0, 8);

    SetLoopModePara({2, 2, 32, 64, 128, 32}, DataCopyMVType::OUT_TO_UB);
    DataCopy(local, memory.Tensor(), 8);
    Expect(local, {0, 32, 8, 40}, 0, 8);
    ResetLoopModePara(DataCopyMVType::OUT_TO_UB);
    DataCopy(local, memory.Tensor()[1], 8);
    Expect(local, {1, 32}, 0, 8);

    // A transpose with one constant before each row, and then two rows with their edges repeated.
    DataCopy(local, memory.Tensor(), NdDmaParams<float, 2>{{{8, 1}, {1, 3}, {2, 3}, {1, 0}, {0, 0}}, -1});
    Expect(local, {-1, 0, 8, -1, 1, 9, -1, 2, 10});
    DataCopy<float, 2, NEAREST>(local, memory.Tensor(), {{{1, 8}, {1, 4}, {2, 2}}, -1});
    Expect(local, {0, 0, 1, 1, 0, 0, 1, 1, 8, 8, 9, 9, 8, 8, 9, 9});
}

KERNEL_TEST(Dav3510, HasItsModesInTheControlRegister) {
    const auto dst = Tensor<int16_t>();
    const auto src = Tensor<int16_t>({30000, -30000});
    SetCtrlSpr<53, 53>(1);
    Add(dst, src, src, 2);
    Expect(dst, {32767, -32768});
    ResetCtrlSpr<53, 53>();
    Add(dst, src, src, 2);
    Expect(dst, {-5536, 5536});

    const auto& output = Global<int16_t>(16, 1);
    SetCtrlSpr<9, 10>(1);
    SetCtrlSpr<6, 8>(3);
    DataCopy(output.Tensor(), src, 16);
    Expect(output.Tensor(), {30000, 1});
    SetAtomicMin<half>();
    EXPECT_EQ((GetCtrlSpr<6, 10>()), 0b10'010);
}

TEST(Dav3510, ChangesGlobalMemoryAtomically) {
    const DeviceArray<uint32_t> words(5, 0);
    const DeviceArray<float> least(1, 0);
    ExpectSuccess(
        [&] {
            const auto block = static_cast<uint32_t>(GetBlockIdx());
            AtomicAdd(words.Data(), block);
            AtomicMin(least.Data(), -0.5F * static_cast<float>(block));
            asc_atomic_or(words.Data() + 1, 1U << block);
            // A spin lock, which the blocks take from the last to the first.
            while (AtomicCas(words.Data() + 2, 19 - block, 99U) != 19 - block) {
            }
            words.Data()[3] += 2;
            AtomicExch(words.Data() + 2, 20 - block);
            asc_atomic_inc(words.Data() + 4, 6);
        },
        {.blocks = 20, .threads = 2});
    Expect(words.Tensor(), {190, 0xFFFFF, 20, 40, 20 % 7});
    Expect(least.Tensor(), {-9.5});
}

TEST(Dav3510, TrapsOnMisuse) {
    const DeviceArray<float> memory(64);
    ExpectSuccess([] {
        ReleaseMutexID(AllocMutexID());
        Mutex::Lock<PIPE_MTE2>(3);
        Mutex::Unlock<PIPE_MTE2>(3);
        Mutex::Lock<PIPE_V>(3);
    });
    ExpectTrap("mutex 0 is unlocked on PIPE_V", [] { Mutex::Unlock<PIPE_V>(0); });
    ExpectTrap("while PIPE_V holds it", [] {
        Mutex::Lock<PIPE_V>(0);
        Mutex::Lock<PIPE_MTE3>(0);
    });
    ExpectTrap("Scatter offset 1 is 2, which is not aligned", [] {
        Scatter(Ub<float>(), Ub<float>(), Tensor<uint32_t>({0, 2}), 0, 2);
    });
    ExpectTrap("past the end of UB", [] { Scatter(Ub<float>(), Ub<float>(), Tensor<uint32_t>({1U << 18}), 0, 1); });
    ExpectTrap("an even count", [] { Interleave(Ub<half>(), Ub<half>(), Ub<half>(), Ub<half>(), 3); });
    ExpectTrap("down to -blockLen", [&] {
        DataCopyPad(Ub<float>(), memory.Tensor(), DataCopyExtParams{2, 4, -8, 0, 0}, {});
    });
    ExpectTrap("runs outside device memory", [&] {
        DataCopy(Ub<float>(), memory.Tensor(), NdDmaParams<float, 1>{{{64}, {1}, {2}}, 0});
    });
    ExpectTrap("a loopSize from 1", [&] { DataCopy(Ub<float>(), memory.Tensor(), NdDmaParams<float, 1>{}); });
    EXPECT_THAT(Launch([] { SetCtrlSpr<50, 50>(1); }), Fails(device::FaultKind::UNSUPPORTED, "control register"));
}

KERNEL_TEST(Nd2Nz, FillsNarrowRowsToFourElements) {
    const auto dst = Ramp<int16_t>(-1, 0);
    DataCopy<int16_t, true>(dst, Global<int16_t>(Counting<int16_t>(32)).Tensor(),
                            Nd2NzParams{2, 2, 3, 20, 5, 1, 1, 16});
    Expect(dst, {0, 1, 2, 0, 5, 6, 7, 0});
    Expect(dst, {20, 21, 22, 0, 25, 26, 27, 0}, 16);
}

}  // namespace
}  // namespace foothill::test
