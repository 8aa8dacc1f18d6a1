// Loops for the lane-by-lane operations.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/arithmetic.cpp"
#include <hwy/foreach_target.h>

#include <bit>
#include <utility>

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
    if constexpr (isa::ReadsDestination(OP)) {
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

/// How a source's repeats lie.
enum class Shape : uint8_t {
    ADJACENT,  ///< Eight adjacent blocks.
    BLOCK,     ///< One block, eight times.
    FIXED,     ///< Eight adjacent blocks, the same for every repeat. No repeat may write what a later one reads.
    SCALAR,    ///< There is no such tensor.
};

/// Walks through a source, and keeps in registers what recurs.
template <typename Lanes, Shape SHAPE>
class Source {
public:
    HWY_INLINE Source(const isa::Operand& operand, uint64_t scalar)
        : repeat_(operand.address), step_(size_t{operand.repeatStride} * isa::BLOCK_BYTES) {
        if constexpr (SHAPE == Shape::SCALAR) {
            held_[0] = Lanes::Broadcast(scalar);
        } else if constexpr (SHAPE == Shape::FIXED) {
#pragma GCC unroll 16
            for (size_t vector = 0; vector < HELD; ++vector) {
                held_[vector] = Lanes::Load(repeat_ + vector * VECTOR_BYTES);
            }
        }
    }

    HWY_INLINE void BeginRepeat() {
        if constexpr (SHAPE == Shape::BLOCK) {
#pragma GCC unroll 2
            for (size_t vector = 0; vector < HELD; ++vector) {
                held_[vector] = LoadRepeatedBlock<Lanes>(repeat_, vector * VECTOR_BYTES);
            }
        }
    }
    [[nodiscard]] HWY_INLINE auto At(size_t vector) const {
        return SHAPE == Shape::ADJACENT ? Lanes::Load(repeat_ + vector * VECTOR_BYTES) : held_[vector % HELD];
    }
    HWY_INLINE void EndRepeat() { repeat_ += SHAPE == Shape::SCALAR ? 0 : step_; }

private:
    static constexpr size_t BLOCK_VECTORS = (isa::BLOCK_BYTES + VECTOR_BYTES - 1) / VECTOR_BYTES;
    static constexpr size_t HELD = SHAPE == Shape::FIXED ? REPEAT_VECTORS : (SHAPE == Shape::BLOCK ? BLOCK_VECTORS : 1);

    const uint8_t* repeat_;
    size_t step_;
    typename Lanes::Vector held_[HELD];
};

template <Op OP, typename Lanes, Shape SHAPE0, Shape SHAPE1, bool MASKED>
HWY_NOINLINE void RowsOfShape(const isa::VectorInstruction& instruction) {
    constexpr uint64_t VECTOR_BITS = (uint64_t{1} << FLOAT_LANES) - 1;
    const uint64_t mask = instruction.mask.low;
    const size_t dstStep = size_t{instruction.dst.repeatStride} * isa::BLOCK_BYTES;
    uint8_t* dst = instruction.dst.address;
    Source<Lanes, SHAPE0> src0(instruction.src0, instruction.scalar);
    Source<Lanes, SHAPE1> src1(instruction.src1, instruction.scalar);
    for (uint32_t left = instruction.repeats; left > 0; --left) {
        src0.BeginRepeat();
        src1.BeginRepeat();
#pragma GCC unroll 16
        for (size_t vector = 0; vector < REPEAT_VECTORS; ++vector) {
            const uint64_t bits = mask >> (vector * FLOAT_LANES) & VECTOR_BITS;
            if (!MASKED || bits != 0) {
                uint8_t* to = dst + vector * VECTOR_BYTES;
                const auto old = Lanes::Load(to);
                const auto result = Apply<OP, Lanes>(old, src0.At(vector), src1.At(vector));
                Lanes::Store(MASKED ? hn::IfThenElse(MaskFromBits(typename Lanes::Tag(), bits), result, old) : result,
                             to);
            }
        }
        dst += dstStep;
        src0.EndRepeat();
        src1.EndRepeat();
    }
}

/// An outer product whose mask lies within VECTORS vectors, from `first` on. Elimination makes little else.
template <Op OP, typename Lanes, size_t VECTORS>
void NarrowOuterProduct(const isa::VectorInstruction& instruction, size_t first) {
    const typename Lanes::Tag tag;
    typename Lanes::Vector row[VECTORS];
    hn::Mask<typename Lanes::Tag> masks[VECTORS];
#pragma GCC unroll 16
    for (size_t vector = 0; vector < VECTORS; ++vector) {
        row[vector] = Lanes::Load(instruction.src0.address + (first + vector) * VECTOR_BYTES);
        masks[vector] = MaskFromBits(tag, instruction.mask.low >> (first + vector) * FLOAT_LANES);
    }
    const size_t dstStep = size_t{instruction.dst.repeatStride} * isa::BLOCK_BYTES;
    const size_t blockStep = size_t{instruction.src1.repeatStride} * isa::BLOCK_BYTES;
    uint8_t* dst = instruction.dst.address + first * VECTOR_BYTES;
    const uint8_t* block = instruction.src1.address;
    for (uint32_t left = instruction.repeats; left > 0; --left, dst += dstStep, block += blockStep) {
        const typename Lanes::Vector halves[] = {LoadRepeatedBlock<Lanes>(block, first * VECTOR_BYTES),
                                                 LoadRepeatedBlock<Lanes>(block, (first + 1) * VECTOR_BYTES)};
#pragma GCC unroll 16
        for (size_t vector = 0; vector < VECTORS; ++vector) {
            const auto old = Lanes::Load(dst + vector * VECTOR_BYTES);
            const auto result = Apply<OP, Lanes>(old, row[vector], halves[vector % 2]);
            Lanes::Store(hn::IfThenElse(masks[vector], result, old), dst + vector * VECTOR_BYTES);
        }
    }
}

template <Op OP, typename Lanes, size_t... FURTHER>
HWY_INLINE void MaskedOuterProduct(const isa::VectorInstruction& instruction, std::index_sequence<FURTHER...> /*all*/) {
    static constexpr std::array BY_WIDTH = {NarrowOuterProduct<OP, Lanes, FURTHER + 1>...};
    if (const uint64_t mask = instruction.mask.low; mask != 0) {
        const size_t first = static_cast<size_t>(std::countr_zero(mask)) / FLOAT_LANES;
        const size_t last = static_cast<size_t>(63 - std::countl_zero(mask)) / FLOAT_LANES;
        BY_WIDTH[last - first](instruction, first);
    }
}

template <Op OP, typename Lanes, Shape SHAPE0, Shape SHAPE1>
HWY_INLINE void RowsOfSources(const isa::VectorInstruction& instruction) {
    if (~instruction.mask.low == 0) {
        RowsOfShape<OP, Lanes, SHAPE0, SHAPE1, false>(instruction);
    } else if constexpr (SHAPE0 == Shape::FIXED && OP == Op::MUL_ADD_DST) {
        MaskedOuterProduct<OP, Lanes>(instruction, std::make_index_sequence<REPEAT_VECTORS>());
    } else {
        RowsOfShape<OP, Lanes, SHAPE0, SHAPE1, true>(instruction);
    }
}

template <Op OP, typename Lanes>
void Rows(const isa::VectorInstruction& instruction) {
    using enum Shape;
    if constexpr (isa::SourceCount(OP) == 0) {
        RowsOfSources<OP, Lanes, SCALAR, SCALAR>(instruction);
    } else {
        constexpr Shape SECOND = isa::SourceCount(OP) == 2 ? ADJACENT : SCALAR;
        if constexpr (SECOND == ADJACENT) {
            // The second is an outer product, the inner loop of dense linear algebra.
            constexpr Shape BESIDE_BLOCK = OP == Op::MUL_ADD_DST || OP == Op::MUL ? FIXED : ADJACENT;
            if (instruction.src1.blockStride == 0) {
                return instruction.src0.repeatStride != 0 ? RowsOfSources<OP, Lanes, ADJACENT, BLOCK>(instruction)
                                                          : RowsOfSources<OP, Lanes, BESIDE_BLOCK, BLOCK>(instruction);
            }
        }
        return instruction.src0.blockStride == 0 ? RowsOfSources<OP, Lanes, BLOCK, SECOND>(instruction)
                                                 : RowsOfSources<OP, Lanes, ADJACENT, SECOND>(instruction);
    }
}

template <Op OP, typename Lanes>
constexpr RowLoop ROWS = Rows<OP, Lanes>;
#else
template <Op OP, typename Lanes>
constexpr RowLoop ROWS = nullptr;
#endif

class Table {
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
    /// For those that are rare, or so costly that a call for each repeat adds little.
    template <Op... OPS>
    constexpr void FlatOnly() {
        ((At(OPS, Type::F32).flat = Flat<OPS, Native<float>>), ...);
        ((At(OPS, Type::F16).flat = Flat<OPS, Half>), ...);
    }

    ArithmeticLoops loops_{};

public:
    constexpr Table() {
        using enum Op;
        Floating<ADD, SUB, MUL, DIV, MAX, MIN, ADDS, MULS, MAXS, MINS, MUL_ADD_DST, FUSED_MUL_ADD, AXPY, ABS, RELU>();
        FlatOnly<SQRT, EXP, LN, SQRT_FTZ, EXP_FTZ, LN_FTZ, DIV_FTZ, ADD_RELU, SUB_RELU, LEAKY_RELU>();
        FlatOnly<RECIPROCAL, RSQRT, RECIPROCAL_FTZ, RSQRT_FTZ, MUL_ADD_RELU, PRELU, ABS_SUB>();
        FlatOnly<SUBS, SUBS_FROM, DIVS, DIVS_INTO, NEG>();
        At(MUL_ADD_DST_WIDE, Type::F16).flat = Flat<MUL_ADD_DST, Native<float>, Half>;
        At(AXPY_WIDE, Type::F16).flat = Flat<AXPY, Native<float>, Half>;
        Integer<int16_t, ADD, SUB, MUL, MAX, MIN, ADDS, MULS, MAXS, MINS, ADD_RELU, SUB_RELU>(Type::S16);
        WithRows<int32_t, ADD, SUB, ADDS, MULS>(Type::S32);
        Integer<int32_t, MUL, MAX, MIN, MAXS, MINS, RELU>(Type::S32);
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
