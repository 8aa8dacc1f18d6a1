#include "high_level/value.h"

#include <bit>

namespace foothill::high_level {

Value Apply(Op op, Value a, Value b) { return a.program->Emit(op, a.type, a, b); }

Value Apply(Op op, Value a, double scalar) { return a.program->Emit(op, a.type, a, a, Encode(a.type, scalar)); }

Value Constant(Value like, double number) { return like.program->Constant(like.type, Encode(like.type, number)); }

Value Convert(Value a, Type type, isa::Rounding rounding) {
    // The scalar is the factor of a cast from int32 to half.
    return a.type == type ? a : a.program->Emit(Op::CAST, type, a, a, Encode(Type::F16, 1), rounding);
}

Value ToFloat(Value a) {
    if (a.type == Type::S4 || a.type == Type::S8 || a.type == Type::U8) {
        a = Convert(a, Type::F16);
    } else if (isa::BitsOf(a.type) == 4 || a.type == Type::F8_E8M0) {
        a = Convert(a, Type::BF16);
    }
    return Convert(a, Type::F32);
}

Value FromFloat(Value a, Type type, isa::Rounding rounding) {
    if (type == Type::S8) {
        // Halves hold every whole number that matters.
        a = Convert(Whole(a, rounding), Type::F16);
    } else if (isa::BitsOf(type) == 4) {
        a = Convert(a, Type::BF16);
    }
    return Convert(a, type, rounding);
}

Value Whole(Value a, isa::Rounding rounding) { return a.program->Emit(Op::CAST, Type::F32, a, a, 0, rounding); }

Value AsUnsigned(Value a) {
    constexpr Type BY_SIZE[] = {Type::U8, Type::U16, Type::U32, Type::U64};
    return As(BY_SIZE[std::countr_zero(BytesOf(a.type))], a);
}

Value operator^(Value a, Value b) {
    const Value either = a | b;
    return either & ~(a & b);
}

Value IsBelow(Value magnitude, float limit) { return IsNegative(Bits(magnitude) - std::bit_cast<int32_t>(limit)); }

Value Choose(Value condition, Value ifTrue, Value ifFalse) {
    const Value base = As(condition.type, ifFalse);
    return As(ifTrue.type, base + ((As(condition.type, ifTrue) - base) & condition));
}

Value Polynomial(Value x, std::span<const float> coefficients) {
    Value sum = x * coefficients.back();
    for (size_t power = coefficients.size() - 2; power > 0; --power) {
        sum = (sum + coefficients[power]) * x;
    }
    return sum + coefficients[0];
}

Value OddPolynomial(Value x, std::span<const float> coefficients) {
    const Value square = x * x;
    return Polynomial(square, coefficients) * square * x + x;
}

}  // namespace foothill::high_level
