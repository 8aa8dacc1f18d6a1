#include <cmath>

#include "device/harness/targets.h"
#include "device/harness/vector_call.h"

namespace foothill::test {
namespace {

/// The host's double functions err by far less than a millionth of a float's spacing.
struct Function {
    VectorCall call;
    double (*exact)(double);
};

Function FunctionOf(VectorCall call, double (*exact)(double)) {
    const Type type = call.signature.dst;
    call.statement = [=](const Lane& lane) { return Encode(type, exact(RealOf(type, lane.a))); };
    call.tolerance = 1;
    return {call, exact};
}

template <typename T>
Function Exp() {
    return FunctionOf(Unary<T>("Exp", VECTOR_CALL(Exp, T), {}), [](double x) { return std::exp(x); });
}

template <typename T>
Function Ln() {
    return FunctionOf(Unary<T>("Ln", VECTOR_CALL(Ln, T), {}), [](double x) { return std::log(x); });
}

/// Infinities, NaNs and exact zeros must be exact.
void ExpectErrorBelow(double ulps, const Function& function, const std::vector<Bits>& inputs) {
    const Type type = function.call.signature.dst;
    const std::vector<Bits> results = ResultsOf(function.call, inputs);
    for (size_t index = 0; index < inputs.size(); ++index) {
        const double x = RealOf(type, inputs[index]);
        ASSERT_LT(UlpError(type, results[index], function.exact(x)), ulps)
            << function.call.name << " of " << std::hexfloat << x << " gives " << RealOf(type, results[index]);
    }
}

/// Bit patterns across all floats, even steps from `low` to `high`, and the floats next to each of `points`.
std::vector<Bits> Floats(double low, double high, std::initializer_list<float> points) {
    constexpr int STEPS = 200000;
    std::vector<Bits> values = SpecialValues(Type::F32);
    for (Bits bits = 0; bits >> 32 == 0; bits += 21467) {
        values.push_back(bits);
    }
    for (int step = 0; step <= STEPS; ++step) {
        values.push_back(Encode(Type::F32, low + (high - low) * step / STEPS));
    }
    for (const float point : points) {
        for (int step = -500; step <= 500; ++step) {
            values.push_back(Encode(Type::F32, point) + step);
        }
    }
    return values;
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Math);

TEST_P(Math, FloatExpIsWithinOneUlp) {
    // Where results become infinite, subnormal and zero.
    ExpectErrorBelow(1, Exp<float>(), Floats(-105, 90, {88.72284F, -87.33654F, -103.97208F}));
}

TEST_P(Math, FloatLnIsWithinOneUlp) {
    ExpectErrorBelow(1, Ln<float>(), Floats(0.25, 3, {1, 0.70710678F, 1.41421356F, 0x1p-126F}));
}

// The worst of all 2^32 floats, with and without a fused multiply-add.
TEST_P(Math, TheHardestInputsStayWithinTheStatedBounds) {
    const auto bits = [](float x) { return Encode(Type::F32, x); };
    ExpectErrorBelow(0.90, Exp<float>(), {bits(0x1.f31782p+3F), bits(0x1.2067a6p+2F), bits(-0x1.601e0ap+6F)});
    ExpectErrorBelow(0.93, Ln<float>(), {bits(0x1.463a72p+0F), bits(0x1.69b14cp-1F)});
}

TEST_P(Math, EveryHalfResultIsAllButCorrectlyRounded) {
    ExpectErrorBelow(0.501, Exp<half>(), AllValues(Type::F16));
    ExpectErrorBelow(0.501, Ln<half>(), AllValues(Type::F16));
}

TEST_P(Math, EveryHalfSquareRootIsCorrectlyRounded) {
    const auto root = [](const Lane& lane) { return Encode(Type::F16, std::sqrt(RealOf(Type::F16, lane.a))); };
    ExpectAgreementOn(Unary<half>("Sqrt", VECTOR_CALL(Sqrt, half), root), AllValues(Type::F16));
}

TEST_P(Math, ExpOfZeroIsExactlyOne) {
    EXPECT_THAT(ResultsOf(Exp<float>().call, {Encode(Type::F32, 0.0), Encode(Type::F32, -0.0)}),
                testing::Each(Encode(Type::F32, 1)));
}

TEST_P(Math, LnOfALaneDoesNotDependOnItsNeighbours) {
    const std::vector<Bits> ordinary = Floats(0.25, 3, {});
    std::vector<Bits> besideZeros = ordinary;
    std::vector<Bits> expected = ResultsOf(Ln<float>().call, ordinary);
    for (size_t index = 0; index < ordinary.size(); index += 4) {
        besideZeros[index] = 0;
        expected[index] = Encode(Type::F32, -INFINITY);
    }
    EXPECT_TRUE(ResultsOf(Ln<float>().call, besideZeros) == expected);
}

TEST_P(Math, ExpAndLnTakeAnyLayout) {
    for (const Function& function : {Exp<float>(), Exp<half>(), Ln<float>(), Ln<half>()}) {
        ExpectAgreementInAnyLayout(function.call);
    }
}

TEST_P(Math, TheFloatFlagSaturatesHalfResults) {
    ExpectAgreementOnSpecialValues(WithFloatSaturation(Exp<half>().call));
    ExpectAgreementOnSpecialValues(WithFloatSaturation(Ln<half>().call));
}

}  // namespace
}  // namespace foothill::test
