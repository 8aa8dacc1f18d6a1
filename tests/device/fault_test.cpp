// What a kernel is told when an operand is wrong. Queues, flags and barriers have their faults beside their other
// tests.
#include <stdexcept>

#include "device/harness/image.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr uint32_t LAST_BLOCK = UB_BYTES - 32;

TEST(Faults, NameTheKernelAndTheCoreAndEndItsBlock) {
    for (const uint32_t threads : {1, 2, 5}) {
        bool wentOn = false;
        const Outcome outcome = Launch({.blocks = CORES, .threads = threads}, [&] {
            if (GetBlockIdx() == 23) {
                Duplicate(Ub<float>(4), 0.0F, 8);
                wentOn = true;
            }
        });
        EXPECT_THAT(outcome,
                    Traps("kernel probe, core 23: Duplicate dst is at UB offset 4, which is not aligned to 32"));
        EXPECT_FALSE(wentOn);
    }
}

TEST(Faults, OnEveryCoreAtOnceLeaveTheDeviceUsable) {
    const DeviceArray<int32_t> sums(CORES, 0);
    for (int round = 0; round < 20; ++round) {
        const auto failing = [] {
            TPipe pipe;
            TBuf<> buffer;
            pipe.InitBuffer(buffer, UB_BYTES);
            SyncAll();
            pipe.InitBuffer(buffer, 32);
        };
        ASSERT_THAT(Launch({.blocks = CORES, .threads = 3}, failing), Traps("196608 of its 196608 bytes"));
        ASSERT_THAT(Launch({.blocks = CORES, .threads = 3}, [&] { sums.Tensor()(GetBlockIdx()) += 1; }), Succeeds());
    }
    EXPECT_THAT(sums.Values(), testing::Each(20));
}

TEST(Faults, NameTheVectorOperandThatIsMisaligned) {
    EXPECT_THAT(Launch([] { Add(Ub<half>(2), Ub<half>(), Ub<half>(), 1); }), Traps("Add dst is at UB offset 2"));
    EXPECT_THAT(Launch([] { Sub(Ub<half>(), Ub<half>(16), Ub<half>(), 1); }), Traps("Sub src0 is at UB offset 16"));
    EXPECT_THAT(Launch([] { Mul(Ub<half>(), Ub<half>(), Ub<half>()[1], 3, 2, {}); }),
                Traps("Mul src1 is at UB offset 2"));
    EXPECT_THAT(Launch([] { Exp(Ub<half>(), Ub<half>(33), 1); }), Traps("Exp src is at UB offset 33"));
}

TEST(Faults, AVectorOperandMayReachTheEndOfUbAndNoFurther) {
    const auto count = [](int32_t elements) {
        return Launch([=] { Abs(Ub<float>(), Ub<float>(LAST_BLOCK), elements); });
    };
    EXPECT_THAT(count(8), Succeeds());
    EXPECT_THAT(count(9), Traps("Abs src is out of range: it spans 36 bytes from UB offset 196576, and UB has 196608"));

    const auto strided = [](uint32_t offset) {
        return Launch([=] { Duplicate(Ub<float>(offset), 0.0F, 64, 3, 2, 100); });
    };
    constexpr uint32_t SPAN = (2 * 100 + 7 * 2 + 1) * 32;
    EXPECT_THAT(strided(UB_BYTES - SPAN), Succeeds());
    EXPECT_THAT(strided(UB_BYTES - SPAN + 32), Traps("Duplicate dst is out of range"));

    EXPECT_THAT(Launch([] { Cast(Ub<float>(LAST_BLOCK), Ub<half>(), RoundMode::CAST_NONE, 9); }),
                Traps("Cast dst is out of range"));
}

TEST(Faults, ATensorWithoutABufferIsNotInUb) {
    EXPECT_THAT(Launch([] { Duplicate(LocalTensor<float>(), 0.0F, 8); }), Traps("may never have been given a buffer"));
    EXPECT_THAT(Launch([] { TBuf<>().Get<float>().GetValue(3); }), Traps("may never have been given a buffer"));
}

TEST(Faults, ANegativeCountTraps) {
    EXPECT_THAT(Launch([] { Duplicate(Ub<float>(), 0.0F, -1); }), Traps("Duplicate is given a count of -1"));
}

TEST(Faults, AShiftBeyondTheWidthTraps) {
    EXPECT_THAT(Launch([] { ShiftLeft<int16_t>(Ub<int16_t>(), Ub<int16_t>(), 17, 8); }),
                Traps("ShiftLeft of int16_t takes 0 to 16 bits, not 17"));
    EXPECT_THAT(Launch([] { ShiftRight(Ub<int32_t>(), Ub<int32_t>(), -1, 8); }),
                Traps("ShiftRight of int32_t takes 0 to 32 bits, not -1"));
}

TEST(Faults, AScalarMayReachTheEndOfUbAndNoFurther) {
    EXPECT_THAT(Launch([] { Ub<float>(UB_BYTES - 4).SetValue(0, 0); }), Succeeds());
    EXPECT_THAT(Launch([] { Ub<float>(UB_BYTES - 2).SetValue(0, 0); }), Traps("SetValue element is out of range"));
    EXPECT_THAT(Launch([] { Ub<float>().GetValue(-1); }), Traps("GetValue element is out of range"));
}

TEST(Faults, NameTheOperandOfACopy) {
    const DeviceArray<float> array(16);
    const auto global = array.Tensor();
    EXPECT_THAT(Launch([&] { DataCopy(Ub<float>(4), global, 8); }), Traps("DataCopy dst is at UB offset 4"));
    EXPECT_THAT(Launch([&] { DataCopy(global, Ub<float>(LAST_BLOCK), 16); }), Traps("DataCopy src is out of range"));
    EXPECT_THAT(
        Launch([&] { DataCopy(Ub<float>(), global[1], 24); }),
        Traps("DataCopy src runs outside device memory: it spans 96 bytes from offset 4 of an allocation of 64"));
    EXPECT_THAT(Launch([&] {
                    DataCopyPad(global, Ub<float>(), DataCopyExtParams{2, 4, 0, 89, 0});
                }),
                Traps("DataCopyPad dst runs outside device memory: it spans 97 bytes"));
    EXPECT_THAT(Launch([&] {
                    DataCopyPad(Ub<float>(LAST_BLOCK), global, {1, 32, 0, 0, 0}, {true, 0, 1, 0});
                }),
                Traps("DataCopyPad dst is out of range: it spans 64 bytes"));
    EXPECT_THAT(Launch([] { DataCopy(Ub<float>(), GlobalTensor<float>(), 8); }),
                Traps("DataCopy src is at 0x0, which is outside device memory"));
}

TEST(Faults, ACopyThatTrapsWritesNothing) {
    const DeviceArray<uint8_t> array(64, 7);
    EXPECT_THAT(Launch([&] { DataCopy(array.Tensor(), Ub<uint8_t>(), 128); }), Traps("DataCopy dst"));
    EXPECT_THAT(array.Values(), testing::Each(7));
}

TEST(Faults, ACopyBeyondTheChipsLimitsTraps) {
    const DeviceArray<float> array(16);
    const auto load = [&](DataCopyExtParams params, DataCopyPadExtParams<float> padding) {
        return Launch([&] { DataCopyPad(Ub<float>(), array.Tensor(), params, padding); });
    };
    EXPECT_THAT(load({4096, 4, 0, 0, 0}, {}), Traps("DataCopyPad takes a blockCount of at most 4095, not 4096"));
    EXPECT_THAT(load({1, 1 << 21, 0, 0, 0}, {}), Traps("at most 2097151 bytes in one block, not 2097152"));
    EXPECT_THAT(load({1, 4, 0, 0, 0}, {true, 9, 0, 0}), Traps("pads at most 32 bytes on each side, not 36 and 0"));
    EXPECT_THAT(load({1, 4, 0, 0, 0}, {true, 8, 9, 0}), Traps("not 32 and 36"));
}

TEST(Faults, AnExceptionStopsAtTheEdgeOfTheKernel) {
    EXPECT_THAT(Launch([] { throw std::runtime_error("thrown"); }), Traps("core 0: an exception left the kernel"));
    EXPECT_EQ(std::current_exception(), nullptr);
}

TEST(Faults, WhatFoothillLacksIsNotCalledTheKernelsFault) {
    const auto lacks = [](const std::string& text) {
        return Fails(device::FaultKind::UNSUPPORTED, "core 0: Foothill does not support " + text);
    };
    EXPECT_THAT(Launch([] { KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_AIC_1_2); }),
                lacks("kernels that use Cube cores"));
    EXPECT_THAT(Launch([] { KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY); }), Succeeds());
    EXPECT_THAT(Launch([] { SyncAll<false>(); }), lacks("SyncAll<false>"));
    const auto useL1 = [] {
        TQue<TPosition::A1, 1> queue;
        TPipe().InitBuffer(queue, 1, 32);
    };
    EXPECT_THAT(Launch(useL1), lacks("buffers outside UB"));
}

}  // namespace
}  // namespace foothill::test
