// Loops for comparison and selection.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/choice.cpp"
#include <hwy/foreach_target.h>

#include "device/simd/lanes-inl.h"
#include "device/simd/loops.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {
namespace {

using isa::Relation;
using isa::Type;

constexpr size_t WORD_LANES = 64;

HWY_INLINE size_t StepOf(const isa::Operand& operand) { return size_t{operand.repeatStride} * isa::BLOCK_BYTES; }

template <Relation RELATION, typename V>
HWY_INLINE auto Holds(V a, V b) {
    if constexpr (RELATION == Relation::LT) {
        return hn::Lt(a, b);
    } else if constexpr (RELATION == Relation::GT) {
        return hn::Gt(a, b);
    } else if constexpr (RELATION == Relation::EQ) {
        return hn::Eq(a, b);
    } else if constexpr (RELATION == Relation::LE) {
        return hn::Le(a, b);
    } else if constexpr (RELATION == Relation::GE) {
        return hn::Ge(a, b);
    } else {
        return hn::Or(hn::Lt(a, b), hn::Gt(a, b));
    }
}

template <Relation RELATION, typename Lanes>
void Compare(const isa::CompareInstruction& compare, uint8_t* dst) {
    constexpr size_t REPEAT_LANES = isa::REPEAT_BYTES / Lanes::BYTES;
    const bool withScalar = compare.withScalar;
    const auto scalar = Lanes::Broadcast(compare.scalar);
    const size_t src0Step = StepOf(compare.src0);
    const size_t src1Step = withScalar ? 0 : StepOf(compare.src1);
    const uint8_t* src0 = compare.src0.address;
    const uint8_t* src1 = compare.src1.address;
    for (uint64_t left = compare.repeats; left > 0; --left, src0 += src0Step, src1 += src1Step) {
        for (size_t first = 0; first < REPEAT_LANES; first += WORD_LANES, dst += sizeof(uint64_t)) {
            uint64_t word = 0;
#pragma GCC unroll 8
            for (size_t lane = 0; lane < WORD_LANES; lane += FLOAT_LANES) {
                const size_t offset = (first + lane) * Lanes::BYTES;
                const auto b = withScalar ? scalar : Lanes::Load(src1 + offset);
                word |= MaskAsBits(typename Lanes::Tag(), Holds<RELATION>(Lanes::Load(src0 + offset), b)) << lane;
            }
            std::memcpy(dst, &word, sizeof(word));
        }
    }
}

template <typename Lanes, bool WITH_SCALAR, bool REUSES_BITS>
HWY_INLINE void SelectFrom(const isa::SelectInstruction& select, const uint8_t* bits, uint32_t repeats) {
    using Tag = typename Lanes::Tag;
    constexpr size_t LANES = hn::MaxLanes(Tag());
    constexpr size_t VECTORS = isa::REPEAT_BYTES / Lanes::BYTES / LANES;
    const auto scalar = Lanes::Broadcast(select.scalar);
    const size_t dstStep = StepOf(select.dst);
    const size_t src0Step = StepOf(select.src0);
    const size_t src1Step = WITH_SCALAR ? 0 : StepOf(select.src1);
    uint8_t* dst = select.dst.address;
    const uint8_t* src0 = select.src0.address;
    const uint8_t* src1 = select.src1.address;
    const auto maskOf = [&bits](size_t vector) HWY_ATTR {
        uint64_t word = 0;
        std::memcpy(&word, bits + vector * LANES / 8, (LANES + 7) / 8);
        return MaskFromBits(Tag(), word >> vector * LANES % 8);
    };
    hn::Mask<Tag> reused[VECTORS];
#pragma GCC unroll 8
    for (size_t vector = 0; REUSES_BITS && vector < VECTORS; ++vector) {
        reused[vector] = maskOf(vector);
    }
    for (; repeats > 0; --repeats, bits += VECTORS * LANES / 8, dst += dstStep, src0 += src0Step, src1 += src1Step) {
#pragma GCC unroll 8
        for (size_t vector = 0; vector < VECTORS; ++vector) {
            const size_t offset = vector * LANES * Lanes::BYTES;
            const auto b = WITH_SCALAR ? scalar : Lanes::Load(src1 + offset);
            const auto chosen = REUSES_BITS ? reused[vector] : maskOf(vector);
            Lanes::Store(hn::IfThenElse(chosen, Lanes::Load(src0 + offset), b), dst + offset);
        }
    }
}

template <typename Lanes>
void Select(const isa::SelectInstruction& select, const uint8_t* bits, uint32_t repeats) {
    if (select.withScalar) {
        SelectFrom<Lanes, true, false>(select, bits, repeats);
    } else if (select.reuseBits) {
        SelectFrom<Lanes, false, true>(select, bits, repeats);
    } else {
        SelectFrom<Lanes, false, false>(select, bits, repeats);
    }
}

template <typename Lanes>
constexpr std::array<ChoiceLoops::Compare, isa::RELATION_COUNT> COMPARISONS = {
    Compare<Relation::LT, Lanes>, Compare<Relation::GT, Lanes>, Compare<Relation::EQ, Lanes>,
    Compare<Relation::LE, Lanes>, Compare<Relation::GE, Lanes>, Compare<Relation::NE, Lanes>};

constexpr ChoiceLoops MakeTable() {
    ChoiceLoops loops{};
    loops.compare[Index(Type::F32)] = COMPARISONS<Native<float>>;
    loops.compare[Index(Type::F16)] = COMPARISONS<Half>;
    loops.compare[Index(Type::S32)][Index(Relation::EQ)] = Compare<Relation::EQ, Native<int32_t>>;
    for (const Type type : {Type::F32, Type::S32, Type::U32}) {
        loops.select[Index(type)] = Select<Native<uint32_t>>;
    }
    for (const Type type : {Type::F16, Type::BF16, Type::S16, Type::U16}) {
        loops.select[Index(type)] = Select<Native<uint16_t>>;
    }
    return loops;
}

const ChoiceLoops* ChoiceTable() {
    static constexpr ChoiceLoops TABLE = MakeTable();
    return &TABLE;
}

}  // namespace
}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::device::simd {

HWY_EXPORT(ChoiceTable);

const ChoiceLoops* BestChoiceLoops() { return HWY_DYNAMIC_DISPATCH(ChoiceTable)(); }

}  // namespace foothill::device::simd
#endif
