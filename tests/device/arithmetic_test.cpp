#include <cmath>

#include "device/harness/targets.h"
#include "device/harness/vector_call.h"

namespace foothill::test {
namespace {

/// For one operation on halves or floats, rounding the double result again gives the correctly rounded one.
Statement OnReals(Type type, double (*function)(double, double)) {
    return [=](const Lane& lane) { return Encode(type, function(RealOf(type, lane.a), RealOf(type, lane.b))); };
}

/// Integer results wrap.
template <typename T, typename Function>
Statement OnNumbers(Function function) {
    if (IsFloat(TYPE<T>)) {
        return OnReals(TYPE<T>, function);
    }
    return [=](const Lane& lane) {
        return Wrap(TYPE<T>, function(IntegerOf(TYPE<T>, lane.a), IntegerOf(TYPE<T>, lane.b)));
    };
}

/// The product is rounded to the destination's type before it is added.
Bits AddProduct(Type dst, Bits addend, Type src, Bits a, Bits b) {
    const double product = RealOf(dst, Encode(dst, RealOf(src, a) * RealOf(src, b)));
    return Encode(dst, RealOf(dst, addend) + product);
}

constexpr auto SUM = [](auto a, auto b) { return a + b; };
constexpr auto DIFFERENCE = [](auto a, auto b) { return a - b; };
constexpr auto PRODUCT = [](auto a, auto b) { return a * b; };
// NaN wins, and -0 is less than +0.
constexpr auto GREATER = [](auto a, auto b) { return std::isnan(a) || a > b || (a == b && std::signbit(b)) ? a : b; };
constexpr auto LESSER = [](auto a, auto b) { return std::isnan(a) || a < b || (a == b && std::signbit(a)) ? a : b; };

template <typename T>
std::vector<VectorCall> TensorCalls() {
    std::vector<VectorCall> calls = {
        Binary<T>("Add", VECTOR_CALL(Add, T), OnNumbers<T>(SUM)),
        Binary<T>("Sub", VECTOR_CALL(Sub, T), OnNumbers<T>(DIFFERENCE)),
        Binary<T>("Mul", VECTOR_CALL(Mul, T), OnNumbers<T>(PRODUCT)),
        Binary<T>("Max", VECTOR_CALL(Max, T), OnNumbers<T>(GREATER)),
        Binary<T>("Min", VECTOR_CALL(Min, T), OnNumbers<T>(LESSER)),
    };
    for (VectorCall& call : calls) {
        call.signature.accumulates = !std::is_same_v<T, int16_t>;
    }
    return calls;
}

template <typename T>
std::vector<VectorCall> ScalarCalls() {
    return {
        WithScalar<T>("Adds", VECTOR_CALL(Adds, T), OnNumbers<T>(SUM)),
        WithScalar<T>("Muls", VECTOR_CALL(Muls, T), OnNumbers<T>(PRODUCT)),
        WithScalar<T>("Maxs", VECTOR_CALL(Maxs, T), OnNumbers<T>(GREATER)),
        WithScalar<T>("Mins", VECTOR_CALL(Mins, T), OnNumbers<T>(LESSER)),
    };
}

template <typename T>
VectorCall Relu() {
    return Unary<T>("Relu", VECTOR_CALL(Relu, T),
                    OnNumbers<T>([](auto a, auto /*b*/) { return GREATER(a, decltype(a){0}); }));
}

template <typename T>
std::vector<VectorCall> RealCalls() {
    return {
        Binary<T>("Div", VECTOR_CALL(Div, T), OnReals(TYPE<T>, [](double a, double b) { return a / b; })),
        Unary<T>("Abs", VECTOR_CALL(Abs, T), OnReals(TYPE<T>, [](double a, double) { return std::abs(a); })),
        Unary<T>("Sqrt", VECTOR_CALL(Sqrt, T), OnReals(TYPE<T>, [](double a, double) { return std::sqrt(a); })),
        Relu<T>(),
    };
}

template <typename Dst, typename Src = Dst>
std::vector<VectorCall> CompoundCalls() {
    const auto accumulate = [](const Lane& lane) { return AddProduct(TYPE<Dst>, lane.dst, TYPE<Src>, lane.a, lane.b); };
    std::vector<VectorCall> calls = {
        WithScalar<Dst, Src>("Axpy", VECTOR_CALL(Axpy, Dst, Src), accumulate),
        Binary<Dst, Src>("MulAddDst", VECTOR_CALL(MulAddDst, Dst, Src), accumulate),
    };
    if constexpr (std::is_same_v<Dst, Src>) {
        calls.push_back(Binary<Dst>("FusedMulAdd", VECTOR_CALL(FusedMulAdd, Dst), [](const Lane& lane) {
            return AddProduct(TYPE<Dst>, lane.b, TYPE<Dst>, lane.a, lane.dst);
        }));
    }
    for (VectorCall& call : calls) {
        call.signature.readsDst = true;
    }
    return calls;
}

void ExpectAgreementOfAll(std::initializer_list<std::vector<VectorCall>> groups) {
    for (const auto& group : groups) {
        std::ranges::for_each(group, ExpectAgreement);
    }
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Arithmetic);

TEST_P(Arithmetic, FloatResultsAreCorrectlyRounded) {
    ExpectAgreementOfAll({TensorCalls<float>(), ScalarCalls<float>(), RealCalls<float>()});
}

TEST_P(Arithmetic, HalfResultsAreCorrectlyRounded) {
    ExpectAgreementOfAll({TensorCalls<half>(), ScalarCalls<half>(), RealCalls<half>()});
}

TEST_P(Arithmetic, IntegerResultsWrap) {
    ExpectAgreementOfAll({TensorCalls<int16_t>(),
                          ScalarCalls<int16_t>(),
                          TensorCalls<int32_t>(),
                          ScalarCalls<int32_t>(),
                          {Relu<int32_t>()}});
}

TEST_P(Arithmetic, CompoundCallsRoundTheProductAndThenTheSum) {
    ExpectAgreementOfAll({CompoundCalls<float>(), CompoundCalls<half>(), CompoundCalls<float, half>()});
}

TEST_P(Arithmetic, AxpyLosesWhatAFusedOperationWouldKeep) {
    float sum = 1;
    const Outcome outcome = Launch([&] {
        Ub<float>(0).SetValue(0, -0x1.002p0F);
        Ub<float>(32).SetValue(0, 0x1.001p0F);
        AscendC::Axpy(Ub<float>(0), Ub<float>(32), 0x1.001p0F, 1);
        sum = Ub<float>(0).GetValue(0);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_EQ(sum, 0);  // Fused, it would be 2^-24.
}

TEST_P(Arithmetic, TheFloatFlagSaturatesHalfResults) {
    for (const auto& group : {TensorCalls<half>(), ScalarCalls<half>(), RealCalls<half>()}) {
        for (const VectorCall& call : group) {
            ExpectAgreementOnSpecialValues(WithFloatSaturation(call));
        }
    }
    ExpectAgreementInAnyLayout(WithFloatSaturation(TensorCalls<half>().front()));
}

TEST_P(Arithmetic, TheFloatFlagLeavesFloatResultsAlone) {
    for (const auto& group : {TensorCalls<float>(), CompoundCalls<float, half>()}) {
        for (const VectorCall& call : group) {
            ExpectAgreementOnSpecialValues(WithFloatSaturation(call));
        }
    }
}

}  // namespace
}  // namespace foothill::test
