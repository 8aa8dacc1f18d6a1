#include <gmock/gmock.h>

#include <memory>
#include <span>
#include <vector>

#include "aclnn_kernels/common/op_error_check.h"
#include "foothill/foothill.h"
#include "op_api/aclnn_check.h"
#include "support/device_test.h"

namespace foothill::test {
namespace {

using testing::ElementsAre;
using Dims = std::vector<int64_t>;
using Tensor = std::unique_ptr<aclTensor, aclnnStatus (*)(const aclTensor*)>;

Tensor Create(const Dims& shape, const Dims& strides, int64_t offset, const Dims& storage,
              aclDataType type = ACL_FLOAT) {
    return {aclCreateTensor(shape.data(), shape.size(), type, strides.empty() ? nullptr : strides.data(), offset,
                            ACL_FORMAT_ND, storage.data(), storage.size(), nullptr),
            aclDestroyTensor};
}

testing::AssertionResult IsRefused(const void* object, std::string_view words) {
    return FailedWith(object == nullptr ? 1 : 0, 1, {words});
}

Dims Get(aclnnStatus (*getter)(const aclTensor*, int64_t**, uint64_t*), const Tensor& tensor) {
    int64_t* values = nullptr;
    uint64_t count = 0;
    EXPECT_TRUE(Succeeded(getter(tensor.get(), &values, &count)));
    const std::unique_ptr<int64_t[]> owner(values);
    return {values, values + count};
}

TEST(Tensors, GiveBackWhatTheyWereMadeFrom) {
    const Tensor tensor = Create({2, 3}, {10, 2}, 5, {4, 5}, ACL_BF16);
    EXPECT_THAT(Get(aclGetViewShape, tensor), ElementsAre(2, 3));
    EXPECT_THAT(Get(aclGetViewStrides, tensor), ElementsAre(10, 2));
    EXPECT_THAT(Get(aclGetStorageShape, tensor), ElementsAre(4, 5));
    int64_t offset = 0;
    aclDataType type{};
    aclFormat format{};
    void* address = nullptr;
    ASSERT_TRUE(Succeeded(aclSetRawTensorAddr(tensor.get(), &offset) | aclGetRawTensorAddr(tensor.get(), &address) |
                          aclGetViewOffset(tensor.get(), &offset) | aclGetDataType(tensor.get(), &type) |
                          aclGetFormat(tensor.get(), &format)));
    EXPECT_EQ(std::tuple(offset, type, format, address), std::tuple(5, ACL_BF16, ACL_FORMAT_ND, &offset));
    EXPECT_TRUE(FailedWith(aclGetViewOffset(nullptr, &offset), ACLNN_ERR_PARAM_NULLPTR, {"tensor"}));
}

TEST(Tensors, MayLeaveOutStridesAndStorage) {
    EXPECT_THAT(Get(aclGetViewStrides, Create({2, 3, 4}, {}, 0, {24})), ElementsAre(12, 4, 1));
    EXPECT_THAT(Get(aclGetStorageShape, Create({2, 3}, {10, 2}, 5, {})), ElementsAre(20));
}

TEST(Tensors, MustLieWithinTheirStorage) {
    EXPECT_NE(Create({2, 3}, {10, 2}, 5, {20}), nullptr);
    EXPECT_TRUE(IsRefused(Create({2, 3}, {10, 2}, 5, {19}).get(), "needs 20 elements, and storageDims [19] holds 19"));
    EXPECT_NE(Create({0, 3}, {10, 2}, 50, {0}), nullptr);
}

TEST(Tensors, RefuseNegativeFiguresAndOverflow) {
    constexpr int64_t HUGE_DIM = int64_t{1} << 32;
    EXPECT_TRUE(IsRefused(Create({2, -3}, {}, 0, {6}).get(), "viewDims must not be negative"));
    EXPECT_TRUE(IsRefused(Create({2}, {-1}, 1, {6}).get(), "strides are [-1]"));
    EXPECT_TRUE(IsRefused(Create({2}, {1}, -1, {6}).get(), "from offset -1"));
    EXPECT_TRUE(IsRefused(Create({2}, {1}, 0, {-6}).get(), "storageDims"));
    EXPECT_TRUE(IsRefused(Create({HUGE_DIM, HUGE_DIM}, {0, 0}, 0, {1}).get(), "overflow"));
    EXPECT_TRUE(IsRefused(Create({HUGE_DIM + 1}, {HUGE_DIM}, 0, {1}).get(), "63 bits"));
    EXPECT_TRUE(IsRefused(Create({2}, {1}, INT64_MAX, {}).get(), "must end within"));
    EXPECT_TRUE(IsRefused(Create({2}, {int64_t{1} << 62}, 0, {}).get(), "must end within"));
    EXPECT_TRUE(IsRefused(aclCreateTensor(nullptr, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, nullptr, 0, nullptr),
                          "viewDims must not be null"));
}

TEST(Tensors, HaveUpTo25Dimensions) {
    EXPECT_NE(Create(Dims(25, 1), {}, 0, {1}), nullptr);
    EXPECT_TRUE(IsRefused(Create(Dims(26, 1), {}, 0, {1}).get(), "at most 25 dimensions, but has 26"));
}

TEST(Scalars, ConvertFromAnyType) {
    const auto of = [](const Scalar& scalar) { return *static_cast<aclScalar*>(scalar); };
    EXPECT_EQ(of(Scalar(uint16_t{0xC100}, ACL_FLOAT16)).ToFloat(), -2.5F);
    EXPECT_EQ(of(Scalar(uint16_t{0x4040}, ACL_BF16)).ToInt64(), 3);
    EXPECT_EQ(of(Scalar(INT64_MAX, ACL_INT64)).ToInt64(), INT64_MAX);
    EXPECT_EQ(of(Scalar(0.1, ACL_DOUBLE)).ToDouble(), 0.1);
    EXPECT_EQ(of(Scalar(uint8_t{200}, ACL_UINT8)).ToInt8(), -56);
    EXPECT_EQ(of(Scalar(2051, ACL_INT32)).ToFp16().Bits(), 0x6802);
    EXPECT_TRUE(of(Scalar(0.5F, ACL_FLOAT)).ToBool());
    EXPECT_TRUE(IsRefused(Scalar(0, ACL_STRING), "DT_STRING"));
    EXPECT_TRUE(IsRefused(aclCreateScalar(nullptr, ACL_FLOAT), "value must not be null"));
}

TEST(Arrays, CopyTheirValues) {
    Dims values = {4, 5};
    const aclIntArray* array = aclCreateIntArray(values.data(), 2);
    values[1] = 0;
    uint64_t size = 0;
    ASSERT_TRUE(Succeeded(aclGetIntArraySize(array, &size)));
    EXPECT_THAT(Dims(array->GetData(), array->GetData() + size), ElementsAre(4, 5));
    aclDestroyIntArray(array);
    EXPECT_TRUE(IsRefused(aclCreateFloatArray(nullptr, 2), "value must not be null"));
}

TEST(Arrays, ComeFromVectorsOfTruths) {
    const op::FVector<bool> truths = {false, true};
    const aclBoolArray* array = aclCreateBoolArray(truths.data(), truths.size());
    EXPECT_THAT(std::vector(array->GetData(), array->GetData() + array->Size()), ElementsAre(false, true));
    aclDestroyBoolArray(array);
}

TEST(Lists, OwnTheirTensors) {
    const std::array<const aclTensor*, 2> tensors = {Create({2}, {}, 0, {2}).release(),
                                                     Create({3}, {}, 0, {3}).release()};
    const aclTensorList* list = aclCreateTensorList(tensors.data(), 2);
    EXPECT_EQ((*list)[1]->Size(), 3);
    EXPECT_TRUE(Succeeded(aclDestroyTensorList(list)));
}

TEST(ArgumentChecks, NameTheArgumentTheRuleAndTheValue) {
    const Tensor self = Create({2, 3}, {}, 0, {});
    const Tensor other = Create({4}, {}, 0, {}, ACL_INT8);
    const auto message = [] { return std::string(aclGetRecentErrMsg()); };
    OP_CHECK_DTYPE_NOT_MATCH(other, ge::DT_FLOAT, );
    EXPECT_EQ(message(), "other must have type DT_FLOAT, but has DT_INT8");
    OP_CHECK_DTYPE_NOT_SAME(self, other, );
    EXPECT_EQ(message(), "self and other must have the same type, but have DT_FLOAT and DT_INT8");
    OP_CHECK_SHAPE_NOT_EQUAL(self, other, );
    EXPECT_EQ(message(), "self and other must have the same shape, but have [2, 3] and [4]");
    OP_CHECK_BROADCAST(self, other, );
    EXPECT_EQ(message(), "self and other must broadcast, but have shapes [2, 3] and [4]");
    OP_CHECK_BROADCAST_WITH_SHAPE(other, self->GetViewShape(), );
    EXPECT_EQ(message(), "other must broadcast with [2, 3], but has shape [4]");
    OP_CHECK_MIN_DIM(other, 2, );
    EXPECT_EQ(message(), "other must have at least 2 dimensions, but has 1");
    OP_CHECK_WRONG_DIMENSION(self, 2, FAIL());
    OP_CHECK_RESULT_DTYPE_CAST_FAILED(ge::DT_INT8, ge::DT_FLOAT, FAIL());
}

TEST(Shapes, BroadcastFromTheRight) {
    op::Shape shape;
    ASSERT_TRUE(op::BroadcastInferShape({5, 1}, {2, 1, 0}, shape));
    EXPECT_EQ(shape, op::Shape({2, 5, 0}));
    EXPECT_FALSE(op::BroadcastInferShape({2}, {0}, shape));
}

// The expected values are those of torch.promote_types and torch.can_cast.
TEST(Types, CombineAsInPyTorch) {
    using namespace ge;
    const std::vector<std::array<DataType, 3>> cases = {{DT_BOOL, DT_INT8, DT_INT8},
                                                        {DT_UINT8, DT_INT8, DT_INT16},
                                                        {DT_UINT8, DT_INT32, DT_INT32},
                                                        {DT_INT64, DT_FLOAT16, DT_FLOAT16},
                                                        {DT_BF16, DT_FLOAT16, DT_FLOAT},
                                                        {DT_BF16, DT_DOUBLE, DT_DOUBLE},
                                                        {DT_DOUBLE, DT_COMPLEX64, DT_COMPLEX128},
                                                        {DT_BF16, DT_COMPLEX32, DT_COMPLEX64},
                                                        {DT_INT64, DT_COMPLEX32, DT_COMPLEX32},
                                                        {DT_UINT16, DT_FLOAT, DT_FLOAT},
                                                        {DT_UINT32, DT_INT8, DT_UNDEFINED}};
    for (const auto& [a, b, common] : cases) {
        EXPECT_EQ(op::PromoteType(a, b), common) << a << ' ' << b;
        EXPECT_EQ(op::PromoteType(b, a), common) << a << ' ' << b;
    }
    EXPECT_TRUE(op::CanCast(DT_DOUBLE, DT_FLOAT16));
    EXPECT_TRUE(op::CanCast(DT_BOOL, DT_COMPLEX64));
    EXPECT_FALSE(op::CanCast(DT_FLOAT, DT_INT64));
    EXPECT_FALSE(op::CanCast(DT_COMPLEX64, DT_DOUBLE));
    EXPECT_FALSE(op::CanCast(DT_INT8, DT_BOOL));
}

using Platform = DeviceTest;

TEST_F(Platform, FollowsTheChip) {
    ASSERT_TRUE(Succeeded(foothillSetChip("Ascend910_9391")));
    EXPECT_EQ(op::GetCurrentPlatformInfo().GetSocVersion(), op::SocVersion::ASCEND910_93);
    EXPECT_EQ(op::GetCurrentPlatformInfo().GetCurNpuArch(), NpuArch::DAV_2201);
    EXPECT_FALSE(op::IsRegBase());
    ASSERT_TRUE(Succeeded(foothillSetChip("Ascend910B4")));
    EXPECT_EQ(op::GetCurrentPlatformInfo().GetSocVersion(), op::SocVersion::ASCEND910B);
}

}  // namespace
}  // namespace foothill::test
