// The calls that move bits and do no arithmetic.
#include <numeric>

#include "device/harness/targets.h"
#include "device/harness/vector_call.h"

namespace foothill::test {
namespace {

template <typename T>
void ExpectBitwiseCalls() {
    ExpectAgreement(Binary<T>("And", VECTOR_CALL(And, T), [](const Lane& lane) { return lane.a & lane.b; }));
    ExpectAgreement(Binary<T>("Or", VECTOR_CALL(Or, T), [](const Lane& lane) { return lane.a | lane.b; }));
    ExpectAgreement(Unary<T>("Not", VECTOR_CALL(Not, T), [](const Lane& lane) { return lane.a ^ 0xFFFF; }));
}

void ExpectShift(VectorCall call) {
    call.scalars.resize(isa::BitsOf(call.signature.src) + 1);
    std::iota(call.scalars.begin(), call.scalars.end(), 0);
    ExpectAgreement(call);
}

template <typename T>
void ExpectLeftShift() {
    ExpectShift(WithScalar<T>("ShiftLeft", VECTOR_CALL(ShiftLeft, T), [](const Lane& lane) {
        const Bits sign = Wrap(TYPE<T>, Lowest(TYPE<T>));
        return (Wrap(TYPE<T>, lane.a << lane.b) & ~sign) | (lane.a & sign);
    }));
}

template <typename T>
void ExpectRightShift() {
    ExpectShift(WithScalar<T>("ShiftRight", VECTOR_CALL(ShiftRight, T),
                              [](const Lane& lane) { return Wrap(TYPE<T>, IntegerOf(TYPE<T>, lane.a) >> lane.b); }));
}

template <typename T>
void ExpectRoundedRightShift() {
    const auto issue = [](const Layout& layout, Bits scalar) {
        IssueMasked(layout, [&](auto isSetMask, auto mask) {
            AscendC::ShiftRight<T, decltype(isSetMask)::value>(Ub<T>(layout.dst.offset), Ub<T>(layout.src0.offset),
                                                               ValueOfBits<T>(scalar), mask, layout.repeats,
                                                               UnaryStrides(layout), true);
        });
    };
    const auto statement = [](const Lane& lane) {
        const Bits lastOut = std::is_signed_v<T> && lane.b > 0 ? lane.a >> (lane.b - 1) & 1 : 0;
        return Wrap(TYPE<T>, (IntegerOf(TYPE<T>, lane.a) >> lane.b) + lastOut);
    };
    ExpectShift({"rounded ShiftRight", {.dst = TYPE<T>, .src = TYPE<T>, .hasCountForm = false}, {}, issue, statement});
}

template <typename T>
VectorCall Duplicate() {
    const auto issue = [](const Layout& layout, Bits scalar) {
        const auto dst = Ub<T>(layout.dst.offset);
        if (layout.form == Form::COUNT) {
            AscendC::Duplicate(dst, ValueOfBits<T>(scalar), layout.count);
            return;
        }
        IssueMasked(layout, [&](auto isSetMask, auto mask) {
            AscendC::Duplicate<T, decltype(isSetMask)::value>(dst, ValueOfBits<T>(scalar), mask, layout.repeats,
                                                              layout.dst.blockStride, layout.dst.repeatStride);
        });
    };
    return {.name = "Duplicate",
            .signature = {TYPE<T>, TYPE<T>},
            .scalars = UsualScalars(TYPE<T>),
            .issue = issue,
            .statement = [](const Lane& lane) { return lane.b; },
            .keepsNanBits = true};
}

template <typename T>
VectorCall Copy() {
    const auto issue = [](const Layout& layout, Bits /*scalar*/) {
        IssueMasked(layout, [&](auto isSetMask, auto mask) {
            AscendC::Copy<T, decltype(isSetMask)::value>(
                Ub<T>(layout.dst.offset), Ub<T>(layout.src0.offset), mask, layout.repeats,
                {layout.dst.blockStride, layout.src0.blockStride, layout.dst.repeatStride, layout.src0.repeatStride});
        });
    };
    return {.name = "Copy",
            .signature = {.dst = TYPE<T>, .src = TYPE<T>, .hasCountForm = false},
            .scalars = {},
            .issue = issue,
            .statement = [](const Lane& lane) { return lane.a; },
            .keepsNanBits = true};
}

template <typename... T>
void ExpectMoves() {
    (ExpectAgreement(Duplicate<T>()), ...);
    (ExpectAgreement(Copy<T>()), ...);
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Logic);

TEST_P(Logic, AndOrAndNotWorkOnEachBit) {
    ExpectBitwiseCalls<int16_t>();
    ExpectBitwiseCalls<uint16_t>();
}

TEST_P(Logic, AndOf32BitTensorsCounts16BitElements) {
    Random random;
    const Image before = RandomImage(random);
    Image expected = before;
    for (size_t byte = 0; byte < 200; ++byte) {
        expected[byte] = before[1024 + byte] & before[2048 + byte];
    }
    const auto kernel = [] { AscendC::And(Ub<int32_t>(0), Ub<int32_t>(1024), Ub<int32_t>(2048), 100); };
    EXPECT_TRUE(SameBytes(RunOnUb(before, kernel), expected));
}

TEST_P(Logic, ShiftLeftKeepsTheSignBitOfSignedTypes) {
    ExpectLeftShift<int16_t>();
    ExpectLeftShift<uint16_t>();
    ExpectLeftShift<int32_t>();
    ExpectLeftShift<uint32_t>();
}

TEST_P(Logic, ShiftRightIsArithmeticForSignedTypes) {
    ExpectRightShift<int16_t>();
    ExpectRightShift<uint16_t>();
    ExpectRightShift<int32_t>();
    ExpectRightShift<uint32_t>();
}

TEST_P(Logic, RoundingAddsTheLastBitShiftedOutOfSignedTypes) {
    ExpectRoundedRightShift<int16_t>();
    ExpectRoundedRightShift<uint16_t>();
    ExpectRoundedRightShift<int32_t>();
    ExpectRoundedRightShift<uint32_t>();
}

TEST_P(Logic, DuplicateAndCopyKeepEveryBit) {
    ExpectMoves<half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t>();
}

TEST_P(Logic, DuplicateAndCopyIgnoreTheFloatFlag) {
    for (const VectorCall& plain : {Duplicate<half>(), Copy<bfloat16_t>()}) {
        VectorCall call = WithFloatSaturation(plain);
        call.statement = plain.statement;
        ExpectAgreementOnSpecialValues(call);
    }
}

}  // namespace
}  // namespace foothill::test
