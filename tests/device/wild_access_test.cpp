// Any offset, count or stride either works or traps. The sanitizers see what the guard bytes here cannot.
#include "device/harness/image.h"
#include "device/harness/targets.h"
#include "device/poison.h"
#include "device/unified_buffer.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr size_t GM_BYTES = 4096;
constexpr size_t GUARD_BYTES = 4096;
constexpr uint8_t GUARD = 0x5A;

/// Arguments that are often sensible, and otherwise lie near the end of some range.
class Wild {
public:
    explicit Wild(uint8_t* global) : global_(global) {}

    uint64_t Number() {
        switch (random_.Between(0, 11)) {
            case 0: return (uint64_t{1} << random_.Between(0, 63)) - random_.Between(0, 1);
            case 1: return -uint64_t{random_.Between(1, 64)};
            case 2: return random_.Next() >> random_.Between(0, 63);
            case 3:
            case 4: return random_.Between(0, 300);
            default: return random_.Between(0, 8);
        }
    }
    uint8_t Byte() { return Number(); }
    uint16_t Short() { return Number(); }
    uint32_t Word() { return Number(); }

    template <typename T>
    LocalTensor<T> Local() {
        const uint32_t offset = random_.OneIn(2) ? UB_BYTES - 32 * Word() : 32 * Word();
        return Ub<T>(offset)[random_.OneIn(8) ? Word() : 0];
    }
    template <typename T>
    GlobalTensor<T> Global() {
        GlobalTensor<T> tensor;
        tensor.SetGlobalBuffer(reinterpret_cast<T*>(global_));
        return tensor[random_.OneIn(2) ? GM_BYTES / sizeof(T) - Number() : Number()];
    }

    /// A counter over strides of 0 stays in range however long it runs, so it is kept short.
    uint64_t Mask() {
        if (random_.OneIn(3)) {
            SetMaskCount();
            return random_.OneIn(8) ? -Short() : Short();
        }
        return Number();
    }
    UnaryRepeatParams Unary() { return {Short(), Short(), Byte(), Byte()}; }
    BinaryRepeatParams Binary() { return {Byte(), Byte(), Byte(), Byte(), Byte(), Byte()}; }
    DataCopyParams Blocks() { return {Short(), Short(), Short(), Short()}; }
    DataCopyExtParams Bytes() { return {Short(), Word(), Word(), Word(), 0}; }
    int32_t Int() { return static_cast<int32_t>(Number()); }
    template <typename Enum>
    Enum Choice(uint32_t count) {
        return static_cast<Enum>(random_.Between(0, count - 1));
    }

    /// Byte offsets for a gather: all the same, or whatever earlier calls left.
    LocalTensor<uint32_t> Offsets() {
        const uint32_t offset = random_.OneIn(4) ? Word() : 32 * Word();
        Duplicate(Ub<uint32_t>(UB_BYTES / 2), offset, 4096);
        return random_.OneIn(4) ? Local<uint32_t>() : Ub<uint32_t>(UB_BYTES / 2);
    }

private:
    Random random_;
    uint8_t* global_;
};

bool BeyondUbIsUntouched() {
    bool untouched = false;
    Launch([&] {
        const uint8_t* ub = Ub<uint8_t>().Address();
        untouched = std::all_of(ub + UB_BYTES, ub + device::UnifiedBuffer::MAX_BYTES,
                                [](uint8_t byte) { return byte == device::POISON_BYTE; });
    });
    return untouched;
}

void ExpectContained(std::initializer_list<void (*)(Wild&)> calls) {
    constexpr int TRIALS = 1500;
    Image host(GUARD_BYTES + GM_BYTES + GUARD_BYTES, GUARD);
    uint8_t* global = &host[GUARD_BYTES];
    std::fill_n(global, GM_BYTES, 1);
    ASSERT_TRUE(device::Register(global, GM_BYTES));
    Wild wild(global);
    for (const auto call : calls) {
        RunOnUb(Image(UB_BYTES, 1), [] {});
        int traps = 0;
        for (int trial = 0; trial < TRIALS; ++trial) {
            traps += Launch([&] { call(wild); }) ? 1 : 0;
        }
        EXPECT_THAT(traps, testing::AllOf(testing::Gt(TRIALS / 20), testing::Lt(TRIALS - TRIALS / 20)));
    }
    device::Unregister(global);
    std::fill_n(global, GM_BYTES, GUARD);
    EXPECT_TRUE(SameBytes(host, Image(host.size(), GUARD)));
    EXPECT_TRUE(BeyondUbIsUntouched());
}

FOOTHILL_SUITE_ON_EVERY_TARGET(WildArguments);

TEST_P(WildArguments, OfVectorCallsTouchNothingElse) {
    ExpectContained({
        [](Wild& w) { Add(w.Local<float>(), w.Local<float>(), w.Local<float>(), w.Word()); },
        [](Wild& w) { Add(w.Local<float>(), w.Local<float>(), w.Local<float>(), w.Mask(), w.Byte(), w.Binary()); },
        [](Wild& w) { MulAddDst(w.Local<float>(), w.Local<half>(), w.Local<half>(), w.Mask(), w.Byte(), w.Binary()); },
        [](Wild& w) { Muls(w.Local<int32_t>(), w.Local<int32_t>(), 1 << 30, w.Mask(), w.Byte(), w.Unary()); },
        [](Wild& w) { ShiftLeft<int16_t>(w.Local<int16_t>(), w.Local<int16_t>(), w.Short(), w.Word()); },
        [](Wild& w) { Duplicate(w.Local<float>(), 1.0F, w.Mask(), w.Byte(), w.Short(), w.Byte()); },
        [](Wild& w) {
            const uint64_t bits[2] = {w.Number(), w.Number()};
            Copy(w.Local<half>(), w.Local<half>(), bits, w.Byte(), {w.Short(), w.Short(), w.Short(), w.Short()});
        },
    });
}

TEST_P(WildArguments, OfCastsTouchNothingElse) {
    using enum RoundMode;
    ExpectContained({
        [](Wild& w) { Cast(w.Local<half>(), w.Local<int8_t>(), CAST_NONE, w.Word()); },
        [](Wild& w) { Cast(w.Local<int4b_t>(), w.Local<half>(), CAST_RINT, w.Word()); },
        [](Wild& w) { Cast(w.Local<int4b_t>(), w.Local<half>(), CAST_RINT, w.Mask(), w.Byte(), w.Unary()); },
        [](Wild& w) { Cast(w.Local<int64_t>(), w.Local<float>(), CAST_CEIL, w.Mask(), w.Byte(), w.Unary()); },
        [](Wild& w) { Cast(w.Local<half>(), w.Local<float>(), CAST_ODD, w.Mask(), w.Byte(), w.Unary()); },
    });
}

TEST_P(WildArguments, OfCopiesTouchNothingElse) {
    ExpectContained({
        [](Wild& w) { DataCopy(w.Local<double>(), w.Global<double>(), w.Word()); },
        [](Wild& w) { DataCopy(w.Global<double>(), w.Local<double>(), w.Word()); },
        [](Wild& w) { DataCopy(w.Local<half>(), w.Global<half>(), w.Blocks()); },
        [](Wild& w) { DataCopy(w.Global<half>(), w.Local<half>(), w.Blocks()); },
        [](Wild& w) { DataCopy(w.Local<half>(), w.Local<half>(), w.Blocks()); },
        [](Wild& w) { DataCopyPad(w.Global<int8_t>(), w.Local<int8_t>(), w.Bytes()); },
        [](Wild& w) {
            DataCopyPad(w.Local<float>(), w.Global<float>(), w.Bytes(), {w.Byte() < 4, w.Byte(), w.Byte(), 1});
        },
    });
}

TEST_P(WildArguments, OfComparisonsAndSelectionsTouchNothingElse) {
    using enum SELMODE;
    ExpectContained({
        [](Wild& w) { Compare(w.Local<uint8_t>(), w.Local<half>(), w.Local<half>(), w.Choice<CMPMODE>(8), w.Word()); },
        [](Wild& w) {
            Compare(w.Local<uint8_t>(), w.Local<float>(), w.Local<float>(), CMPMODE::NE, w.Mask(), w.Byte(),
                    w.Binary());
        },
        [](Wild& w) {
            Compares(w.Local<uint8_t>(), w.Local<int32_t>(), 1, CMPMODE::EQ, w.Mask(), w.Byte(), w.Unary());
        },
        [](Wild& w) { Compare(w.Local<half>(), w.Local<half>(), CMPMODE::LE, w.Mask(), w.Binary()); },
        [](Wild& w) { GetCmpMask(w.Local<uint8_t>()); },
        [](Wild& w) {
            Select(w.Local<float>(), w.Local<uint8_t>(), w.Local<float>(), 1.0F, VSEL_TENSOR_SCALAR_MODE, w.Word());
        },
        [](Wild& w) {
            Select(w.Local<half>(), w.Local<uint8_t>(), w.Local<half>(), w.Local<half>(), w.Choice<SELMODE>(4),
                   w.Mask(), w.Byte(), w.Binary());
        },
        [](Wild& w) {
            Ub<uint64_t>().SetValue(0, w.Local<uint8_t>().GetPhyAddr());
            SetCmpMask(Ub<uint64_t>());
            Select<float, VSEL_TENSOR_TENSOR_MODE>(w.Local<float>(), w.Local<float>(), w.Local<float>(), w.Byte(),
                                                   w.Binary());
        },
    });
}

TEST_P(WildArguments, OfReductionsTouchNothingElse) {
    using enum ReduceType;
    ExpectContained({
        [](Wild& w) { ReduceSum(w.Local<float>(), w.Local<float>(), w.Local<float>(), w.Int()); },
        [](Wild& w) { ReduceMin(w.Local<float>(), w.Local<float>(), w.Local<float>(), w.Int(), true); },
        [](Wild& w) { ReduceSum(w.Local<half>(), w.Local<half>(), w.Local<half>(), w.Mask(), w.Int(), w.Int()); },
        [](Wild& w) {
            ReduceMax(w.Local<float>(), w.Local<float>(), w.Local<float>(), w.Mask(), w.Int(), w.Int(), true);
        },
        [](Wild& w) {
            const uint64_t bits[2] = {w.Number(), w.Number()};
            ReduceRepeat<MAX>(w.Local<half>(), w.Local<half>(), bits, w.Int(), w.Int(), w.Int(), w.Int(),
                              w.Choice<ReduceOrder>(6));
        },
        [](Wild& w) {
            ReduceDataBlock<MIN>(w.Local<half>(), w.Local<half>(), w.Mask(), w.Int(), w.Int(), w.Int(), w.Int());
        },
        [](Wild& w) {
            ReducePairElem<SUM>(w.Local<float>(), w.Local<float>(), w.Mask(), w.Int(), w.Int(), w.Int(), w.Int());
        },
    });
}

TEST_P(WildArguments, OfGathersTouchNothingElse) {
    ExpectContained({
        [](Wild& w) { Gather(w.Local<float>(), w.Local<float>(), w.Offsets(), w.Word(), w.Word()); },
        [](Wild& w) {
            const auto offsets = w.Offsets();
            Gather(w.Local<half>(), w.Local<half>(), offsets, w.Word(), w.Mask(), w.Byte(), w.Short());
        },
        [](Wild& w) {
            Gatherb(w.Local<uint16_t>(), w.Local<uint16_t>(), w.Offsets(), w.Byte(), {w.Byte(), w.Byte()});
        },
        [](Wild& w) {
            uint64_t kept = 0;
            GatherMask(w.Local<half>(), w.Local<half>(), w.Byte(), w.Byte() < 4, w.Word(),
                       {w.Byte(), w.Short(), w.Short(), w.Byte()}, kept);
        },
        [](Wild& w) {
            uint64_t kept = 0;
            GatherMask(w.Local<float>(), w.Local<float>(), w.Local<uint32_t>(), w.Byte() < 4, w.Word(),
                       {w.Byte(), w.Byte(), w.Short(), w.Byte()}, kept);
        },
    });
}

template <typename T>
void TransposeWildly(Wild& w) {
    LocalTensor<T> dst[16];
    LocalTensor<T> src[16];
    std::ranges::fill(dst, w.Local<T>());
    std::ranges::fill(src, Ub<T>());
    src[w.Byte() % 16] = w.Local<T>();
    TransDataTo5HD(dst, src, {w.Byte() < 4, w.Byte() < 4, w.Byte(), w.Short(), w.Short()});
}

TEST_P(WildArguments, OfFillsAndTransposesTouchNothingElse) {
    ExpectContained({
        [](Wild& w) {
            Brcb(w.Local<float>(), w.Local<float>(), w.Byte(), {w.Short(), w.Short()});
        },
        [](Wild& w) {
            Brcb(w.Local<half>(), w.Local<half>(), w.Byte(), {w.Short(), w.Short()});
        },
        [](Wild& w) { CreateVecIndex(w.Local<int32_t>(), w.Int(), w.Word()); },
        [](Wild& w) { CreateVecIndex(w.Local<int16_t>(), int16_t{32767}, w.Mask(), w.Byte(), w.Short(), w.Byte()); },
        TransposeWildly<int8_t>,
        TransposeWildly<half>,
        TransposeWildly<float>,
        [](Wild& w) { Transpose(w.Local<half>(), w.Local<half>()); },
        [](Wild& w) {
            const auto type = w.Byte() < 4 ? TransposeType::TRANSPOSE_NCHW2NHWC : TransposeType::TRANSPOSE_NHWC2NCHW;
            Transpose(w.Local<float>(), w.Local<float>(), w.Local<uint8_t>(),
                      TransposeParamsExt(w.Short(), w.Short(), w.Short(), 8 * w.Byte(), type));
        },
    });
}

TEST(WildScalars, TouchNothingElse) {
    ExpectContained({
        [](Wild& w) { w.Local<int64_t>().SetValue(w.Word(), w.Local<int8_t>().GetValue(w.Word())); },
        [](Wild& w) { w.Local<int4b_t>().SetValue(w.Word(), int4b_t{1}); },
        [](Wild& w) {
            const auto tensor = w.Global<int64_t>();
            tensor.SetValue(w.Number(), tensor.GetValue(w.Number()));
        },
    });
}

}  // namespace
}  // namespace foothill::test
