// The element-wise calls of dav-2201, against the C library in double.
#include <numbers>
#include <set>

#include "device/observer.h"
#include "high_level/accuracy.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using std::numbers::pi;
using testing::HasSubstr;

double ExactDigamma(double x) {
    if (x < 0) {
        return x == std::floor(x) ? NAN : ExactDigamma(1 - x) - pi / std::tan(pi * std::remainder(x, 1));
    }
    if (x < 40) {
        return ExactDigamma(x + 1) - 1 / x;
    }
    return std::log(x) - 0.5 / x - (1.0 / 12 - (1.0 / 120 - 1.0 / 252 / x / x) / x / x) / x / x;
}

double ExactGelu(double x) { return x / (1 + std::exp(-std::sqrt(8 / pi) * (x + 0.044715 * x * x * x))); }

struct Unary {
    Accuracy accuracy;
    double usual;  ///< Most arguments are up to this.
    double limit;
    void (*ofFloats)(const Tensors&);
    void (*ofHalves)(const Tensors&);
};

#define UNARY(Name, usual, limit, ...)                                                                              \
    {                                                                                                               \
        {#Name, __VA_ARGS__}, usual, limit, [](const Tensors& t) { Name(t[0], t[1], t.Bytes(3), t[1].GetSize()); }, \
            [](const Tensors& t) { Name(t.Half(0), t.Half(1), t.Bytes(3), t.Half(1).GetSize()); }                   \
    }
const Unary UNARIES[] = {
    // A cast to a whole number never gives -0.
    UNARY(Floor, 9, INF, EXACT(std::floor(x) + 0), 0),
    UNARY(Ceil, 9, INF, EXACT(std::ceil(x) + 0), 0),
    UNARY(Round, 9, INF, EXACT(std::nearbyint(x) + 0), 0),
    UNARY(Trunc, 9, INF, EXACT(std::trunc(x) + 0), 0),
    UNARY(Frac, 9, INF, EXACT(x - (std::trunc(x) + 0)), 0),
    UNARY(Sign, 9, INF, EXACT((x > 0) - (x < 0)), 0),
    UNARY(Sin, 400, 65504, EXACT(std::sin(x)), 3),
    UNARY(Cos, 400, 65504, EXACT(std::cos(x)), 3),
    UNARY(Tan, 400, 65504, EXACT(std::tan(x)), 4),
    UNARY(Asin, 1, INF, EXACT(std::asin(x)), 3),
    UNARY(Acos, 1, INF, EXACT(std::acos(x)), 2),
    UNARY(Atan, 4, INF, EXACT(std::atan(x)), 2),
    UNARY(Sinh, 90, INF, EXACT(std::sinh(x)), 3),
    UNARY(Cosh, 90, INF, EXACT(std::cosh(x)), 3),
    UNARY(Tanh, 4, INF, EXACT(std::tanh(x)), 2),
    UNARY(Asinh, 9, INF, EXACT(std::asinh(x)), 3),
    UNARY(Acosh, 9, INF, EXACT(std::acosh(x)), 3),
    UNARY(Atanh, 1, INF, EXACT(std::atanh(x)), 3),
    UNARY(Erf, 5, INF, EXACT(std::erf(x)), 2),
    UNARY(Erfc, 11, INF, EXACT(std::erfc(x)), 6),
    UNARY(Lgamma, 20, INF, EXACT(std::lgamma(x)), 6, EXACT(x < 0 ? std::fmax(std::lgamma(1 - x), 1) : 0)),
    UNARY(Digamma, 20, INF, EXACT(ExactDigamma(x)), 8, EXACT(x < 0 ? std::fmax(std::log(-x), 1) : 0)),
    UNARY(Sigmoid, 20, 87, EXACT(1 / (1 + std::exp(-x))), 3),
    UNARY(Gelu, 6, 1e9, EXACT(ExactGelu(x)), 3, EXACT(std::abs(x) / 2)),
    UNARY(FasterGelu, 6, 1e9, EXACT(x / (1 + std::exp(-1.702 * x))), 3, EXACT(std::abs(x) / 2)),
    UNARY(FasterGeluV2, 6, 1e9,
          EXACT(x*(std::copysign(0.5 - 0.1444 * std::pow(std::fmin(std::abs(0.7071 * x), 1.769) - 1.769, 2), x) + 0.5)),
          3, EXACT(std::abs(x))),
};
#undef UNARY

TEST(Elementwise, EachFunctionKeepsItsBoundAndItsSpecialValues) {
    for (const Unary& unary : UNARIES) {
        for (const Type type : {F32, F16}) {
            const Body call = type == F32 ? unary.ofFloats : unary.ofHalves;
            Numbers awkward = Awkward(type);
            std::erase_if(awkward, [&](double x) { return std::abs(x) > unary.limit; });
            ExpectAccurate(unary.accuracy, type, awkward, {}, call);
            for (const double range : {unary.usual / 8, unary.usual, std::fmin(unary.limit, 6e4)}) {
                ExpectAccurate(unary.accuracy, type, Uniform(type, 15001, -range, range), {}, call);
            }
        }
    }
}

TEST(Elementwise, LittleScratchAndWorkInPlaceGiveTheSameBits) {
    for (const Unary& unary : UNARIES) {
        for (const Type type : {F32, F16}) {
            const Body call = type == F32 ? unary.ofFloats : unary.ofHalves;
            const Buffer x = In(type, Uniform(type, 333, -2, 2));
            const Numbers roomy = Result({Out(type, 333), x, Scratch(0), Scratch(30000)}, call);
            EXPECT_TRUE(Near(Result({Out(type, 333), x, Scratch(0), Scratch(type == F32 ? 256 : 512)}, call), roomy))
                << unary.accuracy.name;
            const auto inPlace = [&](Tensors t) {
                t.buffers[1] = t.buffers[0];
                call(t);
            };
            EXPECT_TRUE(Near(Result({x, Scratch(0), Scratch(0), Scratch()}, inPlace), roomy)) << unary.accuracy.name;
        }
    }
}

TEST(Elementwise, AnglesNearMultiplesOfAQuarterTurnLoseNothing) {
    const Numbers x =
        Rounded(F32, Generated(10000, [](size_t i) { return static_cast<double>(i * 4 + i % 4) * pi / 2; }));
    ExpectAccurate({"Sin", EXACT(std::sin(x)), 3}, F32, x, {}, BODY(Sin(t[0], t[1])));
    ExpectAccurate({"Cos", EXACT(std::cos(x)), 3}, F32, x, {}, BODY(Cos(t[0], t[1], t.Bytes(3))));
    ExpectAccurate({"Tan", EXACT(std::tan(x)), 4}, F32, x, {}, BODY(Tan<float, true>(t[0], t[1], 10000)));
}

TEST(Elementwise, WhatTheChipDoesWithoutScratchNeedsNone) {
    const Numbers x = Uniform(F32, 100, -5, 5);
    const auto expect = [&](const Accuracy& accuracy, const Body& call) {
        ExpectAccurate(accuracy, F32, x, {}, call, 0);
        EXPECT_EQ(
            Refusal({Out(F32, 100), In(F32, x)}, BODY(LocalMemAllocator().Alloc<uint8_t>(UB_BYTES - 1024); call(t))),
            "no fault");
    };
    expect({"Floor", EXACT(std::floor(x)), 0}, BODY(Floor(t[0], t[1], 100)));
    expect({"Frac", EXACT(x - std::trunc(x)), 0}, BODY(Frac(t[0], t[1])));
    expect({"Silu", EXACT(x / (1 + std::exp(-x))), 3}, BODY(Silu(t[0], t[1], 100)));
    expect({"Swish", EXACT(x / (1 + std::exp(-x / 2))), 3}, BODY(Swish(t[0], t[1], 100, 0.5F)));
    expect({"ClampMin", EXACT(std::fmax(x, 1)), 0}, BODY(ClampMin(t[0], t[1], 1.0F, 100)));
    expect({"ClampMax", EXACT(std::fmin(x, 1)), 0}, BODY(ClampMax(t[0], t[1], t.Bytes(3), 1.0F, 100)));
    EXPECT_TRUE(
        Near(Result({Out(F16, 2), In(F16, {1, -2})}, BODY(Silu(t.Half(0), t.Half(1), 2))), {0.7311, -0.2384}, 1e-3));
}

TEST(Elementwise, FaultsNameTheCallAndTheOperand) {
    const std::vector buffers{Out(F32, 64), In(F32, Numbers(64)), Scratch(32)};
    EXPECT_THAT(Refusal(buffers, BODY(Sin(t[0], t[1], t.Bytes(2)))),
                testing::ContainsRegex("Sin needs at least [0-9]+ bytes of scratch, and sharedTmpBuffer has 32"));
    EXPECT_THAT(Refusal(buffers, BODY(LocalMemAllocator().Alloc<uint8_t>(UB_BYTES - 800); Erf(t[0], t[1]))),
                HasSubstr("the free part of UB has 0"));
    EXPECT_THAT(Refusal(buffers, BODY(Tanh(t[0], t[1][1], 8))), HasSubstr("Tanh src is at UB offset 292"));
    EXPECT_THAT(Refusal(buffers, BODY(Ceil(t[0], t[1], 1 << 20))), HasSubstr("Ceil dst is out of range"));
}

TEST(Elementwise, AllOfACallsInstructionsBelongToItsPlaceInTheKernel) {
    struct Sites : device::Observer {
        void OnInstruction(uint32_t /*block*/, const device::Instruction& instruction) override {
            seen.insert(instruction.site);
        }
        std::set<const void*> seen;
    } sites;
    const auto kernel = [] {
        Sin(Ub<float>(), Ub<float>(256), 64);
        Cos(Ub<float>(), Ub<float>(256), 64);
        PipeBarrier<PIPE_V>();
    };
    ASSERT_THAT(Launch({.observer = &sites}, kernel), Succeeds());
    EXPECT_EQ(sites.seen.size(), 3);
}

TEST(Exp, TakesAsManyTermsAsItIsTold) {
    const Numbers x = Uniform(F32, 999, -80, 80);
    ExpectAccurate({"Exp", EXACT(std::exp(x)), 1}, F32, x, {}, BODY(Exp<float, 0>(t[0], t[1], 999)));
    ExpectAccurate({"Exp", EXACT(std::exp(x)), 4}, F32, x, {}, BODY(Exp<float, 200>(t[0], t[1], t.Bytes(3), 999)));
    ExpectAccurate({"Exp", EXACT(std::exp(std::floor(x)) * (1 + x - std::floor(x))), 3}, F32, x, {},
                   BODY(Exp<float, 1>(t[0], t[1], 999)));
}

TEST(Power, MatchesTheCLibrary) {
    const Accuracy power{"Power", EXACT(std::pow(x, y)), 6};
    const auto [x, y] = AwkwardPairs(F32);
    ExpectAccurate(power, F32, x, y, BODY(Power(t[0], t[1], t[2])));
    ExpectAccurate(power, F32, Uniform(F32, 9000, 0.6, 1.5), Uniform(F32, 9000, -250, 250, 2),
                   BODY(Power(t[0], t[1], t[2])));
    ExpectAccurate(power, F32, Uniform(F32, 9000, -90, 90), Uniform(Type::S32, 9000, -19, 19, 2),
                   BODY(Power(t[0], t[1], t[2], t.Bytes(3), 9000)), 512);
    const auto [a, b] = AwkwardPairs(F16);
    ExpectAccurate(power, F16, a, b, BODY(Power(t.Half(0), t.Half(1), t.Half(2))));
    ExpectAccurate({"Square", EXACT(x * x), 0.5}, F32, x, {}, BODY(Power(t[0], t[1], 2.0F)));
    ExpectAccurate({"Cube", EXACT(x * x * x), 6}, F32, x, {}, BODY(Power(t[0], t[1], 3.0F, t.Bytes(3))));
    ExpectAccurate({"Tens", EXACT(std::pow(10, x)), 6}, F32, x, {}, BODY(Power(t[0], 10.0F, t[1], t[1].GetSize())));
}

TEST(Power, OfIntegersWrapsAndTruncates) {
    const std::vector buffers{Out(Type::S32, 9), In(Type::S32, {3, -2, 0, 7, 2, -1, -1, 1, 5}),
                              In(Type::S32, {4, 31, 0, 12, -1, -3, 2147483646, -9, 1})};
    EXPECT_TRUE(Near(Result(buffers, BODY(Power(t.At<int32_t>(0), t.At<int32_t>(1), t.At<int32_t>(2)))),
                     {81, -2147483648, 1, 13841287201 % (int64_t{1} << 32), 0, -1, 1, 1, 5}));
    EXPECT_TRUE(
        Near(Result(buffers, BODY(Power(t.At<int32_t>(0), t.At<int32_t>(1), 3))), {27, -8, 0, 343, 8, -1, -1, 1, 125}));
}

TEST(Fmod, IsExact) {
    const Accuracy fmod{"Fmod", EXACT(std::fmod(x, y)), 0};
    const auto [x, y] = AwkwardPairs(F32);
    ExpectAccurate(fmod, F32, x, y, BODY(Fmod(t[0], t[1], t[2])));
    for (const double range : {1.0, 9e2, 3e3, 1e6}) {
        ExpectAccurate(fmod, F32, Uniform(F32, 5000, -range, range), Uniform(F32, 5000, 1, 2, 2),
                       BODY(Fmod(t[0], t[1], t[2])));
    }
    const auto [a, b] = AwkwardPairs(F16);
    ExpectAccurate(fmod, F16, a, b, BODY(Fmod(t.Half(0), t.Half(1), t.Half(2), t.Bytes(3))), 512);
}

TEST(GatedUnits, MultiplyTheFirstSourceByTheActivationOfTheSecond) {
    const Numbers x = Uniform(F16, 500, -4, 4);
    const Numbers y = Uniform(F16, 500, -1, 4, 2);
    ExpectAccurate({"GeGLU", EXACT(x * ExactGelu(y)), 5}, F32, x, y, BODY(GeGLU(t[0], t[1], t[2])));
    ExpectAccurate({"SwiGLU", EXACT(x * y / (1 + std::exp(-1.5 * y))), 4}, F32, x, y,
                   BODY(SwiGLU(t[0], t[1], t[2], 1.5F)));
    ExpectAccurate({"ReGlu", EXACT(x * std::fmax(y, 0)), 0}, F16, x, y,
                   BODY(ReGlu(t.Half(0), t.Half(1), t.Half(2), 500)));
}

TEST(Axpy, RoundsHalvesOnce) {
    const Numbers x = Uniform(F16, 200, -4, 4);
    const Numbers y = Uniform(F16, 200, -4, 4, 2);
    const Numbers exact = Generated(200, [&](size_t i) { return x[i] * 3 + y[i]; });
    EXPECT_TRUE(
        Near(Result({In(F16, y), In(F16, x), Scratch()}, BODY(Axpy(t.Half(0), t.Half(1), half(3), t.Bytes(2), 200))),
             Rounded(F16, exact)));
    EXPECT_TRUE(Near(Result({In(F32, y), In(F16, x), Scratch()}, BODY(Axpy(t[0], t.Half(1), half(3), t.Bytes(2), 200))),
                     Rounded(F32, exact)));
}

TEST(Xor, CombinesBits) {
    const std::vector buffers{Out(Type::S16, 3), In(Type::S16, {12, -1, 255}), In(Type::S16, {10, 1, 255})};
    EXPECT_TRUE(Near(Result(buffers, BODY(Xor(t.At<int16_t>(0), t.At<int16_t>(1), t.At<int16_t>(2)))), {6, -2, 0}));
}

}  // namespace
}  // namespace foothill::test
