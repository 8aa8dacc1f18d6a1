#include <gtest/gtest.h>

#include <cmath>

#include "acl/acl.h"

namespace foothill::test {
namespace {

constexpr aclFloat16 INFINITE = 0x7C00;
constexpr aclFloat16 SIGN = 0x8000;

/// IEEE 754's definition, continued past the largest finite value.
float ValueOf(int bits) {
    const int exponent = bits >> 10;
    const auto fraction = static_cast<float>(bits & 0x3FF);
    return exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
}

TEST(DataTypes, Sizes) {
    EXPECT_EQ(aclDataTypeSize(ACL_BOOL), 1);
    EXPECT_EQ(aclDataTypeSize(ACL_BF16), 2);
    EXPECT_EQ(aclDataTypeSize(ACL_FLOAT), 4);
    EXPECT_EQ(aclDataTypeSize(ACL_COMPLEX64), 8);
    EXPECT_EQ(aclDataTypeSize(ACL_COMPLEX128), 16);
    EXPECT_EQ(aclDataTypeSize(ACL_STRING), 0);
    EXPECT_EQ(aclDataTypeSize(static_cast<aclDataType>(1000)), 0);
}

TEST(DataTypes, EveryFiniteFloat16ConvertsExactly) {
    for (int bits = 0; bits < INFINITE; ++bits) {
        ASSERT_EQ(aclFloat16ToFloat(bits), ValueOf(bits));
        ASSERT_EQ(aclFloat16ToFloat(bits | SIGN), -ValueOf(bits));
        ASSERT_EQ(aclFloatToFloat16(ValueOf(bits)), bits);
        ASSERT_EQ(aclFloatToFloat16(-ValueOf(bits)), bits | SIGN);
    }
}

TEST(DataTypes, Float16RoundsToNearestEven) {
    for (int bits = 0; bits < INFINITE; ++bits) {
        const float midpoint = (ValueOf(bits) + ValueOf(bits + 1)) / 2;
        ASSERT_EQ(aclFloatToFloat16(std::nextafter(midpoint, 0.0F)), bits);
        ASSERT_EQ(aclFloatToFloat16(midpoint), bits + bits % 2);
        ASSERT_EQ(aclFloatToFloat16(std::nextafter(midpoint, INFINITY)), bits + 1);
    }
}

TEST(DataTypes, Float16KeepsInfinityAndNan) {
    EXPECT_EQ(aclFloatToFloat16(1e30F), INFINITE);
    EXPECT_EQ(aclFloatToFloat16(-INFINITY), INFINITE | SIGN);
    EXPECT_EQ(aclFloat16ToFloat(INFINITE), INFINITY);
    EXPECT_TRUE(std::isnan(aclFloat16ToFloat(aclFloatToFloat16(NAN))));
}

}  // namespace
}  // namespace foothill::test
