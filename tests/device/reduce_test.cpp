#include "device/harness/reduction.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using enum ReduceType;
using enum ReduceOrder;

/// Calls `call(isSetMask, dst, src, mask, repeats, strides...)`.
template <typename T, typename Call>
void IssueParts(const Reduction& reduction, Call call) {
    const Layout& layout = reduction.layout;
    IssueMasked(layout, [&](auto isSetMask, auto mask) {
        call(isSetMask, Ub<T>(layout.dst.offset), Ub<T>(layout.src0.offset), mask, layout.repeats,
             layout.dst.repeatStride, layout.src0.blockStride, layout.src0.repeatStride);
    });
}

/// Calls with an odd number of repeats use the older spelling.
bool IsOlder(const Reduction& reduction) { return reduction.layout.repeats % 2 != 0; }

template <typename T, ReduceType KIND>
void IssueRepeats(const Reduction& reduction) {
    IssueParts<T>(reduction, [&](auto isSetMask, const auto&... arguments) {
        constexpr bool SET = decltype(isSetMask)::value;
        if (!IsOlder(reduction)) {
            // A sum ignores the order.
            ReduceRepeat<KIND, T, T, SET>(arguments..., KIND == SUM ? ORDER_INDEX_VALUE : reduction.order);
        } else if constexpr (KIND == SUM) {
            WholeReduceSum<T, SET>(arguments...);
        } else if constexpr (KIND == MAX) {
            WholeReduceMax<T, SET>(arguments..., reduction.order);
        } else {
            WholeReduceMin<T, SET>(arguments..., reduction.order);
        }
    });
}

template <typename T, ReduceType KIND>
void IssueBlocks(const Reduction& reduction) {
    IssueParts<T>(reduction, [&](auto isSetMask, auto dst, auto src, auto mask, auto repeats, auto... strides) {
        constexpr bool SET = decltype(isSetMask)::value;
        if (!IsOlder(reduction)) {
            ReduceDataBlock<KIND, T, T, SET>(dst, src, mask, repeats, strides...);
        } else if constexpr (KIND == SUM) {
            BlockReduceSum<T, SET>(dst, src, repeats, mask, strides...);
        } else if constexpr (KIND == MAX) {
            BlockReduceMax<T, SET>(dst, src, repeats, mask, strides...);
        } else {
            BlockReduceMin<T, SET>(dst, src, repeats, mask, strides...);
        }
    });
}

template <typename T>
void IssuePairs(const Reduction& reduction) {
    IssueParts<T>(reduction, [&](auto isSetMask, auto dst, auto src, auto mask, auto repeats, auto... strides) {
        constexpr bool SET = decltype(isSetMask)::value;
        if (IsOlder(reduction)) {
            PairReduceSum<T, SET>(dst, src, repeats, mask, strides...);
        } else {
            ReducePairElem<SUM, T, T, SET>(dst, src, mask, repeats, strides...);
        }
    });
}

template <typename T, ReduceType KIND>
void IssueAll(const Reduction& reduction) {
    const Layout& layout = reduction.layout;
    const auto dst = Ub<T>(layout.dst.offset);
    const auto src = Ub<T>(layout.src0.offset);
    const auto scratch = Ub<T>(ZONE_BYTES);
    const auto call = [&](auto... lanes) {
        if constexpr (KIND == SUM) {
            ReduceSum(dst, src, scratch, lanes...);
        } else if constexpr (KIND == MAX) {
            ReduceMax(dst, src, scratch, lanes..., reduction.order == ORDER_VALUE_INDEX);
        } else {
            ReduceMin(dst, src, scratch, lanes..., reduction.order == ORDER_VALUE_INDEX);
        }
    };
    if (layout.form != Form::COUNT) {
        IssueMasked(layout,
                    [&](auto /*isSetMask*/, auto mask) { call(mask, layout.repeats, layout.src0.repeatStride); });
    } else if (layout.presetMask) {
        SetMaskCount();
        SetVectorMask<T, MaskMode::COUNTER>(static_cast<int32_t>(layout.count));
        ReduceSum<T, false>(dst, src, scratch, 1);
    } else {
        call(static_cast<int32_t>(layout.count));
    }
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Reductions);

TEST_P(Reductions, OfPairsAgree) {
    ForTypes<half, float>([]<typename T>(T) { ExpectAgreement(TYPE<T>, SUM, Scope::PAIR, IssuePairs<T>); });
}

TEST_P(Reductions, OfBlocksAgree) {
    ForTypes<half, float>([]<typename T>(T) {
        ExpectAgreement(TYPE<T>, SUM, Scope::BLOCK, IssueBlocks<T, SUM>);
        ExpectAgreement(TYPE<T>, MAX, Scope::BLOCK, IssueBlocks<T, MAX>);
        ExpectAgreement(TYPE<T>, MIN, Scope::BLOCK, IssueBlocks<T, MIN>);
    });
}

TEST_P(Reductions, OfRepeatsAgree) {
    ForTypes<half, float>([]<typename T>(T) {
        ExpectAgreement(TYPE<T>, SUM, Scope::REPEAT, IssueRepeats<T, SUM>);
        ExpectAgreement(TYPE<T>, MAX, Scope::REPEAT, IssueRepeats<T, MAX>);
        ExpectAgreement(TYPE<T>, MIN, Scope::REPEAT, IssueRepeats<T, MIN>);
    });
}

TEST_P(Reductions, OfWholeTensorsAgree) {
    ForTypes<half, float>([]<typename T>(T) {
        ExpectAgreement(TYPE<T>, SUM, Scope::ALL, IssueAll<T, SUM>);
        ExpectAgreement(TYPE<T>, MAX, Scope::ALL, IssueAll<T, MAX>);
        ExpectAgreement(TYPE<T>, MIN, Scope::ALL, IssueAll<T, MIN>);
    });
}

TEST_P(Reductions, NeverGiveTheIndexOfAMaskedLane) {
    Image image(UB_BYTES);
    SetElements(image, Type::F32, 0, std::vector<Bits>(128, 0xFF800000));
    const Layout layout{.form = Form::BIT_MASK,
                        .bits = {0x500, 0},
                        .repeats = 2,
                        .dst = {.offset = 2 * ZONE_BYTES},
                        .src0 = {},
                        .src1 = {}};
    const Reduction reduction{Type::F32, MAX, Scope::ALL, ORDER_VALUE_INDEX, false, layout};
    EXPECT_EQ(ExtremeOfAll(reduction, image).index, 8);
    EXPECT_TRUE(Agrees(reduction, IssueAll<float, MAX>, image));
}

TEST_P(Reductions, LeaveTheExtremeOfAllRepeatsInTheRegisters) {
    ForTypes<half, float>([]<typename T>(T) {
        const Image& image = ImageOf(TYPE<T>, Palette::MODERATE);
        const Layout layout{.form = Form::LEADING_MASK,
                            .count = 50,
                            .repeats = 20,
                            .dst = {.offset = 2 * ZONE_BYTES},
                            .src0 = {},
                            .src1 = {}};
        const auto expect = [&](ReduceType kind, IssueReduction issue, bool hasIndex) {
            const Reduction reduction{TYPE<T>, kind, Scope::REPEAT, ORDER_VALUE_INDEX, false, layout};
            std::array<T, 6> got{};
            RunOnUb(image, [&] {
                issue(reduction);
                GetReduceRepeatMaxMinSpr(got[0], got[4]);
                GetReduceMaxMinCount(got[1], got[5]);
                GetReduceRepeatMaxMinSpr(got[2]);
                GetReduceMaxMinCount(got[3]);
            });
            const Extreme extreme = ExtremeOfAll(reduction, image);
            for (size_t index = 0; index < (hasIndex ? 6 : 4); ++index) {
                EXPECT_EQ(kernel::BitsOfValue(got[index]), index < 4 ? extreme.value : extreme.index);
            }
        };
        expect(MAX, IssueRepeats<T, MAX>, true);
        expect(MIN, IssueRepeats<T, MIN>, true);
        expect(MAX, IssueAll<T, MAX>, false);
        expect(MIN, IssueAll<T, MIN>, false);
    });
}

TEST(SumRegister, HoldsTheLastSumOfTheCountForm) {
    ForTypes<half, float>([]<typename T>(T) {
        std::vector<float> sums(2);
        RunOnUb(Noise(), [&] {
            Duplicate(Ub<T>(), static_cast<T>(2.0F), 300);
            ReduceSum(Ub<T>(4096), Ub<T>(), Ub<T>(8192), 300);
            ReduceSum(Ub<T>(4096), Ub<T>(), Ub<T>(8192), 10, 1, 8);
            sums = {static_cast<float>(GetReduceRepeatSumSpr<T>()), static_cast<float>(GetAccVal<T>())};
        });
        EXPECT_THAT(sums, testing::Each(600));
    });
}

TEST(ReductionDefaults, AreAValueAloneForTensorsAndAValueThenAnIndexForRepeats) {
    const auto byDefault = [] {
        ReduceMax(Ub<float>(4096), Ub<float>(), Ub<float>(8192), 100);
        ReduceMin(Ub<float>(4128), Ub<float>(), Ub<float>(8192), 64, 2, 8);
        ReduceRepeat<MAX>(Ub<float>(4160), Ub<float>(), 64, 2, 1, 1, 8);
        WholeReduceMin(Ub<float>(4192), Ub<float>(), 64, 2, 1, 1, 8);
    };
    const auto spelledOut = [] {
        ReduceMax(Ub<float>(4096), Ub<float>(), Ub<float>(8192), 100, false);
        ReduceMin(Ub<float>(4128), Ub<float>(), Ub<float>(8192), 64, 2, 8, false);
        ReduceRepeat<MAX>(Ub<float>(4160), Ub<float>(), 64, 2, 1, 1, 8, ORDER_VALUE_INDEX);
        WholeReduceMin(Ub<float>(4192), Ub<float>(), 64, 2, 1, 1, 8, ORDER_VALUE_INDEX);
    };
    EXPECT_TRUE(SameBytes(RunOnUb(Noise(), byDefault), RunOnUb(Noise(), spelledOut)));
}

TEST(ReduceSum, TakesAsManyRepeatsAsItsScratchHolds) {
    float sum = 0;
    RunOnUb(Noise(), [&] {
        Ub<half>().SetValue(0, half(0.25F));
        ReduceSum(Ub<half>(32), Ub<half>(), Ub<half>(64), 1, 65536 + 4096, 0);
        sum = static_cast<float>(Ub<half>(32).GetValue(0));
    });
    EXPECT_EQ(sum, 17408);
}

TEST(ReduceSum, NeedsNoScratchInTheCountForm) {
    EXPECT_THAT(Launch([] { ReduceSum(Ub<float>(), Ub<float>(32), Ub<float>(UB_BYTES - 32), 4096); }), Succeeds());
}

/// Figures from the reference's table of edge values.
TEST(SaturatingReductions, ClampEachSumAndEachRepeatsExtreme) {
    const auto ofOnesAfter = [](uint16_t first, void (*reduce)(const LocalTensor<half>&, const LocalTensor<half>&)) {
        float result = -1;
        RunOnUb(Noise(), [&] {
            Duplicate(Ub<half>(), half(1.0F), 256);
            Ub<uint16_t>().SetValue(0, first);
            SetSaturationFlag<SaturationMode::FLOAT>(true);
            reduce(Ub<half>(1024), Ub<half>());
            result = static_cast<float>(Ub<half>(1024).GetValue(0));
        });
        return result;
    };
    constexpr uint16_t NOT_A_NUMBER = 0x7E00;
    constexpr uint16_t MINUS_INFINITY = 0xFC00;
    const auto sum = [](const auto& dst, const auto& src) { ReduceSum(dst, src, dst, 256); };
    EXPECT_EQ(ofOnesAfter(NOT_A_NUMBER, sum), 254);
    EXPECT_EQ(ofOnesAfter(MINUS_INFINITY, sum), -65248);
    EXPECT_EQ(ofOnesAfter(NOT_A_NUMBER, [](const auto& dst, const auto& src) { ReduceMax(dst, src, dst, 256); }), 1);
    EXPECT_EQ(ofOnesAfter(NOT_A_NUMBER, [](const auto& dst, const auto& src) { ReduceMin(dst, src, dst, 256); }), 0);
}

}  // namespace
}  // namespace foothill::test
