#include <gmock/gmock.h>

#include "../../op_kernel/slogdet_tiling_data.h"
#include "foothill/foothill.h"
#include "support/tiling_run.h"

namespace foothill::test {
namespace {

constexpr uint64_t LANES = 0;
constexpr uint64_t RESIDENT = 1;
constexpr uint64_t BLOCKED = 2;

OperatorCase Call(int64_t batch, int64_t n) {
    return {"Slogdet", {{ge::DT_FLOAT, {batch, n, n}}}, {{ge::DT_FLOAT, {batch}}, {ge::DT_FLOAT, {batch}}}};
}

TEST(SlogdetTiling, ChoosesThePathFromTheOrderAndTheBatch) {
    EXPECT_EQ(RunTiling(Call(1000, 4)).key, LANES);
    EXPECT_EQ(RunTiling(Call(3, 4)).key, RESIDENT);
    EXPECT_EQ(RunTiling(Call(1000, 22)).key, LANES);
    EXPECT_EQ(RunTiling(Call(1000, 23)).key, RESIDENT);
    EXPECT_EQ(RunTiling(Call(1, 206)).key, RESIDENT);
    EXPECT_EQ(RunTiling(Call(1, 207)).key, BLOCKED);
}

TEST(SlogdetTiling, ChoosesThePathFromTheUb) {
    FoothillChip chip = *foothillFindChip("Ascend910B3");
    chip.reportedUbBytes = 96 * 1024;
    EXPECT_EQ(RunTiling(Call(1000, 22), chip).key, RESIDENT);
    EXPECT_EQ(RunTiling(Call(1, 200), chip).key, BLOCKED);
    chip.reportedUbBytes = 4096;
    const TilingResult refused = RunTiling(Call(1, 200), chip);
    EXPECT_FALSE(refused.succeeded);
    EXPECT_THAT(refused.message, testing::HasSubstr("4096 bytes is too small"));
}

TEST(SlogdetTiling, LetsCoresShareAMatrixWhenThereAreFew) {
    const TilingResult one = RunTiling(Call(1, 16320));
    EXPECT_EQ(one.blocks, 40);
    EXPECT_EQ(one.As<SlogdetTilingData>().blocked.teamSize, 40);
    EXPECT_EQ(one.scheduleMode, 1);
    EXPECT_EQ(RunTiling(Call(100, 256)).As<SlogdetTilingData>().blocked.teamSize, 1);
    const TilingResult some = RunTiling(Call(20, 896));
    EXPECT_EQ(some.blocks, 38);
    EXPECT_EQ(some.As<SlogdetTilingData>().blocked.teamSize, 2);
}

TEST(SlogdetTiling, BoundsTheWorkspaceByTheMatricesInFlight) {
    EXPECT_EQ(RunTiling(Call(int64_t{1} << 32, 100)).workspaceBytes, 0);
    EXPECT_EQ(RunTiling(Call(1'000'000, 300)).workspaceBytes, RunTiling(Call(40, 300)).workspaceBytes);
    EXPECT_EQ(RunTiling(Call(100, 8192)).workspaceBytes, RunTiling(Call(1, 8192)).workspaceBytes);
}

TEST(SlogdetInference, DropsTheLastTwoAxes) {
    const std::vector<TensorSpec> outputs =
        RunInference({"Slogdet", {{ge::DT_FLOAT, {2, 5, 3, 3}}}, {{ge::DT_UNDEFINED, {}}, {ge::DT_UNDEFINED, {}}}});
    ASSERT_EQ(outputs.size(), 2);
    for (const TensorSpec& output : outputs) {
        EXPECT_EQ(output.shape, (gert::Shape{2, 5}));
        EXPECT_EQ(output.type, ge::DT_FLOAT);
    }
}

}  // namespace
}  // namespace foothill::test
