// The calls that select, move, order and quantise elements, and the host's sizes.
#include "high_level/matrix.h"
#include "tiling/tiling_api.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::HasSubstr;

TEST(DropOut, TakesBitsOrBytesWithOrWithoutPadding) {
    const Numbers x = Counting(96);
    const Numbers expected = Matrix(3, 32, AT((r + c) % 3 == 0 ? 0 : 2 * x[r * 32 + c]));
    const auto byteOfBits = AT(SumOver(8, OF(bit, ((r + c * 8 + bit) % 3 != 0) << bit)));
    for (const uint32_t width : {4, 6, 32, 64}) {
        const Buffer mask = In(Type::U8, Matrix(3, width, AT(width < 32 ? byteOfBits(r, c) : (r + c) % 3 != 0)));
        EXPECT_ALL_NEAR(
            Result({In(F16, x), mask}, BODY(DropOut(t.Half(0), t.Half(0), t.Bytes(1), 0.5F, {3, 32, width}))), expected)
            << width;
    }
    const std::vector padded{Out(F32, 96), In(F32, x), In(Type::U8, Matrix(3, 32, byteOfBits))};
    EXPECT_ALL_NEAR(Result(padded, BODY(DropOut<float, false, 4>(t[0], t[1], t.Bytes(2), 0.5F, {3, 32, 32}))),
                    expected);
    EXPECT_THAT(Refusal(padded, BODY(DropOut(t[0], t[1], t.Bytes(2), 0.5F, {3, 32, 2}))),
                HasSubstr("a mask whose rows cover"));
}

TEST(Select, TakesTheFirstSourceWhereAByteIsZero) {
    const Numbers mask = Matrix(2, 32, AT((r + c) % 3 * 64));
    const auto got =
        Results({Out(F16, 32), Out(F16, 32), In(F16, Counting(32)), In(Type::U8, mask), In(Type::U32, mask), Scratch()},
                BODY(Select(t.Half(0), t.Half(2), half(-1), t.At<bool>(3), t.Bytes(5), {2, 16, 32});
                     Select(t.Half(1), half(-1), t.Half(2), t.At<uint32_t>(4), t.Bytes(5), {2, 16, 32})));
    EXPECT_ALL_NEAR(got[0], Matrix(2, 16, AT((r + c) % 3 == 0 ? r * 16.0 + c : -1)));
    EXPECT_ALL_NEAR(got[1], Matrix(2, 16, AT((r + c) % 3 != 0 ? r * 16.0 + c : -1)));
}

TEST(Broadcast, LetsGoOfItsSource) {
    const uint32_t shape[] = {3, 5};
    const uint32_t column[] = {3, 1};
    EXPECT_ALL_NEAR(Result({Out(F32, 15), In(F32, Counting(3))},
                           BODY(Broadcast<float, 2, 1>(t[0], t[1], shape, column); Duplicate(t[1], 0.0F, 3))),
                    Matrix(3, 5, AT(r)));
}

TEST(Pad, AddsColumnsThatUnPadTakesAway) {
    PadTiling pad;
    UnPadTiling unpad;
    PadTilingFunc(TensorShape({8, 13}), TensorShape({8, 13}), 0, 4, pad);
    UnPadTilingFunc(TensorShape({8, 16}), 0, 4, unpad);
    const std::vector buffers{Out(F32, 128), Out(F32, 112), In(F32, Counting(128))};
    const auto got = Results(buffers, BODY(Pad(t[0], t[2], {1, 2, -5}, pad); UnPad(t[1], t[0], {0, 2}, unpad)));
    EXPECT_ALL_NEAR(got[0], Matrix(8, 16, AT(c >= 1 && c < 14 ? r * 13.0 + c - 1 : -5)));
    EXPECT_ALL_NEAR(got[1], Unpadded(got[0], 16, 14));
    EXPECT_THAT(Refusal(buffers, BODY(Pad(t[0], t[2], {2, 2, 0}, pad))), HasSubstr("ends within a row's last block"));

    PadTilingFunc(TensorShape({8, 16}), TensorShape({8, 13}), 0, 4, pad);
    EXPECT_ALL_NEAR(Result(buffers, BODY(Pad(t[0], t[2], {0, 3, 9}, pad))), Matrix(8, 16, AT(c < 13 ? r * 16 + c : 9)));
}

/// numpy's reshape and transpose.
Numbers Permuted(const Numbers& x, const std::vector<size_t>& shape, const std::vector<size_t>& axes) {
    return Generated(x.size(), [&](size_t index) {
        size_t source = 0;
        for (size_t axis = axes.size(); axis-- > 0;) {
            source += index % shape[axes[axis]] *
                      std::accumulate(shape.begin() + axes[axis] + 1, shape.end(), size_t{1}, std::multiplies());
            index /= shape[axes[axis]];
        }
        return x[source];
    });
}

TEST(Transpose, MovesBetweenTheLayoutsOfAttention) {
    // Two batches of 16 heads, with 16 positions and a depth of two fractals.
    const Numbers x = Counting(2 * 16 * 16 * 32);
    const auto layout = [&](const std::vector<size_t>& axes) { return Permuted(x, {2, 16, 16, 2, 16}, axes); };
    const Numbers nz = layout({0, 1, 3, 2, 4});
    const Numbers merged = layout({0, 2, 1, 3, 4});
    ConfusionTransposeTiling tiling;
    const auto transposed = [&](TransposeType type, const Numbers& from) {
        return Result({Out(Type::S16, from.size()), In(Type::S16, from)},
                      BODY(Transpose(t.At<int16_t>(0), t.At<int16_t>(1), type, tiling)));
    };
    using enum TransposeType;
    GetTransposeTilingInfo(TensorShape({2, 16, 16, 32}), 0, 2, 1, tiling);
    EXPECT_ALL_NEAR(transposed(TRANSPOSE_NZ2ND_0213, nz), merged);
    EXPECT_ALL_NEAR(transposed(TRANSPOSE_NZ2NZ_0213, nz), layout({0, 2, 3, 1, 4}));
    EXPECT_ALL_NEAR(transposed(TRANSPOSE_NZ2ND_012_WITH_N, nz), x);
    EXPECT_ALL_NEAR(transposed(TRANSPOSE_NZ2ND_012_WITHOUT_N, nz), merged);

    // Heads of half a fractal.
    GetTransposeTilingInfo(TensorShape({1, 2, 16, 8}), 0, 2, 3, tiling);
    const Numbers split = transposed(TRANSPOSE_NZ2NZ_012_WITH_N, Generated(512, OF(i, i + 1)));
    EXPECT_ALL_NEAR(split, Matrix(32, 16, AT(c < 8 ? r % 16 * 16 + r / 16 * 8 + c + 1 : 0)));
    EXPECT_ALL_NEAR(Unpadded(transposed(TRANSPOSE_NZ2NZ_012_WITHOUT_N, split), 512, 256), Generated(256, OF(i, i + 1)));

    GetTransposeTilingInfo(TensorShape({16, 32}), 0, 2, 7, tiling);
    EXPECT_ALL_NEAR(transposed(TRANSPOSE_ND2ND_ONLY, Counting(512)), Permuted(Counting(512), {16, 32}, {1, 0}));
    EXPECT_THAT(Refusal({Scratch()}, BODY(Transpose(t[0], t[0], TRANSPOSE_ND2ND_021, tiling))),
                HasSubstr("no such TransposeType"));
}

/// The positions of a row's elements in a stable order.
Numbers Order(const double* row, size_t length, bool descending) {
    Numbers order = Counting(length);
    std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
        return std::isnan(row[a]) ? !std::isnan(row[b]) : (descending ? row[a] > row[b] : row[a] < row[b]);
    });
    return order;
}

TEST(TopK, IsStableAndPutsNanFirst) {
    Numbers x = Uniform(Type::S32, 3 * 96, -20, 20);
    x[100] = NAN;
    for (const bool isLargest : {true, false}) {
        const auto got = Results({Out(F16, 48), Out(Type::S32, 48), In(F16, x),
                                  In(Type::S32, Generated(96, OF(i, 2 * i))), In(Type::U8, {0, 0, 1})},
                                 BODY(TopK<half, true, true>(t.Half(0), t.At<int32_t>(1), t.Half(2), t.At<int32_t>(3),
                                                             t.At<bool>(4), 11, {}, {3, 96, 90}, isLargest)));
        const auto position = AT(Order(&x[r * 96], 90, isLargest)[c]);
        EXPECT_ALL_NEAR(Unpadded(got[0], 16, 11), Matrix(3, 11, AT(x[r * 96 + static_cast<size_t>(position(r, c))])));
        EXPECT_ALL_NEAR(Unpadded(got[1], 16, 11), Matrix(3, 11, AT(r == 2 ? 90 : 2 * position(r, c))));
    }
    const std::vector small{Out(Type::S32, 6), Out(F32, 6), In(F32, x)};
    const auto topK = [](const Tensors& t, int32_t k) {
        TopK<float, false, false, false, TopKMode::TOPK_NSMALL>(t[1], t.At<int32_t>(0), t[2], {}, {}, k, {},
                                                                {2, 32, 32});
    };
    EXPECT_ALL_NEAR(Result(small, BODY(topK(t, 3))), Matrix(2, 3, AT(Order(&x[r * 32], 32, true)[c])));
    EXPECT_THAT(Refusal(small, BODY(topK(t, 33))), HasSubstr("TopK takes a k from 1 to n"));
}

TEST(Sort, MergesAnyNumberOfRuns) {
    for (const int32_t repeats : {1, 2, 5, 16, 17, 70}) {
        const size_t count = 32 * repeats;
        const Numbers x = Uniform(Type::S32, count, -99, 99);
        const Buffer records = Out(F16, 4 * count);
        const auto got = Results({In(F16, x), In(Type::U32, Counting(count)), records, records}, [&](const Tensors& t) {
            LocalTensor<half> scores;
            Concat(scores, t.Half(0), t.Half(3), 2 * repeats);
            Sort<half, true>(t.Half(2), scores, t.At<uint32_t>(1), t.Half(3), repeats);
            Extract(t.Half(0), t.At<uint32_t>(1), t.Half(2), repeats);
        });
        EXPECT_ALL_NEAR(got[1], Order(x.data(), count, true));
        EXPECT_ALL_NEAR(got[0], Generated(count, OF(i, x[static_cast<size_t>(got[1][i])])));
    }
}

TEST(Sort, AMergeSaysWhereItStopped) {
    const uint16_t lengths[] = {4, 4, 0, 0};
    uint32_t taken[4] = {};
    Results({Out(F32, 16), In(F32, {9, 0, 8, 0, 6, 0, 5, 0, 7, 0, 3, 0, 2, 0, 1, 0})},
            BODY(MrgSort<float, true>(t[0], {t[1], t[1][GetSortOffset<float>(4)], {}, {}}, lengths, taken, 0b11, 1)));
    EXPECT_THAT(taken, testing::ElementsAre(4, 1, 0, 0));
}

constexpr TransDataConfig TO_GROUPS{DataFormat::NCDHW, DataFormat::NDC1HWC0};
constexpr TransDataConfig TO_FRACTALS{DataFormat::NCDHW, DataFormat::FRACTAL_Z_3D};
constexpr TransDataConfig FROM_FRACTALS{DataFormat::FRACTAL_Z_3D, DataFormat::NCDHW};

TEST(TransData, GroupsChannelsAndPadsWithZeros) {
    // N, C, D, H and W are 2, 20, 2, 3 and 5. With padding they are 16, 32, 2 and 15.
    const auto plain = MakeLayout(MakeShape(2, 20, 2, 3, 5), MakeStride());
    const TransDataParams<decltype(plain), decltype(plain)> params{plain, plain};
    const Numbers x = Matrix(80, 16, AT(c < 15 ? r * 16 + c + 1 : 0));
    const Numbers padded = Matrix(16 * 64, 15, AT(r / 64 < 2 && r % 64 < 40 ? x[(r / 64 * 40 + r % 64) * 16 + c] : 0));
    const auto got = Results(
        {Out(F16, 1920), Out(F16, 15360), Out(F16, 1280), In(F16, x)},
        BODY(TransData<TO_GROUPS>(t.Half(0), t.Half(3), params); TransData<TO_FRACTALS>(t.Half(1), t.Half(3), params);
             TransData<FROM_FRACTALS>(t.Half(2), t.Half(1), params)));
    EXPECT_ALL_NEAR(got[0], Unpadded(Permuted(padded, {16, 2, 16, 2, 15}, {0, 3, 1, 4, 2}), 15360, 1920));
    EXPECT_ALL_NEAR(got[1], Permuted(padded, {16, 2, 16, 2, 15}, {3, 1, 4, 0, 2}));
    EXPECT_ALL_NEAR(got[2], x);
}

TEST(AscendQuant, RoundsToEvenAndSaturates) {
    const Numbers x = Generated(64, OF(i, i * 5.0 - 150));
    const std::vector buffers{Out(Type::S8, 64), In(F32, x), In(F32, Generated(32, OF(i, i / 16.0))),
                              In(F32, Counting(32))};
    const auto quantized = [](double y) { return std::clamp(std::nearbyint(Rounded(F16, y)), -128.0, 127.0); };
    EXPECT_ALL_NEAR(Result(buffers, BODY(AscendQuant(t.At<int8_t>(0), t[1], 1.5F, 1.0F))),
                    Generated(64, OF(i, quantized(x[i] * 1.5 + 1))));
    EXPECT_ALL_NEAR(Result(buffers, BODY(AscendQuant(t.At<int8_t>(0), t[1], t[2], t[3], 32, 32, 64))),
                    Matrix(2, 32, AT(quantized(Rounded(F16, x[r * 32 + c] * c / 16) + c))));
}

TEST(AscendDequant, PadsRowsAndTakesTheLowHalfOfAWideScale) {
    const Buffer x = In(Type::S32, Counting(32));
    const Buffer wide = In(Type::U64, Generated(8, OF(i, BitCast<uint32_t>(i * 0.5F) + 0x1p40)));
    EXPECT_ALL_NEAR(Unpadded(Result({Out(F16, 64), x, wide},
                                    BODY(AscendDequant(t.Half(0), t.At<int32_t>(1), t.At<uint64_t>(2), {4, 8, 5}))),
                             16, 5),
                    Matrix(4, 5, AT((r * 8 + c) * c * 0.5)));
    EXPECT_ALL_NEAR(Result({Out(F32, 32), x, In(F32, Counting(8))}, BODY(AscendDequant(t[0], t.At<int32_t>(1), t[2]))),
                    Matrix(4, 8, AT((r * 8 + c) * c)));
}

TEST(AscendAntiQuant, HasGroupsAlongK) {
    const Numbers x = Uniform(Type::S8, 128, -128, 127);
    const Numbers f = Uniform(Type::S8, 64, -8, 8, 2);
    const std::vector buffers{Out(F16, 128), In(Type::S8, x), In(F16, f)};
    EXPECT_ALL_NEAR(Result(buffers, BODY(AscendAntiQuant<int8_t, half, false>(t.Half(0), t.At<int8_t>(1), t.Half(2),
                                                                              t.Half(2), 4))),
                    Matrix(4, 32, AT((x[r * 32 + c] + f[r / 2 * 32 + c]) * f[r / 2 * 32 + c])));
    EXPECT_ALL_NEAR(Result(buffers, BODY(AscendAntiQuant<int8_t, half, true>(t.Half(0), t.At<int8_t>(1), t.Half(2),
                                                                             t.Half(2), 64, {2, 2, 2, 2}))),
                    Generated(128, OF(i, (x[i] + f[i / 32]) * f[i / 32])));
    EXPECT_ALL_NEAR(
        Result(buffers, BODY(AscendAntiQuant<int8_t, half, false>(t.Half(0), t.At<int8_t>(1), half(3), half(2), 4))),
        Generated(128, OF(i, (x[i] + 3) * 2)));
}

TEST(ScratchSizes, GrowWithTheShapeBetweenTwoLimits) {
    const auto range = [](int64_t elements) {
        std::pair<uint32_t, uint32_t> sizes;
        GetSinMaxMinTmpSize(TensorShape({elements}), 4, false, sizes.first, sizes.second);
        return sizes;
    };
    EXPECT_THAT(range(1), testing::Pair(2048, 2048));
    EXPECT_THAT(range(1000), testing::Pair(8192, 2048));
    EXPECT_THAT(range(int64_t{1} << 40), testing::Pair(32768, 2048));
    uint32_t factor = 0;
    uint32_t extra = 0;
    GetTanhTmpBufferFactorSize(2, factor, extra);
    EXPECT_THAT(std::pair(factor, extra), testing::Pair(4, 2048));
}

}  // namespace
}  // namespace foothill::test
