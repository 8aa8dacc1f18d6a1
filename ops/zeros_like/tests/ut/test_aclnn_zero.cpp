#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "aclnnop/aclnn_zero.h"
#include "foothill/foothill.h"
#include "support/device_tensor.h"
#include "support/device_test.h"

namespace foothill::test {
namespace {

constexpr std::array TYPES = {ACL_FLOAT,  ACL_FLOAT16, ACL_BF16,  ACL_DOUBLE, ACL_INT8,      ACL_UINT8,     ACL_INT16,
                              ACL_UINT16, ACL_INT32,   ACL_INT64, ACL_BOOL,   ACL_COMPLEX64, ACL_COMPLEX128};

testing::AssertionResult Zeroes(aclDataType type, const View& view) {
    const DeviceTensor tensor(type, view);
    const Planned planned(aclnnInplaceZeroGetWorkspaceSize, tensor);
    if (auto result = planned.Run(aclnnInplaceZero); !result) {
        return result;
    }
    if (planned.WorkspaceSize() != 0) {
        return testing::AssertionFailure() << "asked for a workspace";
    }
    if (!tensor.IsIntactOutside()) {
        return testing::AssertionFailure() << "changed a byte outside the view";
    }
    const auto isZero = [](uint8_t byte) { return byte == 0; };
    return testing::AssertionResult(std::ranges::all_of(tensor.Read<uint8_t>(), isZero)) << "left an element";
}

using InplaceZero = DeviceTest;

TEST_F(InplaceZero, ClearsEveryTypeAroundABlockABufferAndACore) {
    for (const aclDataType type : TYPES) {
        for (const int64_t length : {0, 1, 31, 33, 4096, 16383, 16385, 131073}) {
            EXPECT_TRUE(Zeroes(type, {{length}, {1}, 3})) << type << ' ' << length;
        }
    }
}

TEST_F(InplaceZero, ClearsEveryRank) {
    View view;
    for (int rank = 0; rank <= 8; ++rank) {
        EXPECT_TRUE(Zeroes(ACL_FLOAT16, view)) << rank;
        view.shape.push_back(2 + rank % 2);
    }
}

TEST_F(InplaceZero, ClearsLargeViewsOnEveryChip) {
    for (const char* chip : {"Ascend910B1", "Ascend910B4", "Ascend910_9391"}) {
        ASSERT_TRUE(Succeeded(foothillSetChip(chip)));
        EXPECT_TRUE(Zeroes(ACL_FLOAT, {{1000003}}));
        EXPECT_TRUE(Zeroes(ACL_FLOAT, {{37, 20011}, {20020, 1}, 5})) << "long rows";
        EXPECT_TRUE(Zeroes(ACL_INT8, {{300001}, {3}, 1})) << "single elements";
        EXPECT_TRUE(Zeroes(ACL_INT16, {{5000, 3, 7}, {50, 9, 1}})) << "few rows in a plane";
        EXPECT_TRUE(Zeroes(ACL_DOUBLE, {{301, 500}, {1, 301}})) << "transposed";
    }
}

TEST_F(InplaceZero, ClearsAViewWithEightUnmergeableDimensions) {
    EXPECT_TRUE(Zeroes(ACL_INT32, {{2, 2, 2, 2, 2, 2, 2, 2}, {2, 5, 11, 23, 47, 97, 197, 397}}));
}

TEST_F(InplaceZero, VisitsABroadcastElementOnce) {
    const DeviceTensor element(ACL_FLOAT, {});
    const std::array<int64_t, 2> shape = {int64_t{1} << 30, int64_t{1} << 30};
    const std::array<int64_t, 2> strides = {0, 0};
    aclTensor* broadcast =
        aclCreateTensor(shape.data(), 2, ACL_FLOAT, strides.data(), 0, ACL_FORMAT_ND, nullptr, 0, element.Data());
    EXPECT_TRUE(RunOperator(aclnnInplaceZeroGetWorkspaceSize, aclnnInplaceZero, broadcast));
    EXPECT_EQ(element.Read<float>(), std::vector<float>{0});
    aclDestroyTensor(broadcast);
}

// Small strides make most of these views overlap themselves, and large ones leave gaps.
RC_GTEST_FIXTURE_PROP(InplaceZero, ClearsAnyViewAndNothingElse, ()) {
    View view{.shape = {}, .offset = *rc::gen::inRange<int64_t>(0, 40)};
    for (int rank = *rc::gen::resize(100, rc::gen::inRange(0, 6)); rank > 0; --rank) {
        view.shape.push_back(*rc::gen::resize(100, rc::gen::inRange<int64_t>(1, 7)));
        view.strides.push_back(*rc::gen::resize(100, rc::gen::inRange<int64_t>(0, *rc::gen::element(4, 30, 500))));
    }
    RC_ASSERT(static_cast<bool>(Zeroes(*rc::gen::elementOf(TYPES), view)));
}

TEST_F(InplaceZero, RefusesNullArguments) {
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"aclnnInplaceZero: selfRef must not be null"},
                        aclnnInplaceZeroGetWorkspaceSize, nullptr));
    const DeviceTensor tensor(ACL_FLOAT, {{4}});
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    EXPECT_TRUE(FailedWith(aclnnInplaceZeroGetWorkspaceSize(tensor, nullptr, &executor), ACLNN_ERR_PARAM_NULLPTR,
                           {"workspaceSize"}));
    EXPECT_TRUE(
        FailedWith(aclnnInplaceZeroGetWorkspaceSize(tensor, &size, nullptr), ACLNN_ERR_PARAM_NULLPTR, {"executor"}));
}

TEST_F(InplaceZero, RefusesOtherTypesRanksAndFormats) {
    const auto refuses = [](const DeviceTensor& tensor, std::initializer_list<std::string_view> words) {
        EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_INVALID, words, aclnnInplaceZeroGetWorkspaceSize, tensor));
        EXPECT_TRUE(tensor.IsUnchanged());
    };
    refuses(DeviceTensor(ACL_UINT32, {{4}}), {"selfRef", "DT_FLOAT16", "but has DT_UINT32"});
    refuses(DeviceTensor(ACL_FLOAT, {std::vector<int64_t>(9, 1)}),
            {"selfRef must have at most 8 dimensions, but has 9"});
    refuses(DeviceTensor(ACL_FLOAT, {{16, 16}}, ACL_FORMAT_FRACTAL_NZ), {"selfRef", "FRACTAL_NZ"});
}

}  // namespace
}  // namespace foothill::test
