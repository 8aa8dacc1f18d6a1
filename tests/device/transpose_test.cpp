#include "device/harness/cross_lane.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using enum TransposeType;

template <typename Visit>
void ForTransposedTypes(Visit visit) {
    ForTypes<int8_t, uint8_t, int16_t, uint16_t, half, int32_t, uint32_t, float>(visit);
}

using Offsets = std::array<uint32_t, 16>;
enum class Lists : uint8_t { OF_TENSORS, OF_ADDRESSES, IN_UB };

struct Rows {
    Offsets dst;
    Offsets src;
    TransDataTo5HDParams params;
    Lists lists;
};

template <typename T>
void IssueRows(const Rows& rows) {
    LocalTensor<T> dst[16];
    LocalTensor<T> src[16];
    uint64_t addresses[32];
    for (size_t block = 0; block < 16; ++block) {
        dst[block] = Ub<T>(rows.dst[block]);
        src[block] = Ub<T>(rows.src[block]);
        addresses[block] = dst[block].GetPhyAddr();
        addresses[16 + block] = src[block].GetPhyAddr();
    }
    if (rows.lists == Lists::OF_TENSORS) {
        TransDataTo5HD(dst, src, rows.params);
    } else if (rows.lists == Lists::OF_ADDRESSES) {
        TransDataTo5HD<T>(addresses, addresses + 16, rows.params);
    } else {
        const auto lists = Ub<uint64_t>(ZONE_BYTES);
        std::memcpy(lists.Address(), addresses, sizeof(addresses));
        TransDataTo5HD<T>(lists, lists[16], rows.params);
        std::memcpy(lists.Address(), &Noise()[ZONE_BYTES], sizeof(addresses));
    }
}

/// Distinct blocks in any order.
Offsets RandomBlocks(uint32_t zone, Random& random) {
    const uint32_t first = RandomOffset(zone, random);
    const uint32_t step = 32 * random.Between(1, 9);
    Offsets offsets{};
    for (uint32_t block = 0; block < 16; ++block) {
        offsets[block] = first + block * step;
        std::swap(offsets[block], offsets[random.Between(0, block)]);
    }
    return offsets;
}

/// The 16 elements of a column fill half a block, a block or two blocks.
Image Transposed(uint32_t bytes, const Rows& rows) {
    const TransDataTo5HDParams& params = rows.params;
    const uint32_t dstHalf = bytes == 1 && params.dstHighHalf ? 16 : 0;
    const uint32_t srcHalf = bytes == 1 && params.srcHighHalf ? 16 : 0;
    Image image = Noise();
    for (uint32_t repeat = 0; repeat < params.repeatTimes; ++repeat) {
        const uint32_t step = params.repeatTimes == 1 ? 32 : 32 * repeat;
        for (uint32_t row = 0; row < 16; ++row) {
            for (uint32_t column = 0; column < (bytes == 4 ? 8 : 16); ++column) {
                const uint32_t to =
                    bytes == 4 ? rows.dst[2 * column + row / 8] + row % 8 * 4 : rows.dst[column] + row * bytes;
                CopyBytes(image, to + step * params.dstRepStride + dstHalf, Noise(),
                          rows.src[row] + column * bytes + step * params.srcRepStride + srcHalf, bytes);
            }
        }
    }
    return image;
}

void ExpectRows(uint32_t bytes, void (*issue)(const Rows&), Random& random) {
    for (int trial = 0; trial < TRIALS / 2; ++trial) {
        const uint8_t repeats = trial == 0 ? 255 : trial % 5;
        const uint32_t maxStride = trial == 0 ? 3 : 150;
        const Rows rows{RandomBlocks(2, random),
                        RandomBlocks(0, random),
                        {random.OneIn(2), random.OneIn(2), repeats, static_cast<uint16_t>(random.Between(0, maxStride)),
                         static_cast<uint16_t>(random.Between(0, maxStride))},
                        static_cast<Lists>(trial % 3)};
        ASSERT_TRUE(SameBytes(RunOnUb(Noise(), [&] { issue(rows); }), Transposed(bytes, rows)))
            << bytes << " bytes, trial " << trial;
    }
}

/// `count` dense matrices.
Image TransposedMatrices(uint32_t bytes, uint32_t dst, uint32_t src, uint32_t count, uint32_t rows, uint32_t columns) {
    Image image = Noise();
    for (uint32_t element = 0; element < count * rows * columns; ++element) {
        const uint32_t matrix = element / (rows * columns);
        const uint32_t row = element / columns % rows;
        const uint32_t column = element % columns;
        CopyBytes(image, dst + ((matrix * columns + column) * rows + row) * bytes, Noise(), src + element * bytes,
                  bytes);
    }
    return image;
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Transposes);

TEST_P(Transposes, OfSixteenBlocksAgreeInEveryForm) {
    Random random;
    ForTransposedTypes([&]<typename T>(T) { ExpectRows(sizeof(T), IssueRows<T>, random); });
}

TEST_P(Transposes, OfSixteenBlocksWorkInPlaceWithTheDefaultParameters) {
    Random random;
    const Offsets blocks = RandomBlocks(0, random);
    const Rows spelledOut{blocks, blocks, {false, false, 1, 0, 0}, Lists::OF_TENSORS};
    ForTypes<int8_t, half, float>([&]<typename T>(T) {
        EXPECT_TRUE(SameBytes(RunOnUb(Noise(),
                                      [&] {
                                          IssueRows<T>({blocks, blocks, {}, Lists::OF_TENSORS});
                                      }),
                              Transposed(sizeof(T), spelledOut)));
    });
}

TEST_P(Transposes, OfASquareWorkApartAndInPlace) {
    for (const uint32_t dst : {64U, 1024U, UB_BYTES - 512}) {
        const Image expected = TransposedMatrices(2, dst, 64, 1, 16, 16);
        ForTypes<half, int16_t, uint16_t>([&]<typename T>(T) {
            EXPECT_TRUE(SameBytes(RunOnUb(Noise(), [&] { Transpose(Ub<T>(dst), Ub<T>(64)); }), expected));
        });
        TransposeParamsExt params;
        params.hSize = 16;
        params.wSize = 16;
        const auto kernel = [&] { Transpose(Ub<uint16_t>(dst), Ub<uint16_t>(64), LocalTensor<uint8_t>(), params); };
        EXPECT_TRUE(SameBytes(RunOnUb(Noise(), kernel), expected));
    }
}

TEST_P(Transposes, MoveChannelsLastAndFirst) {
    Random random;
    ForTransposedTypes([&]<typename T>(T) {
        for (int trial = 0; trial < 12; ++trial) {
            const bool toLast = trial % 2 == 0;
            const TransposeParamsExt params(random.Between(0, 3), random.Between(0, 19), random.Between(1, 4),
                                            32 / sizeof(T) * random.Between(1, 3),
                                            toLast ? TRANSPOSE_NCHW2NHWC : TRANSPOSE_NHWC2NCHW);
            const uint32_t dst = RandomOffset(2, random);
            const uint32_t src = RandomOffset(0, random);
            const uint32_t plane = params.hSize * params.wSize;
            const auto kernel = [&] { Transpose(Ub<T>(dst), Ub<T>(src), Ub<uint8_t>(ZONE_BYTES), params); };
            ASSERT_TRUE(SameBytes(RunOnUb(Noise(), kernel),
                                  TransposedMatrices(sizeof(T), dst, src, params.nSize, toLast ? params.cSize : plane,
                                                     toLast ? plane : params.cSize)));
        }
    });
}

TEST(Transpose, OfNoTypeDoesNothing) {
    const auto kernel = [] {
        Transpose(Ub<half>(), Ub<half>(512), Ub<uint8_t>(1024), {1, 16, 4, 4, TRANSPOSE_TYPE_NONE});
    };
    EXPECT_TRUE(SameBytes(RunOnUb(Noise(), kernel), Noise()));
}

}  // namespace
}  // namespace foothill::test
