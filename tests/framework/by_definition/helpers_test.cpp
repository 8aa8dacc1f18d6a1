// What operators take from shared headers: other operators' l0 functions, shape inference, tiling classes and reports.
#include <gmock/gmock.h>

#include "aclnn_kernels/pad.h"
#include "aclnn_kernels/slice.h"
#include "aclnn_kernels/transdata.h"
#include "aclnn_kernels/transpose.h"
#include "conversion/broadcast_to/op_api/broadcast_to.h"
#include "conversion/squeeze/op_host/op_api/squeeze.h"
#include "conversion/unsqueeze/op_host/op_api/unsqueeze.h"
#include "conversion/view_copy/op_api/view_copy.h"
#include "infershape_reduce_util.h"
#include "math/add/op_api/add.h"
#include "math/expand/op_api/expand.h"
#include "math/logical_and/op_api/logical_and.h"
#include "math/logical_or/op_api/logical_or.h"
#include "math/mul/op_api/mul.h"
#include "math/ones_like/op_api/ones_like.h"
#include "math/real_div/op_api/realdiv.h"
#include "math/reduce_any/op_api/reduce_any.h"
#include "math/sub/op_api/sub.h"
#include "op_api/level2_base.h"
#include "op_host/input_util.h"
#include "op_host/math_tiling_templates_registry.h"
#include "support/device_tensor.h"
#include "support/device_test.h"
#include "util/const_util.h"
#include "util/fp16.h"

namespace foothill::test {
namespace {

using namespace l0op;
using testing::HasSubstr;

std::string RecentMessage() {
    const char* message = aclGetRecentErrMsg();
    return message == nullptr ? "" : message;
}

/// Expressions of l0 functions, each with an executor of its own.
class Services : public DeviceTest {
protected:
    void SetUp() override {
        DeviceTest::SetUp();
        Restart();
    }

    const aclIntArray* Ints(const std::vector<int64_t>& values) {
        return Ex()->AllocIntArray(values.data(), values.size());
    }
    const aclTensor* Of(op::DataType type, const op::Shape& shape, const std::vector<double>& values) {
        return Reshape(Ex()->ConvertToTensor(values.data(), values.size(), type), shape, Ex());
    }
    const aclTensor* Six() { return Of(ge::DT_INT32, {2, 3}, {0, 1, 2, 3, 4, 5}); }
    aclOpExecutor* Ex() const { return executor_->get(); }

    /// The type, shape and values, or else the reason for a refusal.
    std::string Show(const aclTensor* result) {
        if (result == nullptr) {
            return RecentMessage();
        }
        const DeviceTensor out(ACL_DOUBLE, {result->GetViewShape()});
        std::string text = result->ToString().GetString();
        ViewCopy(Cast(result, ge::DT_DOUBLE, Ex()), out, Ex());
        const Planned planned([&](uint64_t* workspaceSize, aclOpExecutor** executor) {
            *workspaceSize = Ex()->GetWorkspaceSize();
            executor_->ReleaseTo(executor);
            return ACLNN_SUCCESS;
        });
        EXPECT_TRUE(planned.Run(CommonOpExecutorRun));
        Restart();
        const std::vector<double> values = out.Read<double>();
        return text + ' ' + host::ValuesToString(values.data(), ge::DT_DOUBLE, values.size()).GetString();
    }

private:
    void Restart() { executor_ = std::make_unique<UniqueExecutor>("test"); }

    std::unique_ptr<UniqueExecutor> executor_;
};

TEST_F(Services, RearrangeElements) {
    EXPECT_EQ(Show(Transpose(Six(), Ints({-1, 0}), Ex())), "DT_INT32 [3, 2] [0, 3, 1, 4, 2, 5]");
    EXPECT_EQ(Show(Slice(Six(), Ints({1, 1}), Ints({1, -1}), Ex())), "DT_INT32 [1, 2] [4, 5]");
    EXPECT_EQ(Show(Pad(Six(), Of(ge::DT_INT32, {2, 2}, {0, 0, 1, 0}), Ex())),
              "DT_INT32 [2, 4] [0, 0, 1, 2, 0, 3, 4, 5]");
    EXPECT_EQ(Show(BroadcastTo(Of(ge::DT_INT8, {2, 1}, {7, 8}), Ints({1, 2, 2}), Ex())),
              "DT_INT8 [1, 2, 2] [7, 7, 8, 8]");
    EXPECT_EQ(Show(Expand(Of(ge::DT_INT8, {2}, {7, 8}), Ints({2, -1}), Ex())), "DT_INT8 [2, 2] [7, 8, 7, 8]");
    EXPECT_EQ(Show(ViewCopy(OnesLike(Six(), Ex()), {2}, {3}, 1, Six(), {2}, {1}, 4, Ex())),
              "DT_INT32 [2, 3] [1, 4, 1, 1, 5, 1]");
    const aclTensor* wide = UnsqueezeNd(Six(), Ints({0, -1}), Ex());
    EXPECT_EQ(wide->GetViewShape(), op::Shape({1, 2, 3, 1}));
    EXPECT_EQ(SqueezeNd(wide, 3, Ex())->GetViewShape(), op::Shape({1, 2, 3}));
    EXPECT_EQ(SqueezeNd(wide, Ints({}), Ex())->GetViewShape(), op::Shape({2, 3}));
    EXPECT_EQ(ReFormat(wide, ge::FORMAT_NHWC, Ex())->GetStorageFormat(), ge::FORMAT_NHWC);
    EXPECT_EQ(wide->GetStorageFormat(), ge::FORMAT_ND);
}

TEST_F(Services, ComputeInThePromotedType) {
    EXPECT_EQ(Show(Add(Of(ge::DT_INT8, {2, 1}, {127, -1}), Of(ge::DT_INT8, {2}, {1, 2}), Ex())),
              "DT_INT8 [2, 2] [-128, -127, 0, 1]");
    EXPECT_EQ(Show(Add(Of(ge::DT_FLOAT16, {2}, {2048, 2050}), Of(ge::DT_INT32, {}, {1}), Ex())),
              "DT_FLOAT16 [2] [2048, 2052]");
    EXPECT_EQ(Show(Sub(Six(), Of(ge::DT_INT64, {}, {3}), Ex())), "DT_INT64 [2, 3] [-3, -2, -1, 0, 1, 2]");
    EXPECT_EQ(Show(Mul(Six(), Of(ge::DT_FLOAT, {3}, {1, -2, 0.5}), Ex())), "DT_FLOAT [2, 3] [0, -2, 1, 3, -8, 2.5]");
    EXPECT_EQ(Show(RealDiv(Of(ge::DT_INT32, {2}, {1, 1}), Of(ge::DT_INT32, {2}, {4, 0}), Ex())),
              "DT_FLOAT [2] [0.25, inf]");
    EXPECT_EQ(Show(LogicalAnd(Six(), Of(ge::DT_BOOL, {3}, {1, 0, 1}), Ex())), "DT_BOOL [2, 3] [0, 0, 1, 1, 0, 1]");
    EXPECT_EQ(Show(LogicalOr(Of(ge::DT_BOOL, {2, 1}, {0, 1}), Of(ge::DT_BOOL, {2}, {0, 1}), Ex())),
              "DT_BOOL [2, 2] [0, 1, 1, 1]");
    EXPECT_EQ(Show(ReduceAny(Of(ge::DT_FLOAT, {2, 3}, {0, 0, 2, 0, 0.5, 0}), Ints({0}), true, Ex())),
              "DT_BOOL [1, 3] [0, 1, 1]");
}

TEST_F(Services, RefuseWhatDoesNotFit) {
    EXPECT_THAT(Show(Transpose(Six(), Ints({0, -2}), Ex())),
                HasSubstr("must differ and lie in [-2, 2), but are [0, -2]"));
    EXPECT_THAT(Show(Slice(Six(), Ints({0, 2}), Ints({1, 2}), Ex())), HasSubstr("must lie within shape [2, 3]"));
    EXPECT_THAT(Show(BroadcastTo(Six(), Ints({3}), Ex())), HasSubstr("[2, 3] does not broadcast to [3]"));
    EXPECT_THAT(Show(Add(Six(), Of(ge::DT_INT32, {2}, {1, 2}), Ex())), HasSubstr("DT_INT32 [2, 3] and DT_INT32 [2]"));
    EXPECT_THAT(Show(ReFormat(Six(), ge::FORMAT_NCHW)), HasSubstr("NCHW has 4 dimensions, but x has 2"));
    EXPECT_THAT(Show(TransData(Six(), ge::FORMAT_FRACTAL_NZ, 1, Ex())), HasSubstr("does not support converting"));
    EXPECT_FALSE(op::CheckNotNull3Tensor(Six(), nullptr, Six()));
    EXPECT_THAT(RecentMessage(), HasSubstr("number 2 of"));
    EXPECT_TRUE(op::CheckShapeAndScalarSame(Of(ge::DT_INT8, {}, {1}), Of(ge::DT_INT8, {1}, {1})));
}

TEST_F(Services, AScalarKnowsWhereItFits) {
    EXPECT_FALSE(Ex()->AllocScalar(255)->CheckOverflows<uint8_t>());
    EXPECT_TRUE(Ex()->AllocScalar(-1)->CheckOverflows<uint64_t>());
    EXPECT_TRUE(Ex()->AllocScalar(128.0)->CheckOverflows<int8_t>());
    EXPECT_TRUE(Ex()->AllocScalar(1e5)->CheckOverflows<op::fp16_t>());
    EXPECT_FALSE(Ex()->AllocScalar(INFINITY)->CheckOverflows<op::fp16_t>());
    EXPECT_EQ(Ops::Base::fp16_t(1.5F).val, 0x3E00);
    EXPECT_EQ(Ops::Base::bfloat16(1.5F).value, 0x3FC0);
}

TEST(SharedInference, BroadcastsUnknownDimensions) {
    const gert::Shape a = {-1, -1, 1, 4};
    const gert::Shape b = {5, 1, -1, -1};
    const gert::Shape clash = {3};
    gert::Shape both;
    ASSERT_TRUE(Ops::Base::BroadcastShape({&a, &b}, &both));
    EXPECT_EQ(both, gert::Shape({5, -1, -1, 4}));
    EXPECT_FALSE(Ops::Base::BroadcastShape(&a, &clash, &both));
    EXPECT_THAT(RecentMessage(), HasSubstr("do not broadcast"));
}

TEST(SharedInference, ReducesAlongTheSecondInput) {
    std::array<int32_t, 2> values = {0, -1};
    gert::Tensor x({ge::DT_FLOAT, ge::FORMAT_ND, ge::FORMAT_ND}, {2, 3, 4}, {2, 3, 4});
    gert::Tensor axes({ge::DT_INT32, ge::FORMAT_ND, ge::FORMAT_ND}, {2}, {2}, nullptr, values.data());
    gert::Tensor y = x;
    const std::array<gert::Tensor*, 3> tensors = {&x, &axes, &y};
    host::Attribute keepDims = true;
    gert::InferShapeContext context({"Sum", {tensors.data(), 2}, {&tensors[2], 1}, gert::RuntimeAttrs({&keepDims, 1})});
    ASSERT_EQ(Ops::Base::InferShape4Reduce(&context), ge::GRAPH_SUCCESS);
    EXPECT_EQ(y.GetOriginShape(), gert::Shape({1, 3, 1}));
    keepDims = false;
    ASSERT_EQ(Ops::Base::InferShape4Reduce(&context), ge::GRAPH_SUCCESS);
    EXPECT_EQ(y.GetOriginShape(), gert::Shape({3}));
    values[1] = 3;
    EXPECT_EQ(Ops::Base::InferShape4Reduce(&context), ge::GRAPH_FAILED);
    EXPECT_THAT(RecentMessage(), HasSubstr("has no axis 3"));
}

template <uint64_t KEY, bool CAPABLE>
struct Tiling : Ops::Base::TilingBaseClass {
    using TilingBaseClass::TilingBaseClass;

    bool IsCapable() override { return CAPABLE; }
    uint64_t GetTilingKey() const override { return KEY; }
    ge::graphStatus GetShapeAttrsInfo() override { return ge::GRAPH_SUCCESS; }
    ge::graphStatus GetPlatformInfo() override { return ge::GRAPH_SUCCESS; }
    ge::graphStatus DoOpTiling() override { return ge::GRAPH_SUCCESS; }
    ge::graphStatus DoLibApiTiling() override { return ge::GRAPH_SUCCESS; }
    ge::graphStatus GetWorkspaceSize() override { return ge::GRAPH_SUCCESS; }
    ge::graphStatus PostTiling() override { return ge::GRAPH_SUCCESS; }
};
using Last = Tiling<3, true>;
using Incapable = Tiling<1, false>;
using Chosen = Tiling<2, true>;
REGISTER_OPS_TILING_TEMPLATE(Tried, Last, 30);
REGISTER_OPS_TILING_TEMPLATE(Tried, Incapable, 10);
REGISTER_OPS_TILING_TEMPLATE(Tried, Chosen, 20);

TEST(SharedTiling, TriesClassesInOrderAndNamesWhatItRefuses) {
    gert::TilingContext context({"Tried", {}, {}, {}}, *foothillFindChip("Ascend910B3"));
    const auto& registry = Ops::Math::OpTiling::TilingRegistry::GetInstance();
    EXPECT_EQ(registry.DoTilingImpl(&context), ge::GRAPH_SUCCESS);
    EXPECT_EQ(context.GetTilingKey(), 2);
    EXPECT_EQ(registry.DoTilingImpl(&context, {10}), ge::GRAPH_FAILED);
    EXPECT_THAT(RecentMessage(), HasSubstr("Tried: no tiling class"));

    const int64_t three = 3;
    const gert::TypedContinuousVector<int64_t> one(&three, 1);
    const auto isOdd = [](int64_t value) { return value % 2 == 1; };
    EXPECT_THAT(std::get<1>(Ops::Math::UnpackAdaptDimListIntAttr<2>(&context, "pads", &one, isOdd, "")),
                testing::ElementsAre(3, 3));
    EXPECT_EQ(std::get<0>(Ops::Math::UnpackFixedDimListIntAttr<2>(&context, "pads", &one, isOdd, "")),
              ge::GRAPH_FAILED);
    OP_LOGE_FOR_INVALID_SHAPE(&context, "x", Ops::Base::ToString(gert::Shape{2, 3}), "[6]");
    EXPECT_THAT(RecentMessage(), HasSubstr("Tried: the shape of x must be [6], but is [2, 3]"));
}

TEST(PlatformAscendCManager, KeepsTheFirstChip) {
    using platform_ascendc::PlatformAscendCManager;
    EXPECT_EQ(PlatformAscendCManager::GetInstance("Ascend910B1")->GetCoreNumAiv(), 48);
    EXPECT_EQ(PlatformAscendCManager::GetInstance()->GetCoreNumAiv(), 48);
    EXPECT_EQ(PlatformAscendCManager::GetInstance()->CalcTschNumBlocks(7, 24, 48), 4);
    EXPECT_EQ(PlatformAscendCManager::GetInstance()->CalcTschNumBlocks(7, 0, 48), 7);
}

TEST(Descriptors, KeepWhatTheyAreGiven) {
    std::array<int64_t, 2> dims = {3, 5};
    aclTensorDesc* desc = aclCreateTensorDesc(ACL_FLOAT16, 2, dims.data(), ACL_FORMAT_ND);
    EXPECT_EQ(aclGetTensorDescElementCount(desc), 15);
    EXPECT_EQ(aclGetTensorDescSize(desc), 30);
    EXPECT_EQ(aclGetTensorDescDim(desc, 1), 5);
    EXPECT_EQ(aclGetTensorDescDimV2(desc, 2, dims.data()), ACL_ERROR_INVALID_PARAM);
    EXPECT_THAT(RecentMessage(), HasSubstr("index must be below 2"));
    aclDestroyTensorDesc(desc);
    aclDataBuffer* buffer = aclCreateDataBuffer(nullptr, 0);
    EXPECT_EQ(aclUpdateDataBuffer(buffer, dims.data(), 16), ACL_SUCCESS);
    EXPECT_EQ(aclGetDataBufferAddr(buffer), dims.data());
    EXPECT_EQ(aclGetDataBufferSizeV2(buffer), 16);
    EXPECT_EQ(aclDestroyDataBuffer(buffer), ACL_SUCCESS);
}

TEST_F(Services, TheRuntimeAnswersForItsOneDevice) {
    uint32_t cores = 0;
    EXPECT_EQ(aclrtGetResInCurrentThread(ACL_RT_DEV_RES_VECTOR_CORE, &cores), ACL_SUCCESS);
    EXPECT_EQ(cores, 40);
    EXPECT_EQ(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_SATURATION), ACL_ERROR_RT_FEATURE_NOT_SUPPORT);
    EXPECT_EQ(aclrtSetStreamFailureMode(nullptr, 2), ACL_ERROR_INVALID_PARAM);
    EXPECT_THAT(RecentMessage(), HasSubstr("INFNAN"));
    void* address = nullptr;
    ASSERT_EQ(aclrtHostRegister(&cores, sizeof(cores), ACL_HOST_REGISTER_MAPPED, &address), ACL_SUCCESS);
    EXPECT_TRUE(foothillIsDeviceMemory(address, sizeof(cores)));
    EXPECT_EQ(aclrtHostUnregister(&cores), ACL_SUCCESS);
    EXPECT_FALSE(foothillIsDeviceMemory(address, sizeof(cores)));
}

}  // namespace
}  // namespace foothill::test
