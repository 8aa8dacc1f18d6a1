#include <cmath>
#include <limits>

#include "device/harness/launch.h"
#include "device/harness/numbers.h"

namespace foothill::test {
namespace {

template <typename T>
class NarrowFloats : public testing::Test {};
using Formats = testing::Types<half, bfloat16_t>;
TYPED_TEST_SUITE(NarrowFloats, Formats, );

template <typename T>
testing::AssertionResult IsRounded(T actual, double exact) {
    const Bits expected = Encode(TYPE<T>, exact);
    if (std::isnan(exact) ? IsNan(TYPE<T>, actual.Bits()) : actual.Bits() == expected) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << exact << " gives the bits " << actual.Bits() << ", not " << expected;
}

TYPED_TEST(NarrowFloats, EveryValueWidensExactly) {
    for (const Bits bits : AllValues(TYPE<TypeParam>)) {
        const float wide = TypeParam::FromBits(bits);
        if (IsNan(TYPE<TypeParam>, bits)) {
            ASSERT_TRUE(std::isnan(wide)) << bits;
        } else {
            ASSERT_EQ(BitCast<uint32_t>(wide), Encode(Type::F32, RealOf(TYPE<TypeParam>, bits))) << bits;
        }
    }
}

TYPED_TEST(NarrowFloats, DoublesRoundOnceToNearestEven) {
    for (Bits bits = 1; bits < 0x8000; ++bits) {
        const double value = RealOf(TYPE<TypeParam>, bits);
        const double halfStep = (value - RealOf(TYPE<TypeParam>, bits - 1)) / 2;
        for (const double tie : {value - halfStep, value + halfStep}) {
            for (const double x : {value, tie, std::nextafter(tie, 0), std::nextafter(tie, INFINITY)}) {
                ASSERT_TRUE(IsRounded(TypeParam(x), x));
                ASSERT_TRUE(IsRounded(TypeParam(-x), -x));
            }
        }
    }
    for (const double x : {0.0, -0.0, 1e300, -1e-300, std::numeric_limits<double>::denorm_min()}) {
        EXPECT_TRUE(IsRounded(TypeParam(x), x));
    }
}

TYPED_TEST(NarrowFloats, WideIntegersRoundOnce) {
    for (int bit = 12; bit < 63; ++bit) {
        const int64_t power = int64_t{1} << bit;
        for (const int64_t tie : {power + (power >> 8), power + 3 * (power >> 8), power + (power >> 11)}) {
            for (const int64_t value : {tie - 1, tie, tie + 1, -tie - 1, -tie, 1 - tie}) {
                ASSERT_EQ(TypeParam(value).Bits(), EncodeInteger(TYPE<TypeParam>, value)) << value;
            }
        }
    }
    EXPECT_TRUE(IsRounded(TypeParam(std::numeric_limits<int64_t>::min()), -0x1p63));
    EXPECT_TRUE(IsRounded(TypeParam(std::numeric_limits<uint64_t>::max()), 0x1p64));
}

TYPED_TEST(NarrowFloats, ArithmeticIsCorrectlyRounded) {
    static_assert(std::is_same_v<decltype(TypeParam{} + TypeParam{}), TypeParam>);
    static_assert(std::is_same_v<decltype(TypeParam{} * 1.0F), float>);
    const std::vector<Bits> values = Random().Values(TYPE<TypeParam>, 200);
    for (const Bits left : values) {
        const TypeParam a = TypeParam::FromBits(left);
        const double x = RealOf(TYPE<TypeParam>, left);
        ASSERT_TRUE(IsRounded(-a, -x));
        for (const Bits right : values) {
            const TypeParam b = TypeParam::FromBits(right);
            const double y = RealOf(TYPE<TypeParam>, right);
            ASSERT_TRUE(IsRounded(a + b, x + y));
            ASSERT_TRUE(IsRounded(a - b, x - y));
            ASSERT_TRUE(IsRounded(a * b, x * y));
            ASSERT_TRUE(IsRounded(a / b, x / y));
            ASSERT_EQ(a < b, x < y);
            ASSERT_EQ(a == b, x == y);
        }
    }
}

TEST(NarrowFloatConstants, HaveTheirWellKnownBits) {
    static_assert(half(1).Bits() == 0x3C00 && half(65504).Bits() == 0x7BFF && half(0.1).Bits() == 0x2E66);
    EXPECT_EQ(AscendC::ToBfloat16(3.14159F).Bits(), 0x4049);
    EXPECT_EQ(AscendC::ToFloat(bfloat16_t::FromBits(0xC049)), -3.140625F);
    EXPECT_EQ(half(bfloat16_t(1e10F)).Bits(), 0x7C00);
    EXPECT_EQ(bfloat16_t(half(65504)).Bits(), 0x4780);
}

}  // namespace
}  // namespace foothill::test
