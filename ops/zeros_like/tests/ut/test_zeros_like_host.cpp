#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "op_kernel/zeros_like_tiling_data.h"
#include "support/tiling_run.h"

namespace foothill::test {
namespace {

FoothillChip Chip() { return *foothillFindChip("Ascend910B3"); }

TilingResult Tile(const TensorSpec& tensor, const FoothillChip& chip = Chip()) {
    return RunTiling({"ZerosLike", {tensor}, {tensor}}, chip);
}

TEST(ZerosLikeInference, CopiesShapeAndType) {
    const auto outputs = RunInference({"ZerosLike", {{ge::DT_BF16, {3, 0, 5}}}, {{ge::DT_UNDEFINED, {}}}});
    ASSERT_EQ(outputs.size(), 1);
    EXPECT_EQ(outputs[0].type, ge::DT_BF16);
    EXPECT_EQ(outputs[0].shape, gert::Shape({3, 0, 5}));
}

TEST(ZerosLikeTiling, HasOneKeyForEachWidth) {
    EXPECT_EQ(Tile({ge::DT_BOOL, {5}}).key, 0);
    EXPECT_EQ(Tile({ge::DT_BF16, {5}}).key, 1);
    EXPECT_EQ(Tile({ge::DT_INT32, {5}}).key, 2);
    EXPECT_EQ(Tile({ge::DT_COMPLEX64, {5}}).key, 3);
    EXPECT_EQ(Tile({ge::DT_COMPLEX128, {5}}).key, 4);
}

TEST(ZerosLikeTiling, UsesThePlatformsCoresOnlyWhenTheyPay) {
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1000}}).blocks, 1);
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1 << 16}}).blocks, 4);
    // As many bytes take far longer in short rows.
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1 << 13, 8}, {16, 1}}).blocks, 16);
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1 << 24}}).blocks, 40);
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1 << 24}}, *foothillFindChip("Ascend910B1")).blocks, 48);
}

TEST(ZerosLikeTiling, KeepsTheBufferWithinATinyUb) {
    FoothillChip chip = Chip();
    for (const uint32_t ubBytes : {32U, 100U, 8191U, 8192U, 8232U, 9000U}) {
        chip.reportedUbBytes = ubBytes;
        const TilingResult result = Tile({ge::DT_COMPLEX128, {100001}}, chip);
        ASSERT_TRUE(result.succeeded) << result.message;
        const auto tiling = result.As<ZerosLikeTilingData>();
        EXPECT_THAT(tiling.bufferBytes, testing::AllOf(testing::Ge(32), testing::Le(ubBytes)));
        EXPECT_LE(tiling.pieceLength * 16, tiling.bufferBytes);
        EXPECT_GE(tiling.copyCount * tiling.pieceLength, 100001);
    }
}

TEST(ZerosLikeTiling, RefusesAUbOfLessThanABlock) {
    FoothillChip chip = Chip();
    chip.reportedUbBytes = 31;
    const TilingResult result = Tile({ge::DT_FLOAT, {8}}, chip);
    EXPECT_FALSE(result.succeeded);
    EXPECT_THAT(result.message, testing::HasSubstr("32 bytes of UB, but has 40 with 31"));
}

TEST(ZerosLikeTiling, CountsPastFourGibibytes) {
    constexpr int64_t ELEMENTS = (int64_t{1} << 34) + 1;
    const auto tiling = Tile({ge::DT_INT8, {ELEMENTS}}).As<ZerosLikeTilingData>();
    EXPECT_EQ(tiling.rowLength, ELEMENTS);
    EXPECT_EQ(tiling.copyCount, (1 << 21) + 1);
}

TEST(ZerosLikeTiling, CopiesRowsSinglyWhenTheirGapExceeds32Bits) {
    EXPECT_EQ(Tile({ge::DT_FLOAT, {3, 8}, {1 << 29, 1}}).As<ZerosLikeTilingData>().rowsPerGroup, 3);
    EXPECT_EQ(Tile({ge::DT_FLOAT, {3, 8}, {int64_t{1} << 31, 1}}).As<ZerosLikeTilingData>().rowsPerGroup, 1);
}

TEST(ZerosLikeTiling, SeesAPermutedDenseViewAsOneRow) {
    const auto tiling = Tile({ge::DT_FLOAT, {7, 5, 6}, {1, 42, 7}}).As<ZerosLikeTilingData>();
    EXPECT_EQ(tiling.rowLength, 210);
    EXPECT_EQ(tiling.copyCount, 1);
}

TEST(ZerosLikeTiling, KeepsRowsThatOverlapOnOneCore) {
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1000, 1000}, {2, 3}}).blocks, 1);
    EXPECT_EQ(Tile({ge::DT_FLOAT, {1000, 1000}, {2, 2001}}).blocks, 40);
}

}  // namespace
}  // namespace foothill::test
