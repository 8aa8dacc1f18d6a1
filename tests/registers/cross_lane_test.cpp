#include <array>

#include "registers/lanes.h"

namespace foothill::test {
namespace {

using AscendC::ReduceType;
using Reg::HighLowPart;

/// The bits that are set.
std::vector<size_t> Ones(const MaskReg& mask) {
    std::vector<size_t> ones;
    for (size_t bit = 0; bit < 256; ++bit) {
        if (BitOf(mask, bit)) {
            ones.push_back(bit);
        }
    }
    return ones;
}

std::vector<size_t> Steps(size_t count, size_t step, size_t first = 0) {
    std::vector<size_t> steps(count);
    for (size_t index = 0; index < count; ++index) {
        steps[index] = first + index * step;
    }
    return steps;
}

TEST(RegisterMask, FollowsEachPattern) {
    const std::pair<Reg::MaskPattern, size_t> leading[] = {
        {PAT_ALL, 128}, {PAT_VL1, 1},   {PAT_VL2, 2},     {PAT_VL3, 3}, {PAT_VL4, 4}, {PAT_VL8, 8},  {PAT_VL16, 16},
        {PAT_VL32, 32}, {PAT_VL64, 64}, {PAT_VL128, 128}, {PAT_H, 64},  {PAT_Q, 32},  {PAT_ALLF, 0},
    };
    for (const auto& [pattern, count] : leading) {
        EXPECT_EQ(Ones(asc_create_mask_b16(pattern)), Steps(count, 2));
    }
    EXPECT_EQ(Ones(asc_create_mask_b8(PAT_M3)), Steps(86, 3));
    EXPECT_EQ(Ones(asc_create_mask_b32(PAT_VL128)), Steps(64, 4));
    EXPECT_EQ(Ones(Reg::CreateMask<float, Reg::MaskPattern::M4>()), Steps(16, 16));
    EXPECT_EQ(Ones(Reg::CreateMask<int64_t>()), Steps(32, 8));
    EXPECT_EQ(Ones(Reg::CreateMask<int64_t, Reg::MaskPattern::H, Reg::RegTraitNumTwo>()), Steps(32, 4));
}

TEST(RegisterMask, CountsOffTheLanesThatItEnables) {
    for (uint32_t count = 0; count < 600; ++count) {
        std::array<uint32_t, 3> left{count, count, count};
        EXPECT_EQ(Ones(asc_update_mask_b8(left[0])), Steps(std::min(count, 256U), 1));
        EXPECT_EQ(Ones(Reg::UpdateMask<half>(left[1])), Steps(std::min(count, 128U), 2));
        EXPECT_EQ(Ones(asc_update_mask_b32(left[2])), Steps(std::min(count, 64U), 4));
        EXPECT_THAT(left, testing::ElementsAre(count - std::min(count, 256U), count - std::min(count, 128U),
                                               count - std::min(count, 64U)));
    }
}

TEST(RegisterMask, CombinesAndMovesBits) {
    const MaskReg all = asc_create_mask_b8(PAT_ALL);
    const MaskReg eight = asc_create_mask_b8(PAT_VL8);
    const MaskReg even = asc_create_mask_b16(PAT_ALL);
    MaskReg result;
    MaskReg second;
    Reg::Not(result, even, eight);
    EXPECT_EQ(Ones(result), Steps(4, 2, 1));
    Reg::Xor(result, all, eight, asc_create_mask_b8(PAT_VL16));
    EXPECT_EQ(Ones(result), Steps(8, 1, 8));
    asc_select(result, even, MaskReg{}, eight);
    EXPECT_EQ(Ones(result), Steps(4, 2));
    asc_copy(result, all, even);
    EXPECT_EQ(Ones(result), Steps(128, 2));
    Reg::Pack<HighLowPart::HIGHEST>(result, eight);
    EXPECT_EQ(Ones(result), Steps(4, 1, 128));
    Reg::UnPack<HighLowPart::HIGHEST>(result, result);
    EXPECT_EQ(Ones(result), Steps(4, 2));
    Reg::Interleave<half>(result, second, MaskReg{}, even);
    EXPECT_EQ(Ones(second), Steps(64, 4, 2));
    Reg::DeInterleave<half>(result, second, result, second);
    EXPECT_EQ(Ones(result), Steps(0, 1));
    EXPECT_EQ(Ones(second), Steps(128, 2));
}

TEST(RegisterMask, TakesItsBitsFromPartOfARegister) {
    EXPECT_TRUE(Follows(On<uint16_t>(CALL(MaskReg r; asc_copy(r, a, 3); Reg::Duplicate(d, 1, r))),
                        [](const Inputs& in, size_t i) { return in.a[24 + i / 16] >> i % 16 & 1; }));
    MaskReg mask;
    EXPECT_THAT(Launch([&] { asc_copy(mask, vector_uint16_t{}, 16); }), Traps("a register holds 16 masks"));
}

TEST(RegisterMask, ComesFromTheMemoryApisMask) {
    MaskReg narrow;
    MaskReg wide;
    ASSERT_THAT(Launch([&] {
                    AscendC::SetVectorMask<half>(1, 2);
                    narrow = Reg::MoveMask<half>();
                    wide = asc_get_mask_spr_b32();
                }),
                Succeeds());
    EXPECT_THAT(Ones(narrow), testing::ElementsAre(2, 3, 128, 129));
    EXPECT_EQ(Ones(wide), Steps(4, 1, 4));
}

TEST(RegisterMask, HasCNamesAndOlderOnes) {
    const MaskReg eight = asc_create_mask_b8(PAT_VL8);
    MaskReg result;
    MaskReg second;
    asc_not(result, asc_create_mask_b16(PAT_ALL), eight);
    EXPECT_EQ(Ones(result), Steps(4, 2, 1));
    asc_unpack_lower(second, result);
    EXPECT_EQ(Ones(second), Steps(4, 4, 2));
    asc_deintlv_b8(result, second, second, MaskReg{});
    EXPECT_EQ(Ones(result), Steps(4, 2, 1));
    Reg::MaskXor(result, result, eight, eight);
    Reg::MaskPack(result, result);
    EXPECT_EQ(Ones(result), Steps(4, 1));
}

TEST(RegisterMask, IsCountedUpByUnsqueeze) {
    const auto before = [](const Inputs& in, size_t i) {
        return std::count(in.active.begin(), in.active.begin() + static_cast<ptrdiff_t>(i), true);
    };
    EXPECT_TRUE(Follows(On<uint8_t>(CALL(Reg::Unsqueeze(d, m))), before));
    EXPECT_TRUE(Follows(On<int32_t>(CALL(asc_unsqueeze(d, m))), before));
}

Bits TreeSum(Type type, const Inputs& in, size_t first, size_t count) {
    if (count == 1) {
        return in.active[first] ? in.a[first] : 0;
    }
    return Encode(type, RealOf(type, TreeSum(type, in, first, count / 2)) +
                            RealOf(type, TreeSum(type, in, first + count / 2, count / 2)));
}

auto TreeSums(Type type, size_t group) {
    return
        [=](const Inputs& in, size_t i) { return i * group < in.a.size() ? TreeSum(type, in, i * group, group) : 0; };
}

TEST(RegisterReduce, AddsFloatsInATree) {
    EXPECT_TRUE(Follows(On<float>(CALL(Reg::Reduce(d, a, m))), TreeSums(Type::F32, 64)));
    EXPECT_TRUE(Follows(On<half>(CALL(Reg::ReduceDataBlock(d, a, m))), TreeSums(Type::F16, 16)));
    EXPECT_TRUE(Follows(On<float>(CALL(asc_reduce_sum_datablock(d, a, m))), TreeSums(Type::F32, 8)));
    EXPECT_TRUE(Follows(On<half>(CALL(asc_pair_reduce_sum(d, a, m))), TreeSums(Type::F16, 2)));
    EXPECT_TRUE(Follows(On<float>(CALL(Reg::PairReduceElem(d, a, m))), TreeSums(Type::F32, 2)));
}

TEST(RegisterReduce, WidensSumsOf16BitIntegers) {
    EXPECT_TRUE(Follows(On<int32_t, int16_t>(CALL(asc_reduce_sum(d, a, m))), [](const Inputs& in, size_t i) {
        int64_t sum = 0;
        for (size_t lane = 0; i == 0 && lane < 128; ++lane) {
            sum += in.active[lane] ? IntegerOf(Type::S16, in.a[lane]) : 0;
        }
        return sum;
    }));
}

TEST(RegisterReduce, FindsTheFirstExtremeAndItsIndex) {
    const auto least = [](const Inputs& in, size_t first, size_t count) {
        std::pair<int64_t, size_t> best{INT16_MAX, 0};
        for (size_t lane = first; lane < first + count; ++lane) {
            best = std::min(best, {in.active[lane] ? IntegerOf(Type::S16, in.a[lane]) : INT16_MAX, lane});
        }
        return best;
    };
    EXPECT_TRUE(Follows(On<int16_t>(CALL(Reg::Reduce<ReduceType::MIN>(d, a, m))), [&](const Inputs& in, size_t i) {
        const auto [value, index] = least(in, 0, 128);
        return std::array<Bits, 3>{static_cast<Bits>(value), index, 0}[std::min<size_t>(i, 2)];
    }));
    EXPECT_TRUE(Follows(On<int16_t>(CALL(asc_reduce_min_datablock(d, a, m))),
                        [&](const Inputs& in, size_t i) { return i < 8 ? least(in, 16 * i, 16).first : 0; }));

    vector_float lanes;
    vector_float result;
    asc_duplicate_scalar(lanes, -0.0F);
    lanes.lanes[5] = 0;
    lanes.lanes[9] = lanes.lanes[11] = NAN;
    asc_reduce_max(result, lanes, asc_create_mask_b32(PAT_VL8));
    EXPECT_EQ(BitCast<uint32_t>(result.lanes[1]), 5);
    asc_reduce_max(result, lanes, asc_create_mask_b32(PAT_ALL));
    EXPECT_EQ(BitCast<uint32_t>(result.lanes[1]), 9);
}

TEST(RegisterRearrange, SqueezesAndPermutes) {
    EXPECT_TRUE(Follows(On<half>(CALL(asc_squeeze(d, a, m))), [](const Inputs& in, size_t i) -> Bits {
        for (size_t lane = 0; lane < 128; ++lane) {
            if (in.active[lane] && i-- == 0) {
                return in.a[lane];
            }
        }
        return 0;
    }));
    const auto permuted = [](const Inputs& in, size_t i) { return in.a[in.b[i] % in.a.size()]; };
    EXPECT_TRUE(Follows(On<uint16_t>(CALL(d = a; Reg::Gather(d, d, b))), permuted));
    EXPECT_TRUE(Follows(On<uint32_t>(CALL(asc_gather(d, a, b))), permuted));
}

TEST(RegisterRearrange, InterleavesAndPacks) {
    EXPECT_TRUE(Follows(On<float>(CALL(auto low = a; asc_intlv(low, d, low, b))),
                        [](const Inputs& in, size_t i) { return (i % 2 == 0 ? in.a : in.b)[32 + i / 2]; }));
    EXPECT_TRUE(Follows(On<half>(CALL(auto even = a; Reg::DeInterleave(even, d, a, b))),
                        [](const Inputs& in, size_t i) { return (i < 64 ? in.a : in.b)[i % 64 * 2 + 1]; }));
    EXPECT_TRUE(Follows(On<uint16_t, int32_t>(CALL(Reg::Pack<uint16_t, int32_t, HighLowPart::HIGHEST>(d, a))),
                        [](const Inputs& in, size_t i) { return i < 64 ? 0 : in.a[i - 64]; }));
    EXPECT_TRUE(Follows(On<uint8_t, uint16_t>(CALL(asc_pack_to_low(d, a))),
                        [](const Inputs& in, size_t i) { return i < 128 ? in.a[i] : 0; }));
    EXPECT_TRUE(Follows(On<int16_t, int8_t>(CALL(Reg::UnPack<int16_t, int8_t, HighLowPart::HIGHEST>(d, a))),
                        [](const Inputs& in, size_t i) { return IntegerOf(Type::S8, in.a[128 + i]); }));
}

TEST(RegisterHistogram, AddsToItsCounts) {
    const auto counted = [](Bits lowest, Bits highest, const Inputs& in) {
        Bits count = 0;
        for (size_t lane = 0; lane < 256; ++lane) {
            count += in.active[lane] && in.a[lane] >= lowest && in.a[lane] <= highest ? 1 : 0;
        }
        return count;
    };
    EXPECT_TRUE(Follows(On<uint16_t, uint8_t>(CALL(asc_frequency_histogram_bin0(d, a, m))),
                        [&](const Inputs& in, size_t i) { return in.old[i] + counted(i, i, in); }));
    EXPECT_TRUE(Follows(On<uint16_t, uint8_t>(CALL(asc_cumulative_histogram_bin1(d, a, m))),
                        [&](const Inputs& in, size_t i) { return in.old[i] + counted(0, 128 + i, in); }));
}

}  // namespace
}  // namespace foothill::test
