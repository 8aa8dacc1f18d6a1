// Operators that are run from their definitions alone. Their kernels are plain functions of the argument block.
#include "foothill/host/operator_call.h"

#include <gmock/gmock.h>

#include "foothill/foothill.h"
#include "log/log.h"
#include "opdev/op_executor.h"
#include "register/op_config_registry.h"
#include "support/device_tensor.h"
#include "support/device_test.h"

namespace foothill::test {
namespace {

using host::Argument;
using host::Attribute;
using testing::ElementsAre;

template <typename T>
T* Slot(const void* block, size_t slot) {
    return reinterpret_cast<T*>(static_cast<const KernelArguments*>(block)->Address(slot));
}

template <size_t SLOTS, void (*ENTRY)(const void*)>
bool RegisterKernel(const char* name) {
    static constexpr FoothillKernel KERNEL = {"kernel", ENTRY, 2201, 0};
    static constexpr KernelTable TABLE = {2201, {}, SLOTS, [](uint64_t /*key*/) { return &KERNEL; }};
    host::RegisterKernels(&host::thisLibrary, name, TABLE);
    return true;
}

std::vector<int64_t> seenByTiling;
std::vector<uint64_t> seenByKernel;
int64_t tilingAfterScratch = 0;

ge::graphStatus TileByLength(gert::TilingContext* context) {
    *context->GetTilingData<int64_t>() = context->GetInputTensor(0)->GetShapeSize();
    context->SetNeedAtomic(true);
    return context->SetBlockDim(1);
}

/// x += scale * picks[0] + shift, in place.
struct Shift : ops::OpDef {
    explicit Shift(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT}).AutoContiguous();
        Input("scale").Follow("x").Scalar().To("x");
        Input("picks").DataType({ge::DT_INT32}).ValueDepend(ops::REQUIRED);
        Output("x").Follow("x");
        Attr("shift").Float();
        AICore().SetTiling([](gert::TilingContext* context) {
            const int32_t pick = *context->GetInputTensor(2)->GetData<int32_t>();
            seenByTiling = {pick, context->GetInputDesc(0)->GetStorageFormat()};
            *context->GetTilingData<std::pair<int64_t, float>>() = {context->GetInputTensor(0)->GetShapeSize(),
                                                                    *context->GetAttrs()->GetFloat(0)};
            return context->SetBlockDim(1);
        });
        AICore().AddConfig("ascend910b");
    }
};
OP_ADD(Shift);
OP_TYPE_REGISTER(Shift);
REGISTER_OP_AICORE_CONFIG(Shift, ascend910_93, { return ops::OpAICoreConfig().ExtendCfgInfo("opFile.value", "late"); });

void RunShift(const void* block) {
    const auto [length, shift] = *Slot<std::pair<int64_t, float>>(block, 5);
    for (int64_t i = 0; i < length; ++i) {
        Slot<float>(block, 3)[i] = Slot<float>(block, 0)[i] + *Slot<float>(block, 1) * *Slot<int32_t>(block, 2) + shift;
    }
}

/// Copies the first element of each tensor of a list.
struct Heads : ops::OpDef {
    explicit Heads(const char* name) : OpDef(name) {
        Input("unused").ParamType(ops::OPTIONAL).DataType({ge::DT_INT32, ge::DT_FLOAT});
        Input("list").ParamType(ops::DYNAMIC).DataType({ge::DT_INT32, ge::DT_FLOAT});
        Output("y").DataType({ge::DT_INT32, ge::DT_FLOAT}).InitValue({ops::ScalarType::INT32, 7});
        SetInferShape([](gert::InferShapeContext* context) {
            *context->GetOutputShape(0) = {static_cast<int64_t>(context->GetIrInputInstanceInfo(1)->GetInstanceNum())};
            return ge::GRAPH_SUCCESS;
        });
        AICore().AddConfig("ascend910b").SetTiling([](gert::TilingContext* context) {
            seenByTiling = context->GetDynamicInputShape(1, 1)->GetStorageShape();
            context->GetWorkspaceSizes(1)[0] = host::SYSTEM_WORKSPACE_BYTES;
            return TileByLength(context);
        });
    }
};
OP_ADD(Heads);
OP_TYPE_REGISTER(Heads);

void RunHeads(const void* block) {
    if (foothillIsDeviceMemory(Slot<void>(block, 3), 4096) != 0) {
        std::fill_n(Slot<int32_t>(block, 3), 1024, 0);  // It has asked for the system's workspace alone.
        tilingAfterScratch = *Slot<int64_t>(block, 4);
    }
    const auto* list = Slot<uint64_t>(block, 1);
    seenByKernel.assign(list, list + list[0] / 8);
    for (size_t i = 0; i < 2; ++i) {
        Slot<int32_t>(block, 2)[i] = *reinterpret_cast<const int32_t*>(list[list[0] / 8 + i]);
    }
}

/// Reports the shape that its input spells out: the rank, then the dimensions.
struct Report : ops::OpDef {
    explicit Report(const char* name) : OpDef(name) {
        Input("words").DataType({ge::DT_INT64});
        Output("y").DataType({ge::DT_FLOAT}).OutputShapeDependOnCompute();
        AICore().AddConfig("ascend910b").SetTilingParse([](gert::TilingParseContext* context) {
            *context->GetCompiledInfo<int64_t>() = context->GetPlatformInfo()->GetCoreNum();
            return ge::GRAPH_SUCCESS;
        });
        AICore().SetTiling([](gert::TilingContext* context) {
            seenByTiling = {*context->GetCompileInfo<int64_t>()};
            return TileByLength(context);
        });
    }
};
OP_ADD(Report, int64_t);
OP_TYPE_REGISTER(Report);

void RunReport(const void* block) {
    std::copy_n(Slot<int64_t>(block, 0), *Slot<int64_t>(block, 4), Slot<int64_t>(block, 2));
    seenByKernel = {reinterpret_cast<uintptr_t>(Slot<void>(block, 3))};
}

[[maybe_unused]] const bool REGISTERED = RegisterKernel<6, RunShift>("Shift") && RegisterKernel<5, RunHeads>("Heads") &&
                                         RegisterKernel<5, RunReport>("Report");

Planned Call(const host::OperatorName& name, std::initializer_list<Argument> inputs,
             std::initializer_list<Attribute> attributes, std::initializer_list<Argument> outputs) {
    return Planned([&](uint64_t* workspaceSize, aclOpExecutor** executor) {
        return host::PlanOperator("aclnnTest", name, inputs, attributes, outputs, workspaceSize, executor);
    });
}

const aclTensor* Raw(const DeviceTensor& tensor) { return tensor; }

class OperatorCall : public DeviceTest {
protected:
    const Scalar half_{0.5, ACL_DOUBLE};
    const aclScalar* scale_ = half_;
    int64_t pick_ = 6;
    const aclIntArray picks_{&pick_, 1};
};

TEST_F(OperatorCall, ConvertsScalarsArraysAndViews) {
    const DeviceTensor x(ACL_FLOAT, {{2}, {3}, 1}, std::vector{10.0F, 20.0F});
    ASSERT_TRUE(Call(ShiftOpType, {Raw(x), scale_, &picks_}, {0.25}, {Raw(x)}).Run(CommonOpExecutorRun));
    EXPECT_THAT(x.Read<float>(), ElementsAre(13.25F, 23.25F));
    EXPECT_THAT(seenByTiling, ElementsAre(6, ge::FORMAT_ND));
}

TEST_F(OperatorCall, TilingSeesDeclaredValuesAndPlainFormats) {
    const DeviceTensor x(ACL_FLOAT, {{1, 1, 1, 1}}, ACL_FORMAT_NCHW);
    const DeviceTensor picks(ACL_INT32, {{1}}, std::vector{9});
    ASSERT_TRUE(Succeeded(Call(ShiftOpType, {Raw(x), scale_, Raw(picks)}, {0.0}, {Raw(x)}).Status()));
    EXPECT_THAT(seenByTiling, ElementsAre(9, ge::FORMAT_ND));
}

TEST_F(OperatorCall, RefusesWhatTheDefinitionLacks) {
    const DeviceTensor x(ACL_FLOAT, {{2}});
    const DeviceTensor bytes(ACL_INT8, {{2}});
    const auto status = [&](const Argument& in, const Attribute& shift) {
        return Call(ShiftOpType, {in, scale_, &picks_}, {shift}, {Raw(x)}).Status();
    };
    EXPECT_TRUE(FailedWith(status(nullptr, 1.0), ACLNN_ERR_PARAM_NULLPTR, {"aclnnTest: Shift: x must not be null"}));
    EXPECT_TRUE(FailedWith(status(Raw(x), {}), ACLNN_ERR_PARAM_NULLPTR, {"attribute shift is required"}));
    EXPECT_TRUE(FailedWith(status(Raw(x), "one"), ACLNN_ERR_PARAM_INVALID, {"shift must be a float, but is a string"}));
    EXPECT_TRUE(FailedWith(status(Raw(bytes), 1.0), ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                           {"x DT_INT8", "it has (DT_FLOAT, DT_FLOAT, DT_INT32, DT_FLOAT)"}));
    EXPECT_TRUE(FailedWith(Call(ReportOpType, {Raw(DeviceTensor(ACL_INT64, {{2}, {2}}))}, {}, {Raw(x)}).Status(),
                           ACLNN_ERR_PARAM_INVALID, {"words must be contiguous", "AutoContiguous"}));
}

TEST_F(OperatorCall, AnotherFileMayAddAChip) {
    ASSERT_TRUE(Succeeded(foothillSetChip("Ascend910_9391")));
    ASSERT_NE(host::DefinitionOf(ShiftOpType), nullptr);
    EXPECT_STREQ(host::DefinitionOf(ShiftOpType)->kernelFile, "late");
    EXPECT_STREQ(host::DefinitionOf(ShiftOpType)->attributes[0].name, "shift");
}

TEST_F(OperatorCall, AListReachesTheKernelAndCanBeMoved) {
    const DeviceTensor a(ACL_INT32, {{}}, std::vector{1});
    const DeviceTensor b(ACL_INT32, {{1, 2}}, std::vector{2, 3});
    const DeviceTensor other(ACL_INT32, {{1, 2}}, std::vector{4, 5});
    const DeviceTensor y(ACL_INT32, {{3}});
    std::array tensors = {Raw(a), Raw(b)};
    aclTensorList list(tensors.data(), 2);
    const Planned planned = Call(HeadsOpType, {nullptr, &list}, {}, {Raw(y)});
    ASSERT_TRUE(Succeeded(aclSetAclOpExecutorRepeatable(planned.Executor())));
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(seenByTiling, ElementsAre(1, 2));
    EXPECT_THAT(seenByKernel, ElementsAre(48, 0, 0xFFFFFFFF, 0x100000002, 1, 2));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(1, 2, 7));  // The last is the InitValue.
    EXPECT_EQ(planned.WorkspaceSize(), 0);
    EXPECT_EQ(tilingAfterScratch, 1);

    ASSERT_TRUE(Succeeded(aclSetDynamicInputTensorAddr(planned.Executor(), 1, 1, &list, other.Data())));
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(1, 4, 7));
    tensors[1] = nullptr;
    EXPECT_TRUE(
        FailedWith(Call(HeadsOpType, {nullptr, &list}, {}, {Raw(y)}).Status(), ACLNN_ERR_PARAM_NULLPTR, {"list[1]"}));
}

TEST_F(OperatorCall, AKernelReportsItsOutputsShape) {
    const auto run = [](const std::vector<int64_t>& words, const DeviceTensor& y) {
        const DeviceTensor x(ACL_INT64, {{static_cast<int64_t>(words.size())}}, words);
        return Call(ReportOpType, {Raw(x)}, {}, {Raw(y)}).Run(CommonOpExecutorRun);
    };
    const DeviceTensor y(ACL_FLOAT, {{10}});
    EXPECT_THAT(run({9}, y).message(), testing::HasSubstr("rank of at most 8"));
    EXPECT_THAT(run({1, 11}, y).message(), testing::HasSubstr("shape [11] for y, which holds 10"));
    ASSERT_TRUE(run({0x80000002, 2, 3}, y));
    EXPECT_EQ(Raw(y)->GetViewShape(), op::Shape({2, 3}));
    EXPECT_THAT(seenByTiling, ElementsAre(40));
}

TEST_F(OperatorCall, OpApiCodeMayGiveTheWorkspaceAndTheShapes) {
    const DeviceTensor x(ACL_INT64, {{2}}, std::vector<int64_t>{1, 4});
    const DeviceTensor y(ACL_FLOAT, {{10}});
    const DeviceTensor shapes(ACL_INT64, {{9}});
    const DeviceTensor workspace(ACL_INT8, {{64}});
    const Planned planned([&](uint64_t* /*workspaceSize*/, aclOpExecutor** result) {
        UniqueExecutor executor("test");
        auto* arguments = op::GetOpArgContext(OP_INPUT(Raw(x)), OP_OUTPUT(Raw(y)), OP_WORKSPACE(Raw(workspace)),
                                              OP_OUTSHAPE({shapes, 0}));
        const aclnnStatus status = CreatAiCoreKernelLauncher("Report", ReportOpTypeId(), executor.get(), arguments);
        executor.ReleaseTo(result);
        return status;
    });
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(seenByKernel, ElementsAre(reinterpret_cast<uintptr_t>(workspace.Data())));
    EXPECT_EQ(shapes.Read<int64_t>()[1], 4);
    EXPECT_EQ(Raw(y)->GetViewShape(), op::Shape({4}));
}

TEST_F(OperatorCall, InfersFromFunctionsOrFromTheDefinition) {
    UniqueExecutor executor("test");
    const auto tensor = [&](const op::Shape& shape, op::DataType type) { return executor->AllocTensor(shape, type); };
    const aclTensor* x = tensor({2, 3}, ge::DT_FLOAT);
    const std::array three = {x, x, x};
    const aclTensor* y = tensor({}, ge::DT_UNDEFINED);
    ASSERT_TRUE(Succeeded(host::InferOperator(
        HeadsOpType, host::KernelCall(OP_INPUT(nullptr, executor->AllocTensorList(three.data(), 3)), OP_OUTPUT(y)))));
    EXPECT_STREQ(y->ToString().GetString(), "DT_FLOAT [3]");
    y = tensor({}, ge::DT_UNDEFINED);
    ASSERT_TRUE(Succeeded(host::InferOperator(
        ShiftOpType, host::KernelCall(OP_INPUT(x, x, tensor({1}, ge::DT_INT32)), OP_OUTPUT(y), OP_ATTR(1.0)))));
    EXPECT_STREQ(y->ToString().GetString(), "DT_FLOAT [2, 3]");
    y = tensor({}, ge::DT_UNDEFINED);
    EXPECT_TRUE(FailedWith(
        host::InferOperator(ReportOpType, host::KernelCall(OP_INPUT(tensor({1}, ge::DT_INT64)), OP_OUTPUT(y))),
        ACLNN_ERR_INNER_INFERSHAPE_ERROR, {"output y follows no input"}));
}

}  // namespace
}  // namespace foothill::test
