// The element-wise calls: loads their sources in the type that each works in, and picks the formula.
#include <algorithm>
#include <bit>
#include <cmath>

#include "high_level/formulas.h"

namespace foothill::high_level {
namespace {

using isa::Rounding;
using Kind = Argument::Kind;

/// x/(1 + exp -t), which is x times the sigmoid of t.
Value Gate(Value x, Value minusT) { return x / (Exp(minusT) + 1); }

/// The usual approximation by tanh.
Value Gelu(Value x) {
    constexpr double SCALE = -1.5957691216057308;  // -√(8/π)
    return Gate(x, (x * x * (0.044715 * SCALE) + SCALE) * x);
}

/// The approximation of erf by a parabola.
Value FasterGeluV2(Value x) {
    const Value distance = Min(Abs(x) * 0.7071, 1.769) - 1.769;
    const Value halfErf = distance * distance * -0.1444 + 0.5;
    return (Flip(halfErf, SignOf(x)) + 0.5) * x;
}

/// 0 for a NaN, which is neither above nor below 0.
Value Sign(Value x) {
    const Value a = Abs(x);
    const Value isNan = IsNan(a);
    const Value isNeither = isNan | IsZero(a);
    return Float(Bits(SignOf(x)) + std::bit_cast<int32_t>(1.0F)) & ~isNeither;
}

/// A byte that is 1 where `x` is not zero.
Value Truth(Value x) {
    Value bits = IsFloat(x.type) ? AsUnsigned(x) << 1 : AsUnsigned(x);
    bits = Min(bits, Constant(bits, 1));
    return Convert(bits.type == Type::U64 ? AsUnsigned(Convert(As(Type::S64, bits), Type::S32)) : bits, Type::U8);
}

/// A condition as wide as `type`, from a truth value.
Value ConditionOf(Value truth, Type type) {
    switch (BytesOf(type)) {
        case 1: return Constant(truth, 0) - truth;
        case 2: return -As(Type::S16, Convert(truth, Type::U16));
        case 4: return -Bits(Convert(truth, Type::U32));
        default: return Convert(-Bits(Convert(truth, Type::U32)), Type::S64);
    }
}

class Evaluation {
public:
    Evaluation(Unit& unit, const Elementwise& call) : unit_(unit), call_(call), program_(unit) {}

    void Run() {
        const Type type = call_.dst.type;
        const Function function = call_.function;
        Value result;
        if (function >= Function::IS_NAN) {
            const Value condition = Classify(Abs(Floats(0)));
            result = IsFloat(type) ? Convert(Constant(Float(condition), 1) & condition, type)
                                   : Convert(AsUnsigned(condition) >> 31, type);
        } else if (function >= Function::AND) {
            result = Logic();
        } else if (function == Function::CLAMP) {
            result = Bound(Op::MIN, Op::MINS, Bound(Op::MAX, Op::MAXS, Source(0), 1), 2);
        } else if (function == Function::SWISH && !unit_.Is3510()) {
            // It is given no scratch there, so halves stay halves.
            const Value x = Source(0);
            result = Gate(x, x * -call_.parameter);
        } else if (IsFloat(type)) {
            result = Convert(function >= Function::SIGMOID ? Activation(Floats(0)) : Mathematics(), type);
        } else {
            result = function == Function::SIGN ? Clamp(Source(0), 1) : PowerOfIntegers();
        }
        program_.Store(call_.dst, result, call_.count);
    }

private:
    Value Source(size_t index) {
        const Argument& source = call_.sources[index];
        if (source.kind == Kind::ARRAY) {
            return program_.Load(source.array);
        }
        return program_.Constant(source.array.type,
                                 source.kind == Kind::SCALAR ? source.scalar : unit_.ReadBits(source.array));
    }

    Value Floats(size_t index) { return Convert(Source(index), Type::F32); }

    Value Bound(Op withTensor, Op withScalar, Value x, size_t index) {
        const Argument& limit = call_.sources[index];
        if (limit.kind == Kind::SCALAR && IsFloat(x.type)) {
            return program_.Emit(withScalar, x.type, x, x, limit.scalar);
        }
        return limit.kind == Kind::ABSENT ? x : Apply(withTensor, x, Source(index));
    }

    /// Whether the long reduction of angles is both asked for and needed.
    bool HasLargeAngles() {
        return call_.parameter != 0 && call_.dst.type == Type::F32 &&
               !(program_.Reduce(isa::Reduction::MAX, Abs(Source(0)), call_.count) <= LARGEST_USUAL_ANGLE);
    }

    /// A bound on the bits of the largest finite quotient. A subnormal divisor counts as the smallest.
    uint32_t QuotientBits() {
        const Value divisor = Bits(Abs(Floats(1))) >> 23;
        const Value lowered = divisor + ((divisor - 1) >> 31) * 23;
        const Value excess = (Bits(Abs(Floats(0))) >> 23) - lowered;
        return static_cast<uint32_t>(
            std::max(0.0F, program_.Reduce(isa::Reduction::MAX, Convert(excess, Type::F32), call_.count)));
    }

    Value Mathematics() {
        using enum Function;
        const Function function = call_.function;
        const bool hasLargeAngles = (function == SIN || function == COS) && HasLargeAngles();
        const uint32_t quotientBits = function == FMOD ? QuotientBits() : 0;
        const Value x = Floats(0);
        const Value y = call_.sources[1].kind == Kind::ABSENT ? Value{} : Floats(1);
        switch (function) {
            case FLOOR: return Whole(x, Rounding::FLOOR);
            case CEIL: return Whole(x, Rounding::CEIL);
            case RINT: return Whole(x, Rounding::NEAREST_EVEN);
            case TRUNC: return Whole(x, Rounding::TRUNCATE);
            case FRAC: return x - Whole(x, Rounding::TRUNCATE);
            case SIGN: return Sign(x);
            case SIN: return Sin(x, hasLargeAngles);
            case COS: return Cos(x, hasLargeAngles);
            case TAN: return Tan(x);
            case ASIN: return Asin(x);
            case ACOS: return Acos(x);
            case ATAN: return Atan(x);
            case SINH: return Sinh(x);
            case COSH: return Cosh(x);
            case TANH: return Tanh(x);
            case ASINH: return Asinh(x);
            case ACOSH: return Acosh(x);
            case ATANH: return Atanh(x);
            case EXP: return call_.parameter == 0 ? Exp(x) : ExpByTaylor(x, static_cast<uint32_t>(call_.parameter));
            case ERF: return Erf(x);
            case ERFC: return Erfc(x);
            case LGAMMA: return Lgamma(x);
            case DIGAMMA: return Digamma(x);
            case POWER: return IsSquare() ? x * x : Power(x, y, call_.dst.type == Type::F32);
            case FMOD: return Fmod(x, y, quotientBits);
            case HYPOT: return Hypot(x, y);
            case FMA: return Fma(x, y, Floats(2));
            default: return x * call_.parameter + y;
        }
    }

    [[nodiscard]] bool IsSquare() const {
        const Argument& exponent = call_.sources[1];
        return exponent.kind == Kind::SCALAR && Decode(exponent.array.type, exponent.scalar) == 2;
    }

    Value Activation(Value x) {
        switch (call_.function) {
            using enum Function;
            case SIGMOID: return 1 / (Exp(-x) + 1);
            case SWISH: return Gate(x, x * -call_.parameter);
            case GELU: return Gelu(x);
            case FASTER_GELU: return Gate(x, x * -1.702);
            case FASTER_GELU_V2: return FasterGeluV2(x);
            default: break;
        }
        const Value gate = Floats(1);
        if (call_.function == Function::SWIGLU) {
            return Gate(gate, gate * -call_.parameter) * x;
        }
        return (call_.function == Function::GEGLU ? Gelu(gate) : Max(gate, 0)) * x;
    }

    Value PowerOfIntegers() {
        const Type type = call_.dst.type;
        const uint32_t bits = isa::BitsOf(type);
        const Type wide = IsSigned(type) ? Type::S32 : Type::U32;
        const Argument& exponent = call_.sources[1];
        const Value x = Bits(Convert(Source(0), wide));
        const Value y = Bits(Convert(Source(1), wide));
        const Value power = AsUnsigned(
            IntegerPower(x, y, exponent.kind == Kind::SCALAR ? std::bit_width(exponent.scalar) : bits, IsSigned(type)));
        const int unused = static_cast<int>(32 - bits);
        return bits == 32 ? power : Convert(power << unused >> unused, bits == 8 ? Type::U8 : Type::U16);
    }

    Value Logic() {
        using enum Function;
        const Function function = call_.function;
        const bool isLogical = function >= LOGICAL_AND && function <= LOGICAL_NOT;
        const Value x = isLogical ? Truth(Source(0)) : Source(0);
        if (function == NOT || function == LOGICAL_NOT) {
            return isLogical ? Constant(x, 1) - x : ~x;
        }
        const Value y = isLogical ? Truth(Source(1)) : Source(1);
        switch (function) {
            case AND:
            case LOGICAL_AND: return x & y;
            case OR:
            case LOGICAL_OR: return x | y;
            case WHERE: return Choose(ConditionOf(Truth(Source(2)), x.type), x, y);
            default: return x ^ y;
        }
    }

    [[nodiscard]] Value Classify(Value magnitude) const {
        if (call_.function == Function::IS_FINITE) {
            return IsBelow(magnitude, INFINITE);
        }
        return call_.function == Function::IS_NAN ? IsNan(magnitude) : IsInfinite(magnitude);
    }

    Unit& unit_;
    const Elementwise& call_;
    Program program_;
};

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillElementwise(const Call& call, const Elementwise& operands) {
    Unit unit(call, __builtin_return_address(0));
    if (operands.count == 0) {
        return;
    }
    unit.RequireArray(operands.dst, operands.count, "dst");
    const bool hasSeveral = operands.sources[1].kind == Kind::ARRAY;
    constexpr const char* NAMES[] = {"src0", "src1", "src2"};
    for (size_t index = 0; index < std::size(NAMES); ++index) {
        if (operands.sources[index].kind == Kind::ARRAY) {
            unit.RequireArray(operands.sources[index].array, operands.count,
                              index != 0 || hasSeveral ? NAMES[index] : "src");
        }
    }
    Evaluation(unit, operands).Run();
}
