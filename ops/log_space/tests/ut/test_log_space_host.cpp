#include <gmock/gmock.h>

#include <set>

#include "../../op_kernel/log_space_tiling_data.h"
#include "foothill/foothill.h"
#include "support/tiling_run.h"

namespace foothill::test {
namespace {

OperatorCase Call(int64_t steps, ge::DataType type = ge::DT_FLOAT) {
    return {"LogSpace", {}, {{type, {steps}}}, {-3.0F, 4.0F, steps, 10.0F, 0}};
}

TEST(LogSpaceTiling, HasAKeyForEachTypeAndMode) {
    std::set<uint64_t> keys;
    for (const auto type :
         {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16, ge::DT_INT8, ge::DT_UINT8, ge::DT_INT16, ge::DT_INT32}) {
        EXPECT_EQ(RunTiling(Call(0, type)).key, RunTiling(Call(1, type)).key);
        keys.insert({RunTiling(Call(1, type)).key, RunTiling(Call(2, type)).key});
    }
    EXPECT_EQ(keys.size(), 14);
}

TEST(LogSpaceTiling, GivesEachCoreAtLeast64Elements) {
    EXPECT_EQ(RunTiling(Call(127)).blocks, 1);
    EXPECT_EQ(RunTiling(Call(128)).blocks, 2);
    EXPECT_EQ(RunTiling(Call(2559)).blocks, 39);
    EXPECT_EQ(RunTiling(Call(100'000)).blocks, 40);
    EXPECT_EQ(RunTiling(Call(100'000), *foothillFindChip("Ascend910B1")).blocks, 48);
}

TEST(LogSpaceTiling, ReachesTheLastIndex) {
    const auto tiling = RunTiling(Call(UINT32_MAX)).As<LogSpaceTilingData>();
    EXPECT_EQ(tiling.runs[0].end, UINT32_MAX / 2);
    EXPECT_EQ(tiling.runs[1].end, UINT32_MAX);
}

TEST(LogSpaceTiling, ShrinksItsTileToTheUb) {
    FoothillChip chip = *foothillFindChip("Ascend910B3");
    chip.reportedUbBytes = 8192 + 5000;
    EXPECT_EQ(RunTiling(Call(1000), chip).As<LogSpaceTilingData>().tileElements, 128);
    chip.reportedUbBytes = 100;
    const TilingResult refused = RunTiling(Call(1000), chip);
    EXPECT_FALSE(refused.succeeded);
    EXPECT_THAT(refused.message, testing::HasSubstr("100 bytes is too small"));
}

TEST(LogSpaceInference, GivesOneAxisOfSteps) {
    OperatorCase call = Call(17, ge::DT_INT8);
    call.outputs[0].shape = {};
    const std::vector<TensorSpec> outputs = RunInference(call);
    ASSERT_EQ(outputs.size(), 1);
    EXPECT_EQ(outputs[0].shape, gert::Shape{17});
}

}  // namespace
}  // namespace foothill::test
