// dav-2201's reciprocals, compound calls and sorts, its scalar helpers, and the table of types.
#include <fstream>
#include <random>
#include <sstream>

#include "kernel/in_core.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr double INF = std::numeric_limits<double>::infinity();

KERNEL_TEST(Reciprocals, KeepSubnormalsAndTheSignOfZero) {
    const auto dst = Tensor<float>();
    Reciprocal(dst, Tensor<float>({4, -0.0F, 0x1p127F, 3}), 4);
    Expect(dst, {0.25, -INF, 0x1p-127, 0x1.555556p-2, 0});
    Rsqrt(dst, Tensor<float>({16, 0, 0x1p-128F}), 3, 1, {});
    Expect(dst, {0.25, INF, 0x1p64, 0x1.555556p-2});
    const auto halves = Tensor<half>();
    Rsqrt(halves, Tensor<half>({2, 9}), 2);
    Expect(halves, {0x1.6ap-1, 0x1.554p-2, 0});
}

KERNEL_TEST(MulAddRelu, MultipliesByTheDestination) {
    const auto dst = Tensor<float>({2, 2, 5});
    MulAddRelu(dst, Tensor<float>({3, -3}), Tensor<float>({1, 1}), 2);
    Expect(dst, {7, 0, 5});
}

KERNEL_TEST(Scalars, MayComeFromATensorsElement) {
    const auto dst = Tensor<float>();
    const auto src = Tensor<float>({1, 5});
    Muls(dst, src, src(1), 2);
    Expect(dst, {5, 25});
    Duplicate(dst, src(0), 2);
    Expect(dst, {1, 1, 0});
}

KERNEL_TEST(Compound, RoundsToEvenAndSaturates) {
    const auto bytes = Tensor<int8_t>();
    AddReluCast(bytes, Tensor<int16_t>({32767, -32768, 5, 100}), Tensor<int16_t>({32767, -32768, -9, 20}), 4);
    Expect(bytes, {127, 0, 0, 120, 0});
    SubReluCast(bytes, Tensor<half>({3, 4, 1, 500}), Tensor<half>({0.5, 0.5, 2, 1}), 4);
    Expect(bytes, {2, 4, 0, 127});
    const auto unsignedBytes = Tensor<uint8_t>();
    MulCast(unsignedBytes, Tensor<half>({20, -1, 2.5}), Tensor<half>({20, 3, 3}), 3);
    Expect(unsignedBytes, {255, 0, 8});
    const auto halves = Tensor<half>();
    AddReluCast(halves, Tensor<float>({2048, 2050, -3}), Tensor<float>({1, 1, 1}), 3);
    Expect(halves, {2048, 2052, 0});
    SetDeqScale(half{0.25});
    AddDeqRelu(halves, Tensor<int32_t>({100000, -7}), Tensor<int32_t>({96, 3}), 2);
    Expect(halves, {25024, 0});
    CastDequant(halves, Tensor<int32_t>({-6, 1 << 20}), 2);
    Expect(halves, {-1.5, INF});
}

KERNEL_TEST(Compound, FollowsCountsPastOnePieceAndStrides) {
    const auto dst = Tensor<half>();
    AddReluCast(dst, Ramp<float>(), Ramp<float>(-100), 300);
    Expect(dst, {0, 100, 300}, 0, 100);
    Expect(dst, {498, 0}, 299);
    const auto spread = Tensor<half>();
    SubReluCast(spread, Ramp<float>(0, 2), Ramp<float>(), 17, 2, {2, 1, 1, 8, 8, 8});
    Expect(spread, {0, 0, 16, 0, 0, 0, 0, 0, 64, 0, 80}, 0, 16);
}

KERNEL_TEST(CastDequant, FillsOneHalfOfEachBlock) {
    const auto dst = Tensor<int8_t>();
    // The scale's last bit is below the ten that count, or 1001 would round up.
    SetDeqScale(0x1.0002p-1F, -256, true);
    CastDequant<int8_t, int16_t, false, false>(dst, Tensor<int16_t>({513, 0, 1000, 500}), 4);
    Expect(dst, {0, -128, 127, -6, 0});

    VdeqInfo info;
    for (int16_t lane = 0; lane < 16; ++lane) {
        info.vdeqScale[lane] = lane;
        info.vdeqOffset[lane] = 1;
    }
    SetDeqScale(Tensor<uint64_t>(), info);
    const auto high = Tensor<uint8_t>();
    CastDequant(high, Ramp<int16_t>(), 32);
    Expect(high, {0, 1, 2, 5}, 15);
    Expect(high, {226, 0}, 31);
    Expect(high, {1, 18, 37}, 48);
    Expect(high, {255, 0}, 63);
}

KERNEL_TEST(BilinearInterpolation, WeighsRepeatsOrBlocks) {
    const auto dst = Tensor<half>();
    const auto offsets = Ramp<uint32_t>(0, 32);
    BilinearInterpolation(dst, Ramp<half>(1), offsets, Ramp<half>(2), 128, 2, false, 1, 128, 2, Tensor<uint8_t>());
    Expect(dst, {1 * 2 + 129 * 3, 2 * 2 + 130 * 3});
    Expect(dst, {258 * 4 + 386 * 5}, 129);
    BilinearInterpolation(dst, Ramp<half>(1), offsets, Ramp<half>(2), 17, 2, true, 1, 128, 1, Tensor<uint8_t>());
    Expect(dst, {1 * 2 + 129 * 10, 17 * 3 + 145 * 11}, 0, 16);
    Expect(dst, {18 * 2 + 146 * 3}, 17);
}

template <typename T>
void ExpectFourSortedRunsToMergeStably() {
    std::mt19937 random(7);
    std::vector<std::pair<float, uint32_t>> expected;
    const auto scores = Tensor<T>();
    for (uint32_t index = 0; index < 256; ++index) {
        expected.emplace_back(static_cast<float>(random() % 41) - 20, index);
        scores.SetValue(index, expected.back().first);
    }
    const auto runs = Tensor<T>();
    const auto merged = Tensor<T>();
    Sort32(runs, scores, Ramp<uint32_t>(), 8);
    constexpr uint32_t RECORD = 8 / sizeof(T);
    const uint16_t lengths[] = {32, 32, 32, 32};
    MrgSort(merged, {runs, runs[32 * RECORD], runs[64 * RECORD], runs[96 * RECORD]}, {lengths, false, 15, 2});
    const auto before = [](const auto& a, const auto& b) { return a.first > b.first; };
    std::stable_sort(expected.begin(), expected.begin() + 128, before);
    std::stable_sort(expected.begin() + 128, expected.end(), before);
    for (uint32_t place = 0; place < 256; ++place) {
        Expect(merged, {expected[place].first}, place * RECORD);
        Expect(merged.template ReinterpretCast<uint32_t>(), {1.0 * expected[place].second}, 2 * place + 1);
    }
}

KERNEL_TEST(Sorts, AgreeWithAStableSort) {
    ExpectFourSortedRunsToMergeStably<float>();
    ExpectFourSortedRunsToMergeStably<half>();
}

KERNEL_TEST(MrgSort, MayStopWhenAListEnds) {
    const auto dst = Tensor<float>();
    const auto lists = Tensor<float>({9, 0, 4, 0, 1, 0, /**/ 8, 0, 3, 0, /**/ 7, 0, 6, 0, 2, 0});
    const uint16_t lengths[] = {3, 2, 3, 99};
    MrgSort(dst, {lists, lists[6], lists[10], {}}, {lengths, true, 7, 1});
    Expect(dst, {9, 8, 7, 6, 4, 3, 0}, 0, 2);
    const auto taken = Tensor<uint16_t>();
    auto* counts = reinterpret_cast<uint16_t*>(taken.Address());
    GetMrgSortResult(counts[0], counts[1], counts[2], counts[3]);
    Expect(taken, {2, 2, 2, 0});
}

TEST(Sorts, RefuseWhatTheChipDoes) {
    const auto merge = [](uint16_t length, uint16_t valid, uint32_t offset) {
        const uint16_t lengths[] = {length, 1, 0, 0};
        MrgSort(Ub<float>(), {Ub<float>(offset), Ub<float>(), {}, {}}, {lengths, false, valid, 1});
    };
    ExpectTrap("validBit of 3, 7 or 15, not 5", [&] { merge(1, 5, 0); });
    ExpectTrap("at most 4095", [&] { merge(4096, 3, 0); });
    ExpectTrap("MrgSort src1 is out of range", [&] { merge(2, 3, UB_BYTES - 8); });
    ExpectTrap("0 to 255 repeats, not 256", [] { Sort32(Ub<float>(), Ub<float>(), Ub<uint32_t>(), 256); });
    ExpectTrap("Sort32 dst is out of range", [] { Sort32(Ub<float>(UB_BYTES - 224), Ub<float>(), Ub<uint32_t>(), 1); });
    ExpectTrap("vdeq, which SetDeqScale sets", [] { CastDequant(Ub<int8_t>(), Ub<int16_t>(), 16); });
}

TEST(Scalars, CountBitsAndRound) {
    const std::vector<int64_t> found = {GetBitCount<1>(0xF0F),
                                        GetBitCount<0>(0xF0F),
                                        GetSFFValue<1>(0x100),
                                        GetSFFValue<0>(7),
                                        GetSFFValue<1>(0),
                                        CountLeadingZero(0),
                                        CountLeadingZero(1U << 20),
                                        CountBitsCntSameAsSignBit(0x0100000000000020),
                                        CountBitsCntSameAsSignBit(-1),
                                        Cast<float, int32_t, RoundMode::CAST_RINT>(2.5F),
                                        Cast<float, int32_t, RoundMode::CAST_ROUND>(-2.5F),
                                        Cast<float, int32_t, RoundMode::CAST_FLOOR>(-0.5F),
                                        Cast<float, int32_t, RoundMode::CAST_CEIL>(1e20F),
                                        CeilDivision(7, 2),
                                        CeilDivision(7, 0),
                                        Std::sqrt(17),
                                        Std::abs(-3),
                                        Std::min(2, 3),
                                        Std::max(2, 3)};
    EXPECT_EQ(found, (std::vector<int64_t>{8, 56, 8, 3, -1, 64, 43, 6, -1, 2, -3, -1, INT32_MAX, 4, 0, 4, 3, 2, 3}));

    Numbers odd;
    for (const float value : {2048.0F, 2048.5F, 2051.5F, -2051.0F, 1e9F, 1e-20F}) {
        odd.push_back(Cast<float, half, RoundMode::CAST_ODD>(value));
    }
    EXPECT_EQ(odd, (Numbers{2048, 2050, 2050, -2050, 65504, 0x1p-24}));
}

static_assert(GetScalarBitcodeValue(1.0F) == 0x3F800000 && GetScalarBitcodeValue<uint16_t, half>(0xC000) == -2);
static_assert(NumericLimits<half>::Max() == 65504 && NumericLimits<half>::Min() == 0x1p-14 &&
              NumericLimits<half>::DeNormMin() == 0x1p-24);
static_assert(NumericLimits<float>::Lowest() == std::numeric_limits<float>::lowest() &&
              NumericLimits<float>::Infinity() == INF);
static_assert(NumericLimits<int8_t>::Max() == 127 && NumericLimits<int16_t>::Min() == -32768 &&
              NumericLimits<uint32_t>::Max() == UINT32_MAX);
static_assert(MakeLayout(MakeShape(4, 2), MakeStride(2, 1))(MakeCoord(3, 1)) == 7);
static_assert(Crd2Idx(MakeCoord(5, 2), MakeShape(MakeShape(4, 2), 3), MakeStride(MakeStride(1, 100), 10)) == 121);

std::string Abbreviated(const std::string& list, const char* mark) {
    static const std::map<std::string, std::string> NAMES = {{"half", "h"},
                                                             {"float", "f"},
                                                             {"bfloat16_t", "bf"},
                                                             {"FOOTHILL_FLOAT8", "fp8"},
                                                             {"FOOTHILL_FLOAT4", "fp4"},
                                                             {"complex32", "c32"},
                                                             {"complex64", "c64"}};
    std::istringstream names(list.substr(1, list.size() - 2));
    std::string text;
    for (std::string name; std::getline(names >> std::ws, name, ',');) {
        if (const size_t at = name.find("int"); at != std::string::npos) {
            name = (at == 0 ? "s" : "u") + std::to_string(std::stoi(name.substr(at + 3)));
        }
        text += " " + (NAMES.contains(name) ? NAMES.at(name) : name) + mark;
    }
    return text;
}

TEST(TheManual, HasTheTableOfTypesThatTheCodeUses) {
    std::vector<std::pair<std::string, std::string>> rows;
    const auto add = [&](const char* name, const char* both, const char* added, const char* counted) {
        const std::string types =
            " |" + Abbreviated(both, "") + " |" + Abbreviated(added, "") + Abbreviated(counted, "*") + " |\n";
        const auto same = std::ranges::find(rows, types, &std::pair<std::string, std::string>::second);
        (same == rows.end() ? rows.emplace_back("|", types).first : same->first += ",") +=
            std::string(" `") + name + "`";
    };
#define FOOTHILL_ROW(Name, BOTH, ADDED, COUNTED) add(#Name, #BOTH, #ADDED, #COUNTED);
    FOOTHILL_CALL_TYPES(FOOTHILL_ROW)
    std::string table = "|---|---|---|\n";
    for (const auto& [names, types] : rows) {
        table += names + types;
    }
    std::ostringstream page;
    page << std::ifstream(KERNEL_API_PAGE).rdbuf();
    EXPECT_NE(page.str().find(table + "\n"), std::string::npos) << "The table should be:\n" << table;
}

}  // namespace
}  // namespace foothill::test
