// Watchpoints, and names that few kernels use.
#include <fmt/core.h>

#include "kernel/in_core.h"
#include "op_kernel/math_util.h"
#include "op_kernel/platform_util.h"

namespace foothill::test {
namespace {

using namespace AscendC;

template <typename T>
T* PointerTo(const LocalTensor<T>& tensor) {
    return reinterpret_cast<T*>(tensor.Address());
}

/// Watches blocks 3 and 4, which are floats 24 to 39.
void WatchFor(bool CheckLocalMemoryIAParam::*kind, bool on = true) {
    CheckLocalMemoryIAParam wish = {.enableBit = 2, .startAddr = 2, .endAddr = 4, .isEnable = on};
    wish.*kind = true;
    CheckLocalMemoryIA(wish);
}

TEST(Watchpoint, TrapsOnTheChosenKindOfAccess) {
    const DeviceArray<float> global(8);
    ExpectTrap("Duplicate dst touches a range of UB that CheckLocalMemoryIA watches", [] {
        WatchFor(&CheckLocalMemoryIAParam::isVectorWrite);
        Duplicate(Ub<float>(), 1.0F, 25);
    });
    ExpectTrap("GetValue", [] {
        WatchFor(&CheckLocalMemoryIAParam::isScalarRead);
        Ub<float>().GetValue(39);
    });
    ExpectTrap("DataCopy src touches", [&] {
        const auto start = static_cast<uint32_t>(Ub<float>().GetPhyAddr() / 32);
        CheckLocalMemoryIA({.startAddr = start, .endAddr = start + 1, .isMteRead = true, .isEnable = true});
        DataCopy(global.Tensor(), Ub<float>(32), 8);
    });
    ExpectTrap("enableBit from 0 to 3", [] { CheckLocalMemoryIA({.enableBit = 4}); });
}

KERNEL_TEST(Watchpoint, LetsOtherAccessesPass) {
    const auto all = Ub<float>();
    WatchFor(&CheckLocalMemoryIAParam::isVectorWrite);
    Duplicate(all, 1.0F, 24);
    all.SetValue(24, 2);
    Adds(all[40], all[24], 1.0F, 1);
    WatchFor(&CheckLocalMemoryIAParam::isVectorWrite, false);
    Duplicate(all[32], 4.0F, 8);
    Expect(all, {1, 2, 4, 3}, 16, 8);
}

TEST(OverbookedUb, TrapsOnlyWhenWhatIsMissingIsTouched) {
    const auto fill = [](int32_t count) {
        return Launch({.overbooksUb = true}, [count] {
            TPipe pipe;
            TBuf<> most;
            TBuf<> rest;
            pipe.InitBuffer(most, UB_BYTES - 64);
            pipe.InitBuffer(rest, 1024);
            Duplicate(rest.Get<float>(), 1.0F, count);
        });
    };
    EXPECT_THAT(fill(16), Succeeds());
    EXPECT_THAT(fill(17), Traps("out of range"));
}

KERNEL_TEST(DataCopy, IgnoresEnhancedParamsOutsideTheCube) {
    const auto dst = Tensor<float>();
    DataCopyEnhancedParams enhanced;
    enhanced.isRelu = true;
    DataCopy(dst, Ramp<float>(-8), {2, 1, 1, 0}, enhanced);
    Expect(dst, {-8, 8, 0}, 0, 8);
}

KERNEL_TEST(Internals, SetTheMask) {
    const auto dst = Tensor<float>();
    AscendCUtils::SetMask<float>(2);
    Duplicate<float, false>(dst, 5, MASK_PLACEHOLDER, 1, 1, 8);
    Expect(dst, {5, 5, 0});
    AscendCUtils::SetMaskCount<float>();
    AscendCUtils::SetMask<float>(65);
    Duplicate<float, false>(dst, 6, MASK_PLACEHOLDER, 1, 1, 8);
    Expect(dst, {6, 0}, 64);
}

KERNEL_TEST(Internals, TakePointers) {
    const auto& global = Global<int16_t>(32, int16_t{1});
    const auto local = Tensor<int16_t>();
    DuplicateImpl<int16_t>(PointerTo(local), 7, 16);
    Barrier();
    DataCopyUB2GMImpl(global.Data(), PointerTo(local), {1, 1, 0, 0});
    DataCopyPadGm2UBImpl(PointerTo(local), global.Data() + 15, {1, 4, 0, 0, 0}, {true, 0, 1, 9});
    Expect(local, {7, 1, 9});
}

KERNEL_TEST(Internals, TransposeByListsOfAddresses) {
    const auto src = Ramp<half>();
    const auto first = Tensor<half>();
    const auto second = Tensor<half>();
    half* from[16];
    half* to[16];
    uint64_t numbers[32];
    for (uint32_t row = 0; row < 16; ++row) {
        from[row] = PointerTo(src[16 * row]);
        to[row] = PointerTo(first[16 * row]);
        numbers[row] = src.GetPhyAddr(16 * row);
        numbers[16 + row] = second.GetPhyAddr(16 * row);
    }
    TransDataTo5HDImpl(to, from, {});
    for (const ub_addr8_t name : {VA0, VA1, VA2, VA3}) {
        set_va_reg_sb(name, numbers + 8 * name);
    }
    scatter_vnchwconv_b16(VA2, VA0, 1, 0, 0);
    Expect(first, {240, 1, 17}, 15);
    Expect(second, {240, 1, 17}, 15);
}

KERNEL_TEST(Internals, ReadTheExtremeAndItsIndex) {
    WholeReduceMax(Tensor<float>(), Tensor<float>({1, 0, 2, 1}), 4, 1, 1, 1, 8);
    EXPECT_EQ(get_max_min_cnt(), 0x2'4000'0000);
}

KERNEL_TEST(Calls, PassAsFunctionPointers) {
    using Local = const LocalTensor<float>&;
    const auto dst = Tensor<float>({3, 8});
    void (*const unary)(Local, Local, const int32_t&) = Sqrt;
    void (*const withScalar)(Local, Local, const float&, const int32_t&) = Adds;
    void (*const binary)(Local, Local, Local, const int32_t&) = Mul;
    void (*const repeated)(Local, Local, Local, uint64_t, uint8_t, const BinaryRepeatParams&) = Sub;
    withScalar(dst, dst, 1, 2);
    unary(dst, dst, 2);
    binary(dst, dst, Tensor<float>({5, 7}), 2);
    repeated(dst, dst, Tensor<float>({1, 1}), 1, 1, {});
    Expect(dst, {9, 21});
}

KERNEL_TEST(Calls, TakeWhatTheChipsCompilerLetsPass) {
    TPipe pipe;
    TBuf<> twice;
    TQue<TPosition::VECIN, 1> queue;
    pipe.InitBuffer(twice, 2, 64);
    pipe.InitBuffer(queue, 1, 32);
    const auto bits = queue.AllocTensor<uint16_t>();
    EXPECT_EQ(bits.Address() - twice.Get<float>().Address(), 128);
    queue.EnQue(bits);
    queue.DeQue();
    EXPECT_FALSE(unlikely(queue.HasTensorInQue()));

    CompareScalar(bits, Ramp<float>(), 9.0F, CMPMODE::LT, 64);
    Expect(bits, {0x1FF, 0});
    ReduceSum(Tensor<float>(), Tensor<float>({1.5, 0.5}), Tensor<float>(), 2);
    EXPECT_EQ(GetAccVal(), 0x4000'0000);
    const auto global = Global<bfloat16_t>(16, bfloat16_t(1)).Tensor();
    InitGlobalMemory(global, 1, bfloat16_t(3));
    Expect(global, {3, 1});
}

KERNEL_TEST(Chip, TellsItsFigures) {
    uint32_t version = 0;
    GetArchVersion(version);
    EXPECT_EQ(fmt::format("{:x}", version), std::to_string(__CCE_AICORE__));
    EXPECT_EQ(Ops::Base::CeilAlign(33U, Ops::Base::GetUbBlockSize()), 64U);
}

TEST(ParameterBase, NeedsAnOperator) {
    EXPECT_THAT(Launch([] { get_para_base(); }), Fails(device::FaultKind::UNSUPPORTED, "get_para_base"));
}

}  // namespace
}  // namespace foothill::test
