// Loops for the lane-by-lane operations.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/arithmetic.cpp"
#include <hwy/foreach_target.h>

#include "device/simd/loops.h"
#include "device/simd/operations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {
namespace {

using isa::Op;
using isa::Type;

template <Op OP, typename Dst, typename Src>
HWY_INLINE auto ApplyAt(const uint8_t* dst, const uint8_t* src0, const uint8_t* src1, hn::Vec<typename Dst::Tag> scalar,
                        size_t index) {
    auto old = scalar;
    auto a = scalar;
    auto b = scalar;
    if constexpr (ReadsDestination(OP)) {
        old = Dst::Load(dst + index * Dst::BYTES);
    }
    if constexpr (isa::SourceCount(OP) >= 1) {
        a = Src::Load(src0 + index * Src::BYTES);
    }
    if constexpr (isa::SourceCount(OP) == 2) {
        b = Src::Load(src1 + index * Src::BYTES);
    }
    return Apply<OP, Dst>(old, a, b);
}

template <Op OP, typename Dst, typename Src = Dst>
void Flat(uint8_t* dst, const uint8_t* src0, const uint8_t* src1, uint64_t scalarBits, size_t count) {
    constexpr size_t LANES = hn::MaxLanes(typename Dst::Tag());
    const auto scalar = Src::Broadcast(scalarBits);
    size_t index = 0;
    if constexpr (LANES > 1) {
        for (; index + 4 * LANES <= count; index += 4 * LANES) {
            const auto first = ApplyAt<OP, Dst, Src>(dst, src0, src1, scalar, index);
            const auto second = ApplyAt<OP, Dst, Src>(dst, src0, src1, scalar, index + LANES);
            const auto third = ApplyAt<OP, Dst, Src>(dst, src0, src1, scalar, index + 2 * LANES);
            const auto fourth = ApplyAt<OP, Dst, Src>(dst, src0, src1, scalar, index + 3 * LANES);
            Dst::Store(first, dst + index * Dst::BYTES);
            Dst::Store(second, dst + (index + LANES) * Dst::BYTES);
            Dst::Store(third, dst + (index + 2 * LANES) * Dst::BYTES);
            Dst::Store(fourth, dst + (index + 3 * LANES) * Dst::BYTES);
        }
    }
    for (; index < count; index += LANES) {
        const auto result = ApplyAt<OP, Dst, Src>(dst, src0, src1, scalar, index);
        if (index + LANES <= count) {
            Dst::Store(result, dst + index * Dst::BYTES);
        } else {
            StoreFirst<Dst>(result, dst + index * Dst::BYTES, count - index);
        }
    }
}

#if HWY_TARGET != HWY_SCALAR
constexpr size_t VECTOR_BYTES = FLOAT_LANES * sizeof(float);
constexpr size_t REPEAT_VECTORS = isa::REPEAT_BYTES / VECTOR_BYTES;

template <typename Lanes, bool REPEATED>
HWY_INLINE auto LoadSource(const uint8_t* repeat, size_t offset) {
    return REPEATED ? LoadRepeatedBlock<Lanes>(repeat, offset) : Lanes::Load(repeat + offset);
}

/// REPEATED0 and REPEATED1 say which sources have block stride 0.
template <Op OP, typename Lanes, bool REPEATED0, bool REPEATED1, bool MASKED>
HWY_INLINE void RowsOfShape(const isa::VectorInstruction& instruction) {
    constexpr uint64_t VECTOR_BITS = (uint64_t{1} << FLOAT_LANES) - 1;
    const auto scalar = Lanes::Broadcast(instruction.scalar);
    const uint64_t mask = instruction.mask.low;
    const size_t dstStep = size_t{instruction.dst.repeatStride} * isa::BLOCK_BYTES;
    const size_t src0Step = size_t{instruction.src0.repeatStride} * isa::BLOCK_BYTES;
    const size_t src1Step = size_t{instruction.src1.repeatStride} * isa::BLOCK_BYTES;
    uint8_t* dst = instruction.dst.address;
    const uint8_t* src0 = instruction.src0.address;
    const uint8_t* src1 = instruction.src1.address;
    for (uint32_t left = instruction.repeats; left > 0; --left) {
        // A repeat reads everything before it writes.
        hn::Vec<typename Lanes::Tag> results[REPEAT_VECTORS];
#pragma GCC unroll 16
        for (size_t vector = 0; vector < REPEAT_VECTORS; ++vector) {
            const size_t offset = vector * VECTOR_BYTES;
            const auto old = ReadsDestination(OP) ? Lanes::Load(dst + offset) : scalar;
            const auto a = isa::SourceCount(OP) >= 1 ? LoadSource<Lanes, REPEATED0>(src0, offset) : scalar;
            const auto b = isa::SourceCount(OP) == 2 ? LoadSource<Lanes, REPEATED1>(src1, offset) : scalar;
            results[vector] = Apply<OP, Lanes>(old, a, b);
        }
#pragma GCC unroll 16
        for (size_t vector = 0; vector < REPEAT_VECTORS; ++vector) {
            uint8_t* to = dst + vector * VECTOR_BYTES;
            const uint64_t bits = mask >> (vector * FLOAT_LANES) & VECTOR_BITS;
            if (!MASKED || bits == VECTOR_BITS) {
                Lanes::Store(results[vector], to);
            } else if (bits != 0) {
                const auto active = MaskFromBits(typename Lanes::Tag(), bits);
                Lanes::Store(hn::IfThenElse(active, results[vector], Lanes::Load(to)), to);
            }
        }
        dst += dstStep;
        src0 += isa::SourceCount(OP) >= 1 ? src0Step : 0;
        src1 += isa::SourceCount(OP) == 2 ? src1Step : 0;
    }
}

template <Op OP, typename Lanes, bool REPEATED0, bool REPEATED1>
HWY_INLINE void RowsOfSources(const isa::VectorInstruction& instruction) {
    if (~instruction.mask.low == 0) {
        RowsOfShape<OP, Lanes, REPEATED0, REPEATED1, false>(instruction);
    } else {
        RowsOfShape<OP, Lanes, REPEATED0, REPEATED1, true>(instruction);
    }
}

template <Op OP, typename Lanes>
void Rows(const isa::VectorInstruction& instruction) {
    constexpr bool HAS_SRC0 = isa::SourceCount(OP) >= 1;
    constexpr bool HAS_SRC1 = isa::SourceCount(OP) == 2;
    if (HAS_SRC1 && instruction.src1.blockStride == 0) {
        RowsOfSources<OP, Lanes, false, HAS_SRC1>(instruction);
    } else if (HAS_SRC0 && instruction.src0.blockStride == 0) {
        RowsOfSources<OP, Lanes, HAS_SRC0, false>(instruction);
    } else {
        RowsOfSources<OP, Lanes, false, false>(instruction);
    }
}

template <Op OP, typename Lanes>
constexpr RowLoop ROWS = Rows<OP, Lanes>;
#else
template <Op OP, typename Lanes>
constexpr RowLoop ROWS = nullptr;
#endif

class Table {
public:
    constexpr Table() {
        using enum Op;
        Floating<ADD, SUB, MUL, DIV, MAX, MIN, ADDS, MULS, MAXS, MINS, MUL_ADD_DST, FUSED_MUL_ADD, AXPY, ABS, RELU>();
        Costly<SQRT, EXP, LN>();
        At(MUL_ADD_DST_WIDE, Type::F16).flat = Flat<MUL_ADD_DST, Native<float>, Half>;
        At(AXPY_WIDE, Type::F16).flat = Flat<AXPY, Native<float>, Half>;
        Integer<int16_t, ADD, SUB, MUL, MAX, MIN, ADDS, MULS, MAXS, MINS>(Type::S16);
        Integer<int32_t, ADD, SUB, MUL, MAX, MIN, ADDS, MULS, MAXS, MINS, RELU>(Type::S32);
        Integer<int16_t, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_ROUNDED>(Type::S16);
        Integer<int32_t, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_ROUNDED>(Type::S32);
        Integer<uint16_t, SHIFT_LEFT, SHIFT_RIGHT>(Type::U16);
        Integer<uint32_t, SHIFT_LEFT, SHIFT_RIGHT>(Type::U32);
        for (const Type type : {Type::S16, Type::U16}) {
            Integer<uint16_t, AND, OR, NOT>(type);
        }
        for (const Type type : {Type::S16, Type::U16, Type::F16, Type::BF16}) {
            Integer<uint16_t, COPY, DUPLICATE>(type);
        }
        for (const Type type : {Type::S32, Type::U32, Type::F32}) {
            WithRows<uint32_t, COPY, DUPLICATE>(type);
        }
    }

    [[nodiscard]] constexpr const ArithmeticLoops* Loops() const { return &loops_; }

private:
    constexpr OpLoops& At(Op op, Type type) { return loops_[Index(op)][Index(type)]; }

    template <typename T, Op... OPS>
    constexpr void Integer(Type type) {
        ((At(OPS, type).flat = Flat<OPS, Native<T>>), ...);
    }
    template <typename T, Op... OPS>
    constexpr void WithRows(Type type) {
        ((At(OPS, type) = {.flat = Flat<OPS, Native<T>>, .rows = ROWS<OPS, Native<T>>}), ...);
    }
    template <Op... OPS>
    constexpr void Floating() {
        WithRows<float, OPS...>(Type::F32);
        ((At(OPS, Type::F16).flat = Flat<OPS, Half>), ...);
    }
    /// A call for each repeat adds little to these.
    template <Op... OPS>
    constexpr void Costly() {
        ((At(OPS, Type::F32).flat = Flat<OPS, Native<float>>), ...);
        ((At(OPS, Type::F16).flat = Flat<OPS, Half>), ...);
    }

    ArithmeticLoops loops_{};
};

const ArithmeticLoops* ArithmeticTable() {
    static constexpr Table TABLE;
    return TABLE.Loops();
}

}  // namespace
}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::device::simd {

HWY_EXPORT(ArithmeticTable);

const ArithmeticLoops* BestArithmeticLoops() { return HWY_DYNAMIC_DISPATCH(ArithmeticTable)(); }

}  // namespace foothill::device::simd
#endif
