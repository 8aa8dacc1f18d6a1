// What each operation does to one vector. Included once for each instruction set.
#if defined(FOOTHILL_SIMD_OPERATIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_SIMD_OPERATIONS_INL
#undef FOOTHILL_SIMD_OPERATIONS_INL
#else
#define FOOTHILL_SIMD_OPERATIONS_INL
#endif

#include "device/simd/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {

constexpr isa::Op KeepingSubnormals(isa::Op op) {
    switch (op) {
        using enum isa::Op;
        case DIV_FTZ: return DIV;
        case SQRT_FTZ: return SQRT;
        case EXP_FTZ: return EXP;
        case LN_FTZ: return LN;
        case RECIPROCAL_FTZ: return RECIPROCAL;
        case RSQRT_FTZ: return RSQRT;
        default: return op;
    }
}

/// A half's or a float's subnormals become zeros of their sign.
template <typename Lanes>
HWY_INLINE Floats Flushed(Floats x) {
    const Floats smallest = hn::Set(DF, Lanes::BYTES == 2 ? 0x1p-14F : 0x1p-126F);
    return hn::IfThenElse(hn::Lt(hn::Abs(x), smallest), hn::And(x, hn::SignBit(DF)), x);
}

// Floats have overloads of their own.
template <typename V>
HWY_INLINE V Maximum(V a, V b) {
    return hn::Max(a, b);
}
template <typename V>
HWY_INLINE V Minimum(V a, V b) {
    return hn::Min(a, b);
}

/// A shift by the whole width is defined on the chip and not on every host, so each takes two steps.
template <isa::Op OP, typename V>
HWY_INLINE V Shift(V a, V amounts) {
    const hn::DFromV<V> tag;
    const hn::RebindToUnsigned<decltype(tag)> bitsTag;
    const int amount = static_cast<int>(hn::GetLane(amounts));
    const int first = amount / 2;
    if constexpr (OP == isa::Op::SHIFT_LEFT) {
        const V shifted =
            hn::BitCast(tag, hn::ShiftLeftSame(hn::ShiftLeftSame(hn::BitCast(bitsTag, a), first), amount - first));
        // A signed value keeps its sign bit; for an unsigned type this mask is empty.
        const V sign = hn::Set(tag, std::numeric_limits<hn::TFromV<V>>::min());
        return hn::Or(hn::And(sign, a), hn::AndNot(sign, shifted));
    } else if constexpr (OP == isa::Op::SHIFT_RIGHT) {
        return hn::ShiftRightSame(hn::ShiftRightSame(a, first), amount - first);
    } else {
        // Adds the last bit that is shifted out.
        const V almost = hn::ShiftRightSame(a, amount == 0 ? 0 : amount - 1);
        return amount == 0 ? a : hn::Add(hn::ShiftRight<1>(almost), hn::And(almost, hn::Set(tag, 1)));
    }
}

template <isa::Op OP, typename V>
HWY_INLINE V ApplyToOne(V a) {
    using enum isa::Op;
    if constexpr (OP == ABS) {
        return hn::Abs(a);
    } else if constexpr (OP == RELU) {
        return Maximum(a, hn::Zero(hn::DFromV<V>()));
    } else if constexpr (OP == NOT) {
        return hn::Not(a);
    } else if constexpr (OP == SQRT) {
        return Root(a);
    } else if constexpr (OP == NEG) {
        return hn::Neg(a);
    } else if constexpr (OP == RECIPROCAL || OP == RSQRT) {
        return hn::Div(hn::Set(DF, 1), OP == RSQRT ? Root(a) : a);
    } else if constexpr (OP == EXP) {
        return Exp(a);
    } else if constexpr (OP == LN) {
        return Ln(a);
    } else {
        static_assert(OP == COPY);
        return a;
    }
}

/// `b` is the second source, or the scalar in every lane. `Dst` rounds products before they are added.
template <isa::Op OP, typename Dst, typename V>
HWY_INLINE V ApplySimple([[maybe_unused]] V dst, [[maybe_unused]] V a, [[maybe_unused]] V b) {
    using enum isa::Op;
    if constexpr (OP == ADD || OP == ADDS) {
        return Sum(a, b);
    } else if constexpr (OP == SUB || OP == SUBS) {
        return Difference(a, b);
    } else if constexpr (OP == MUL || OP == MULS) {
        return Product(a, b);
    } else if constexpr (OP == DIV) {
        return Quotient(a, b);
    } else if constexpr (OP == MAX || OP == MAXS) {
        return Maximum(a, b);
    } else if constexpr (OP == MIN || OP == MINS) {
        return Minimum(a, b);
    } else if constexpr (OP == AND) {
        return hn::And(a, b);
    } else if constexpr (OP == OR) {
        return hn::Or(a, b);
    } else if constexpr (OP == MUL_ADD_DST || OP == AXPY) {
        return Sum(Dst::Round(Product(a, b)), dst);
    } else if constexpr (OP == FUSED_MUL_ADD) {
        return Sum(Dst::Round(Product(a, dst)), b);
    } else if constexpr (OP == SHIFT_LEFT || OP == SHIFT_RIGHT || OP == SHIFT_RIGHT_ROUNDED) {
        return Shift<OP>(a, b);
    } else if constexpr (OP == ADD_RELU || OP == SUB_RELU) {
        return ApplyToOne<RELU>(OP == ADD_RELU ? Sum(a, b) : Difference(a, b));
    } else if constexpr (OP == LEAKY_RELU || OP == PRELU) {
        // clang would turn a choice between a * b and a into this, which quiets a signalling NaN. So all do it.
        const hn::DFromV<V> d;
        return Product(a, hn::IfThenElse(hn::Lt(a, hn::Zero(d)), b, hn::Set(d, 1)));
    } else if constexpr (KeepingSubnormals(OP) != OP) {
        const V result = ApplySimple<KeepingSubnormals(OP), Dst>(dst, Flushed<Dst>(a), Flushed<Dst>(b));
        // No logarithm or root of a normal number is subnormal.
        return OP == LN_FTZ || OP == SQRT_FTZ ? result : Flushed<Dst>(Dst::Round(result));
    } else if constexpr (OP == DUPLICATE) {
        return b;
    } else {
        return ApplyToOne<OP>(a);
    }
}

/// The same, with the operations that are another one with its operands swapped or its result changed.
template <isa::Op OP, typename Dst, typename V>
HWY_INLINE V Apply(V dst, V a, V b) {
    using enum isa::Op;
    if constexpr (OP == SUBS_FROM || OP == DIVS_INTO) {
        return ApplySimple < OP == SUBS_FROM ? SUB : DIV_FTZ, Dst > (dst, b, a);
    } else if constexpr (OP == MUL_ADD_RELU) {
        return ApplyToOne<RELU>(ApplySimple<FUSED_MUL_ADD, Dst>(dst, a, b));
    } else if constexpr (OP == ABS_SUB) {
        return hn::Abs(Difference(a, b));
    } else {
        return ApplySimple < OP == DIVS ? DIV_FTZ : OP, Dst > (dst, a, b);
    }
}

}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
