#include <cmath>

#include "registers/lanes.h"

namespace foothill::test {
namespace {

using enum Reg::MaskMergeMode;

/// Applies `op` to the values of floats, or to the bits of integers, which then wrap.
template <typename T, typename Operation>
auto Exactly(Operation op) {
    return [=](Bits a, Bits b) -> Bits {
        return IsFloat(TYPE<T>) ? Encode(TYPE<T>, op(RealOf(TYPE<T>, a), RealOf(TYPE<T>, b))) : op(a, b);
    };
}

template <typename T>
Bits Greater(Bits a, Bits b) {
    constexpr Type TYPE_OF = TYPE<T>;
    if (!IsFloat(TYPE_OF)) {
        return (std::is_signed_v<T> ? IntegerOf(TYPE_OF, a) > IntegerOf(TYPE_OF, b) : a > b) ? a : b;
    }
    if (RealOf(TYPE_OF, a) == RealOf(TYPE_OF, b)) {
        return a & b;
    }
    return IsNan(TYPE_OF, a) || RealOf(TYPE_OF, a) > RealOf(TYPE_OF, b) ? a : b;
}

template <typename T>
void CheckSums() {
    const Bits three = kernel::BitsOfValue(T{3});
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Add(d, a, b, m))), Exactly<T>(std::plus{})));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Add<T, MERGING>(d, a, b, m))), Exactly<T>(std::plus{}), true));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(d = a; Reg::Sub(d, d, b, m))), Exactly<T>(std::minus{})));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Max<T, MERGING>(d, a, b, m))), Greater<T>, true));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Adds(d, a, 3, m))),
                           [&](Bits a, Bits) { return Exactly<T>(std::plus{})(a, three); }));
    if constexpr (sizeof(T) > 1) {
        EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Mul(d, a, b, m))), Exactly<T>(std::multiplies{})));
    }
}

TEST(RegisterArithmetic, AddsAndMultipliesEachKindOfLane) {
    CheckSums<int8_t>();
    CheckSums<uint16_t>();
    CheckSums<int32_t>();
    CheckSums<int64_t>();
    CheckSums<half>();
    CheckSums<bfloat16_t>();
    CheckSums<float>();
    EXPECT_TRUE(LaneByLane(On<uint64_t, uint64_t, Reg::RegTraitNumTwo>(CALL(Reg::Mul(d, a, b, m))), std::multiplies{}));
}

TEST(RegisterArithmetic, HasTheSameOperationsInTheCSpelling) {
    EXPECT_TRUE(LaneByLane(On<half>(CALL(asc_add(d, a, b, m))), Exactly<half>(std::plus{})));
    EXPECT_TRUE(LaneByLane(On<uint8_t>(CALL(asc_sub(d, a, b, m))), std::minus{}));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(asc_mul(d, a, b, m))), Exactly<float>(std::multiplies{})));
    EXPECT_TRUE(LaneByLane(On<int16_t>(CALL(asc_max(d, a, b, m))), Greater<int16_t>));
    EXPECT_TRUE(LaneByLane(On<uint32_t>(CALL(asc_min(d, a, b, m))), [](Bits a, Bits b) { return std::min(a, b); }));
    EXPECT_TRUE(LaneByLane(On<int16_t>(CALL(asc_mul_scalar(d, a, 77, m))), [](Bits a, Bits) { return a * 77; }));
    EXPECT_TRUE(LaneByLane(On<int32_t>(CALL(Reg::Muls(d, a, 77, m))), [](Bits a, Bits) { return a * 77; }));
    EXPECT_TRUE(LaneByLane(On<half>(CALL(asc_abs(d, a, m))), [](Bits a, Bits) { return a & 0x7FFF; }));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(asc_neg(d, a, m))), [](Bits a, Bits) { return a ^ 0x80000000; }));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(asc_relu(d, a, m))), [](Bits a, Bits) { return Greater<float>(a, 0); }));
    EXPECT_TRUE(
        LaneByLane(On<int8_t>(CALL(Reg::Abs(d, a, m))), [](Bits a, Bits) { return std::abs(IntegerOf(Type::S8, a)); }));
}

TEST(RegisterArithmetic, CombinesBits) {
    EXPECT_TRUE(LaneByLane(On<int16_t>(CALL(Reg::And(d, a, b, m))), std::bit_and{}));
    EXPECT_TRUE(LaneByLane(On<uint8_t>(CALL(Reg::Or(d, a, b, m))), std::bit_or{}));
    EXPECT_TRUE(LaneByLane(On<int64_t>(CALL(Reg::Xor(d, a, b, m))), std::bit_xor{}));
    EXPECT_TRUE(LaneByLane(On<half>(CALL(Reg::Not(d, a, m))), [](Bits a, Bits) { return ~a; }));
}

TEST(RegisterArithmetic, DividesIntegersWithoutTrappingTheHost) {
    EXPECT_TRUE(LaneByLane(On<int32_t>(CALL(asc_div(d, a, b, m))), [](Bits a, Bits b) {
        return b == 0 ? -1 : IntegerOf(Type::S32, a) / IntegerOf(Type::S32, b);
    }));
    EXPECT_TRUE(
        LaneByLane(On<uint64_t>(CALL(Reg::Div(d, a, b, m))), [](Bits a, Bits b) { return b == 0 ? ~Bits{0} : a / b; }));
}

/// A function of floats that takes subnormal sources and results as zero.
template <typename T, typename Operation>
auto Flushing(Operation op) {
    const auto flush = [](Bits bits) {
        const double value = RealOf(TYPE<T>, bits);
        return std::fabs(value) < (sizeof(T) == 2 ? 0x1p-14 : 0x1p-126) ? std::copysign(0.0, value) : value;
    };
    return [=](Bits a, Bits b) { return Encode(TYPE<T>, flush(Encode(TYPE<T>, op(flush(a), flush(b))))); };
}

template <typename T>
void CheckFunctions() {
    using namespace AscendC;
    static constexpr Reg::DivSpecificMode DIV{ZEROING, false, DivAlgo::PRECISION_1ULP_FTZ_FALSE};
    static constexpr Reg::ExpSpecificMode EXP{ZEROING, ExpAlgo::PRECISION_1ULP_FTZ_FALSE};
    static constexpr Reg::LnSpecificMode LN{ZEROING, LnAlgo::PRECISION_1ULP_FTZ_FALSE};
    const auto exp = [](auto a, auto) { return static_cast<decltype(a)>(std::exp(a)); };
    const auto ln = [](auto a, auto) { return static_cast<decltype(a)>(std::log(a)); };
    const auto root = [](double a, double) { return std::sqrt(a); };
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Div(d, a, b, m))), Flushing<T>(std::divides{})));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Div<T, &DIV>(d, a, b, m))), Exactly<T>(std::divides{})));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Exp(d, a, m))), Flushing<T>(exp), false, 1));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Exp<T, &EXP>(d, a, m))), Exactly<T>(exp), false, 1));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(asc_ln(d, a, m))), Flushing<T>(ln), false, 1));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Ln<T, &LN>(d, a, m))), Exactly<T>(ln), false, 1));
    EXPECT_TRUE(LaneByLane(On<T>(CALL(Reg::Sqrt(d, a, m))), Flushing<T>(root)));
}

TEST(RegisterArithmetic, TakesSubnormalsAsZeroUnlessAskedToKeepThem) {
    CheckFunctions<half>();
    CheckFunctions<float>();
}

TEST(RegisterArithmetic, RoundsAFusedProductAndSumOnce) {
    const auto constant = [](Type type, double value) { return [=](Bits, Bits) { return Encode(type, value); }; };
    // (1 + e)² - (1 + 2e) is e², which a rounded product loses.
    const auto square = [](auto& d, auto e, auto& m) {
        std::remove_reference_t<decltype(d)> x;
        Reg::Duplicate(x, 1 + e);
        Reg::Duplicate(d, -1 - 2 * e);
        Reg::MulAddDst(d, x, x, m);
    };
    EXPECT_TRUE(LaneByLane(On<float>([&](auto& d, auto&, auto&, auto& m) { square(d, 0x1p-20, m); }),
                           constant(Type::F32, 0x1p-40)));
    EXPECT_TRUE(LaneByLane(On<half>([&](auto& d, auto&, auto&, auto& m) { square(d, 0x1p-7, m); }),
                           constant(Type::F16, 0x1p-14)));
    // 17·17 is a tie between 288 and 290, which an addend far too small for a double to hold must break.
    EXPECT_TRUE(LaneByLane(On<bfloat16_t>(CALL(RegTensor<bfloat16_t> tiny; Reg::Duplicate(tiny, 0x1p-100);
                                               Reg::Duplicate(d, 17); Reg::MulDstAdd(d, d, tiny, m))),
                           constant(Type::BF16, 290)));
    EXPECT_TRUE(Follows(On<half>(CALL(Reg::Axpy(d, a, 3, m))), [](const Inputs& in, size_t i) {
        return in.active[i] ? Encode(Type::F16, RealOf(Type::F16, in.a[i]) * 3 + RealOf(Type::F16, in.old[i])) : 0;
    }));
}

TEST(RegisterArithmetic, GivesCarriesAndComparisonsAsMasks) {
    // Shows a mask as lanes of 1 and 0.
#define SHOWN(...) CALL(MaskReg r; __VA_ARGS__; Reg::Duplicate(d, 1, r))
    EXPECT_TRUE(LaneByLane(On<uint32_t>(SHOWN(Reg::Add(r, d, a, b, m))), [](Bits a, Bits b) { return (a + b) >> 32; }));
    EXPECT_TRUE(LaneByLane(On<uint32_t>(SHOWN(asc_sub(r, d, a, b, m))), std::greater_equal{}));
    EXPECT_TRUE(LaneByLane(On<uint8_t>(SHOWN(asc_gt_scalar(r, a, 99, m))), [](Bits a, Bits) { return a > 99; }));
    EXPECT_TRUE(LaneByLane(On<uint16_t, half>(SHOWN(Reg::Compare<half, AscendC::CMPMODE::NE>(r, a, b, m))),
                           [](Bits a, Bits b) { return RealOf(Type::F16, a) != RealOf(Type::F16, b); }));
    EXPECT_TRUE(LaneByLane(On<uint32_t, float>(SHOWN(asc_le(r, a, b, m))),
                           [](Bits a, Bits b) { return RealOf(Type::F32, a) <= RealOf(Type::F32, b); }));
#undef SHOWN
}

TEST(RegisterArithmetic, FillsAndSelects) {
    const auto seven = [](Bits, Bits) { return 7; };
    const auto chosen = [](const Inputs& in, size_t i) { return in.active[i] ? in.a[i] : in.b[i]; };
    const auto first = [](const Inputs& in, size_t i) { return in.active[i] ? in.a[0] : 0; };
    EXPECT_TRUE(LaneByLane(On<int64_t>(CALL(Reg::Duplicate<int64_t, MERGING>(d, 7, m))), seven, true));
    EXPECT_TRUE(LaneByLane(On<uint8_t>(CALL(asc_duplicate_scalar(d, 7, m))), seven));
    EXPECT_TRUE(LaneByLane(
        On<half>(CALL(asc_copy(d, a, m))), [](Bits a, Bits) { return a; }, true));
    EXPECT_TRUE(LaneByLane(
        On<half>(CALL(Reg::Move(d, a, m))), [](Bits a, Bits) { return a; }, true));
    EXPECT_TRUE(Follows(On<float>(CALL(Reg::Duplicate(d, a, m))), first));
    EXPECT_TRUE(Follows(On<int16_t>(CALL(asc_duplicate(d, a, m))), first));
    EXPECT_TRUE(Follows(On<int8_t>(CALL(asc_select(d, a, b, m))), chosen));
    EXPECT_TRUE(Follows(On<half>(CALL(asc_select(d, a, b, m))), chosen));
    EXPECT_TRUE(Follows(On<float>(CALL(Reg::Select(d, a, b, m))), chosen));
    EXPECT_TRUE(Follows(On<uint64_t>(CALL(Reg::Select(d, a, b, m))), chosen));
}

template <typename T>
void CheckArange() {
    const auto counts = [](bool down) {
        return [=](const Inputs& in, size_t lane) -> Bits {
            const size_t step = down ? in.a.size() - 1 - lane : lane;
            return IsFloat(TYPE<T>) ? Encode(TYPE<T>, RealOf(TYPE<T>, in.a[0]) + static_cast<double>(step))
                                    : in.a[0] + step;
        };
    };
    using Vector = reg::Register<T>;
    EXPECT_TRUE(Follows(On<T>(CALL(asc_arange(d, a.lanes[0]))), counts(false)));
    EXPECT_TRUE(Follows(On<T>(CALL(asc_arange_descend(d, a.lanes[0]))), counts(true)));
    EXPECT_TRUE(Follows(On<T>(CALL(static_cast<Vector&>(d) = asc_arange(a.lanes[0]))), counts(false)));
    EXPECT_TRUE(Follows(On<T>(CALL(static_cast<Vector&>(d) = asc_arange_descend(a.lanes[0]))), counts(true)));
    EXPECT_TRUE(Follows(On<T>(CALL(Reg::Arange<T, Reg::IndexOrder::DECREASE_ORDER>(d, a.lanes[0]))), counts(true)));
}

TEST(RegisterArange, CountsUpAndDownAndWraps) {
    CheckArange<int8_t>();
    CheckArange<int16_t>();
    CheckArange<half>();
    CheckArange<int32_t>();
    CheckArange<float>();
    EXPECT_TRUE(Follows(On<int64_t>(CALL(Reg::Arange(d, INT64_MAX))),
                        [](const Inputs&, size_t lane) { return Bits{INT64_MAX} + lane; }));
}

TEST(RegisterArithmetic, ShiftsAndKeepsTheSign) {
    const auto left = [](int64_t value, int64_t amount) -> Bits {
        return amount < 0 || amount > 8 ? 0 : (value << amount & 0x7F) | (value < 0 ? 0x80 : 0);
    };
    EXPECT_TRUE(LaneByLane(On<int8_t>(CALL(Reg::ShiftLeft(d, a, b, m))),
                           [&](Bits a, Bits b) { return left(IntegerOf(Type::S8, a), IntegerOf(Type::S8, b)); }));
    EXPECT_TRUE(LaneByLane(On<int8_t>(CALL(asc_shiftright(d, a, b, m))),
                           [](Bits a, Bits b) { return IntegerOf(Type::S8, a) >> std::min<Bits>(b, 63); }));
    EXPECT_TRUE(LaneByLane(On<uint16_t>(CALL(asc_shiftleft_scalar(d, a, 5, m))), [](Bits a, Bits) { return a * 32; }));
    EXPECT_TRUE(LaneByLane(On<uint64_t>(CALL(Reg::ShiftRights(d, a, 33, m))), [](Bits a, Bits) { return a >> 33; }));
    EXPECT_TRUE(LaneByLane(On<uint32_t>(CALL(Reg::ShiftLefts(d, a, 32, m))), [](Bits, Bits) { return 0; }));
}

TEST(RegisterArithmetic, ChainsWordsIntoLongerNumbers) {
    // Each lane is both words of a 64-bit number.
    const auto twice = [](Bits word) { return word << 32 | word; };
    EXPECT_TRUE(LaneByLane(On<uint32_t>(CALL(MaskReg c; Reg::Add(c, d, a, b, m); Reg::AddC(c, d, a, b, c, m))),
                           [&](Bits a, Bits b) { return (twice(a) + twice(b)) >> 32; }));
    EXPECT_TRUE(LaneByLane(On<uint32_t>(CALL(MaskReg c; asc_sub(c, d, a, b, m); asc_subc(c, d, a, b, c, m))),
                           [&](Bits a, Bits b) { return (twice(a) - twice(b)) >> 32; }));
    EXPECT_TRUE(LaneByLane(On<int32_t>(CALL(auto low = d; Reg::Mull(low, d, a, b, m))),
                           [](Bits a, Bits b) { return IntegerOf(Type::S32, a) * IntegerOf(Type::S32, b) >> 32; }));
    EXPECT_TRUE(LaneByLane(On<uint32_t>(CALL(auto high = d; asc_mull(d, high, a, b, m))), std::multiplies{}));
}

TEST(RegisterArithmetic, TakesLogarithmsInThreeBases) {
    static constexpr Reg::Log10SpecificMode KEEP{ZEROING, AscendC::Log10Algo::PRECISION_1ULP_FTZ_FALSE};
    const auto in = [](long double base) {
        return [=](auto a, auto) {
            return static_cast<decltype(a)>(std::log(static_cast<long double>(a)) / std::log(base));
        };
    };
    EXPECT_TRUE(LaneByLane(On<float>(CALL(Reg::Log(d, a, m))), Flushing<float>(in(std::exp(1.0L))), false, 1));
    EXPECT_TRUE(LaneByLane(On<half>(CALL(Reg::Log2(d, a, m))), Flushing<half>(in(2))));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(Reg::Log10<float, &KEEP>(d, a, m))), Exactly<float>(in(10))));
}

TEST(RegisterArithmetic, LeaksAndTakesDistances) {
    const auto leak = [](auto a, auto b) { return a > 0 ? a : a * b; };
    EXPECT_TRUE(LaneByLane(On<half>(CALL(Reg::Prelu(d, a, b, m))), Exactly<half>(leak)));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(asc_leakyrelu(d, a, 3, m))),
                           [&](Bits a, Bits) { return Exactly<float>(leak)(a, 0x40400000); }));
    EXPECT_TRUE(LaneByLane(On<half>(CALL(asc_abs_sub(d, a, b, m))),
                           [](Bits a, Bits b) { return Exactly<half>(std::minus{})(a, b) & 0x7FFF; }));
    EXPECT_TRUE(LaneByLane(On<half>(CALL(d = b; asc_madd(d, a, b, m))),
                           Exactly<half>([](auto a, auto b) { return a * b + b; })));
    EXPECT_TRUE(LaneByLane(On<bfloat16_t>(CALL(asc_and(d, a, b, m))), std::bit_and{}));
}

template <typename T, const Reg::RegTrait& TRAIT>
void CheckComplex() {
    using Part = typename T::EleType;
    RegTensor<T, TRAIT> x;
    RegTensor<T, TRAIT> y;
    RegTensor<Part> size;
    uint32_t count = 5;
    const MaskReg mask = Reg::UpdateMask<T, TRAIT>(count);
    const auto at = [](const auto& lanes, size_t lane) { return lanes.lanes[lane]; };
    Reg::Duplicate(x, T(3, -4));
    Reg::Abs(size, x, mask);
    EXPECT_TRUE(at(size, 4) == 5 && at(size, 5) == 0);
    Reg::Muls(y, x, T(1, 2), mask);
    EXPECT_TRUE(at(y, 4) == T(11, 2) && at(y, 5) == T(0));
    Reg::Adds(y, y, T(7, -1), mask);
    Reg::Div(y, y, x, mask);
    Reg::Sub(y, y, x, mask);
    EXPECT_TRUE(at(y, 0) == T(2 - 3, 3 + 4));
}

TEST(RegisterArithmetic, ComputesWithComplexNumbers) {
    CheckComplex<complex32, Reg::RegTraitNumTwo>();
    CheckComplex<complex64, Reg::RegTraitNumOne>();
}

TEST(RegisterArithmetic, KeepsTheWordsOfAPairInSeparateRegisters) {
    RegTensor<int64_t, Reg::RegTraitNumTwo> pair;
    Reg::Arange(pair, 0x7FFFFFFFE);
    EXPECT_EQ(pair.reg[0].lanes[1], 0xFFFFFFFF);
    EXPECT_EQ(pair.reg[1].lanes[1], 7);
    EXPECT_EQ(pair.reg[0].lanes[63], 61);
    EXPECT_EQ(pair.reg[1].lanes[63], 8);
}

}  // namespace
}  // namespace foothill::test
