// What op_host code sees: definitions, contexts, keys and helpers.
#include <gmock/gmock.h>

#include <string>

#include "foothill/foothill.h"
#include "foothill/host/kernel_call.h"
#include "op_host/tiling_base_util.h"
#include "ops/describe/op_kernel/describe_tiling.h"
#include "register/op_def_registry.h"
#include "util/math_util.h"

namespace foothill::test {
namespace {

std::vector<std::string> Rows(const ops::OpParameters& common, const ops::OpParameters& overrides = {}) {
    const ops::ParameterTable table(common, overrides);
    std::vector<std::string> rows(table.Combinations().size / table.Parameters().size);
    for (size_t i = 0; i < table.Combinations().size; ++i) {
        rows[i / table.Parameters().size] += host::NameOf(table.Combinations()[i].type) + 2;
    }
    return rows;
}

TEST(Definition, CombinesParallelAndIndependentLists) {
    ops::OpParameters op;
    op.Output("y").DataType({ge::DT_INT32, ge::DT_BOOL});
    op.Input("x").DataType({ge::DT_FLOAT, ge::DT_INT8});
    op.Input("index").DataTypeList({ge::DT_INT32, ge::DT_INT64});
    op.Input("like").Follow("index", ops::FollowType::DTYPE);
    EXPECT_THAT(Rows(op), testing::UnorderedElementsAre("_FLOAT_INT32_INT32_INT32", "_INT8_INT32_INT32_BOOL",
                                                        "_FLOAT_INT64_INT64_INT32", "_INT8_INT64_INT64_BOOL"));
}

TEST(Definition, AChipsConfigOverridesAParameter) {
    ops::OpParameters op;
    op.Input("x").DataType({ge::DT_FLOAT, ge::DT_BF16});
    op.Output("y").Follow("x");
    ops::OpAICoreConfig config;
    config.Input("x").DataType({ge::DT_FLOAT16});
    EXPECT_THAT(Rows(op, config), testing::ElementsAre("_FLOAT16_FLOAT16"));
}

TEST(TilingKey, PacksFieldsFromBitZero) {
    // The sizes 3, 4, 5, 10 and 20 have 4 bits for their position, the type 8 bits for its code, and the flag 1 bit.
    EXPECT_EQ(GET_TPL_TILING_KEY(3, C_DT_FLOAT, false), 0x0000);
    EXPECT_EQ(GET_TPL_TILING_KEY(5, ge::DT_INT16, false), 0x0062);
    EXPECT_EQ(GET_TPL_TILING_KEY(20, ge::DT_INT16, true), 0x1064);
    EXPECT_EQ(GET_TPL_TILING_KEY(6, C_DT_FLOAT, false), UINT64_MAX);
    EXPECT_EQ(GET_TPL_TILING_KEY(3, C_DT_FLOAT, 2), UINT64_MAX);
}

TEST(Attributes, HaveKindsAndDefaults) {
    std::array<int64_t, 2> values = {4, 5};
    aclIntArray list(values.data(), 2);
    const std::string text = "mean";
    const auto given = OP_ATTR(ge::DT_INT8, 0.5, true, text, &list, nullptr);
    const auto defaults = OP_ATTR(0, 0, 0, 0, 0, 8, 9);
    const gert::RuntimeAttrs attributes({given.data(), given.size()}, {defaults.data(), defaults.size()});
    EXPECT_EQ(*attributes.GetAttrPointer<int32_t>(0), 2);
    EXPECT_EQ(*attributes.GetFloat(1), 0.5F);
    EXPECT_TRUE(*attributes.GetBool(2));
    EXPECT_STREQ(attributes.GetStr(3), "mean");
    EXPECT_EQ(attributes.GetListInt(4)->GetData()[1], 5);
    EXPECT_EQ(attributes.GetAttrPointer<gert::ContinuousVector>(4)->GetSize(), 2);
    EXPECT_EQ(*attributes.GetInt(5), 8);
    EXPECT_EQ(*attributes.GetInt(6), 9);
    EXPECT_EQ(attributes.GetInt(7), nullptr);
    EXPECT_EQ(attributes.GetInt(1), nullptr);
}

TEST(TilingContext, CountsPresentOrDeclaredInputs) {
    gert::Tensor tensor({ge::DT_INT8, ge::FORMAT_ND, ge::FORMAT_ND}, {7}, {7});
    const std::array<gert::Tensor*, 2> inputs = {nullptr, &tensor};
    const gert::TilingContext context({"Op", {inputs.data(), 2}, {}, {}}, *foothillFindChip("Ascend910B3"));
    EXPECT_EQ(context.GetComputeNodeInputNum(), 1);
    EXPECT_EQ(context.GetInputShape(0)->GetStorageShape().GetDim(0), 7);
    EXPECT_EQ(context.GetInputShape(1), nullptr);
    EXPECT_EQ(context.GetOptionalInputShape(0), nullptr);
    EXPECT_EQ(context.GetOptionalInputDesc(1)->GetDataType(), ge::DT_INT8);
    EXPECT_EQ(context.GetOutputShape(0), nullptr);
}

TEST(TilingContext, GivesNoRoomForTooMuchData) {
    gert::TilingContext context({}, *foothillFindChip("Ascend910B3"));
    gert::TilingData& data = *context.GetRawTilingData();
    EXPECT_EQ(data.Append(uint32_t{0x04030201}), ge::GRAPH_SUCCESS);
    EXPECT_EQ((*context.GetTilingData<std::array<uint8_t, 4>>())[3], 4);
    EXPECT_EQ(data.Append(std::array<char, 32765>{}), ge::GRAPH_FAILED);
    EXPECT_EQ((context.GetTilingData<std::array<char, 32769>>()), nullptr);
}

TEST(PlatformAscendC, ReadsTheChip) {
    const fe::PlatFormInfos info(*foothillFindChip("Ascend910B1"));
    platform_ascendc::PlatformAscendC platform(&info);
    EXPECT_EQ(platform.GetCoreNumAiv(), 48);
    EXPECT_EQ(platform.GetCoreNumAic(), 24);
    EXPECT_EQ(platform.GetLibApiWorkSpaceSize(), 16777216);
    uint64_t bytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, bytes);
    EXPECT_EQ(bytes, 196352);
    platform.ReserveLocalMemory(platform_ascendc::ReservedSize::RESERVED_SIZE_16K);
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, bytes);
    EXPECT_EQ(bytes, 196352 - 16384);
}

TEST(Shape, GrowsInEitherOrder) {
    gert::Shape shape;
    EXPECT_EQ(Ops::Base::EnsureNotScalar(shape), gert::Shape({1}));
    shape[0] = 4;
    shape.SetDimNum(1);
    shape.SetDim(1, 5);
    shape.AppendDim(6);
    EXPECT_EQ(shape, gert::Shape({4, 5, 6}));
    EXPECT_EQ(shape.GetShapeSize(), 120);
    EXPECT_EQ(shape.AppendDim(INT64_MAX).GetShapeSize(), gert::Shape::kInvalidDimValue);
}

TEST(IntegerDivision, RoundsAsNamedWithoutOverflow) {
    using namespace Ops::Base;
    EXPECT_EQ(CeilDiv(UINT64_MAX, uint64_t{2}), uint64_t{1} << 63);
    EXPECT_EQ(CeilDiv(-7, 2), -3);
    EXPECT_EQ(FloorDiv(-7, 2), -4);
    EXPECT_EQ(CeilDiv(7, 0), 7);
    EXPECT_EQ(CeilAlign(1000, 64), 1024);
    EXPECT_EQ(FloorAlign(12345, 4096), 12288);
    EXPECT_EQ(CeilAlign(7, 0), 0);
}

}  // namespace
}  // namespace foothill::test
