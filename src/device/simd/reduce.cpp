// Loops for reductions, all on floats.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/reduce.cpp"
#include <hwy/foreach_target.h>

#include "device/simd/loops.h"
#include "device/simd/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {
namespace {

using isa::Reduction;

template <Reduction REDUCTION, typename Lanes = Native<float>>
void Pairs(float* dst, const float* src, size_t results) {
    for (size_t index = 0; index < results; index += FLOAT_LANES) {
        const Floats low = hn::LoadU(DF, src + 2 * index);
        const Floats high = hn::LoadU(DF, src + 2 * index + FLOAT_LANES);
#if HWY_TARGET == HWY_SCALAR
        const Floats even = low;
        const Floats odd = high;
#else
        const Floats even = hn::ConcatEven(DF, high, low);
        const Floats odd = hn::ConcatOdd(DF, high, low);
#endif
        if constexpr (REDUCTION == Reduction::SUM) {
            hn::StoreU(Lanes::Round(Sum(even, odd)), DF, dst + index);
        } else {
            hn::StoreU(REDUCTION == Reduction::MAX ? Maximum(even, odd) : Minimum(even, odd), DF, dst + index);
        }
    }
}

/// An integer that is greater the better a float is. Every NaN is best, and +0 is greater than -0.
template <Reduction REDUCTION>
HWY_INLINE Ints Rank(Floats x) {
    const Ints bits = hn::BitCast(DI, x);
    const Ints ascending = hn::Xor(bits, hn::BitCast(DI, hn::ShiftRight<1>(hn::BitCast(DU, hn::ShiftRight<31>(bits)))));
    return hn::IfThenElse(hn::RebindMask(DI, hn::Eq(x, x)),
                          REDUCTION == Reduction::MAX ? ascending : hn::Not(ascending),
                          hn::Set(DI, hwy::LimitsMax<int32_t>()));
}

template <Reduction REDUCTION>
Extreme Find(const float* src, size_t count) {
    const Ints worst = hn::Set(DI, hwy::LimitsMin<int32_t>());
    const size_t whole = (count - 1) / FLOAT_LANES * FLOAT_LANES;
    Ints best = hn::IfThenElse(hn::FirstN(DI, count - whole), Rank<REDUCTION>(hn::LoadU(DF, src + whole)), worst);
    for (size_t index = 0; index < whole; index += FLOAT_LANES) {
        best = hn::Max(best, Rank<REDUCTION>(hn::LoadU(DF, src + index)));
    }
    best = hn::MaxOfLanes(DI, best);
    // Where the best lies cannot be predicted, so there is one branch for each 64 elements.
    for (size_t first = 0;; first += 64) {
        uint64_t equal = 0;
        for (size_t lane = 0; lane < 64 && first + lane < count; lane += FLOAT_LANES) {
            equal |= MaskAsBits(DI, hn::Eq(Rank<REDUCTION>(hn::LoadU(DF, src + first + lane)), best)) << lane;
        }
        if (equal != 0) {
            const size_t found = first + hwy::Num0BitsBelowLS1Bit_Nonzero64(equal);
            return {.value = src[found], .index = static_cast<uint32_t>(found)};
        }
    }
}

const ReduceLoops* ReduceTable() {
    static constexpr ReduceLoops TABLE{.pairs = {Pairs<Reduction::SUM>, Pairs<Reduction::MAX>, Pairs<Reduction::MIN>},
                                       .halfSums = Pairs<Reduction::SUM, Half>,
                                       .find = {nullptr, Find<Reduction::MAX>, Find<Reduction::MIN>}};
    return &TABLE;
}

}  // namespace
}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::device::simd {

HWY_EXPORT(ReduceTable);

const ReduceLoops* BestReduceLoops() { return HWY_DYNAMIC_DISPATCH(ReduceTable)(); }

}  // namespace foothill::device::simd
#endif
