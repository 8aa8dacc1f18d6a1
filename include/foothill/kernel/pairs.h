// dav-3510's calls with two results.
#pragma once

#include "foothill/kernel/operands.h"

namespace foothill::kernel {

template <typename T>
FOOTHILL_INLINE void IssuePair(isa::PairOp op, const AscendC::LocalTensor<T>& dst0, const AscendC::LocalTensor<T>& dst1,
                               const AscendC::LocalTensor<T>& src0, const AscendC::LocalTensor<T>& src1,
                               uint32_t count) {
    constexpr isa::Type TYPE = TypeOf<std::conditional_t<std::is_integral_v<T>, T, WordOf<T>>>();
    foothillPair({op, TYPE, count, {dst0.Address(), dst1.Address()}, {src0.Address(), src1.Address()}});
}

FOOTHILL_INLINE uint32_t EvenCount(int32_t count) {
    if (count < 0 || count % 2 != 0) {
        foothillTrap("Interleave and DeInterleave take an even count that is not negative");
    }
    return static_cast<uint32_t>(count);
}

}  // namespace foothill::kernel

namespace AscendC {

/// The low and the high 32 bits of each product.
template <typename T>
FOOTHILL_INLINE void Mull(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1, const LocalTensor<T>& src0,
                          const LocalTensor<T>& src1, uint32_t count) {
    foothill::kernel::takes::Mull<T, true>();
    foothill::kernel::IssuePair(foothill::isa::PairOp::MULTIPLY_LONG, dst0, dst1, src0, src1, count);
}

template <typename T>
FOOTHILL_INLINE void Interleave(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1, const LocalTensor<T>& src0,
                                const LocalTensor<T>& src1, int32_t count) {
    using namespace foothill::kernel;
    takes::Interleave<T, true>();
    IssuePair(foothill::isa::PairOp::INTERLEAVE, dst0, dst1, src0, src1, EvenCount(count));
}

template <typename T>
FOOTHILL_INLINE void DeInterleave(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1, const LocalTensor<T>& src0,
                                  const LocalTensor<T>& src1, int32_t count) {
    using namespace foothill::kernel;
    takes::DeInterleave<T, true>();
    IssuePair(foothill::isa::PairOp::DEINTERLEAVE, dst0, dst1, src0, src1, EvenCount(count));
}

template <typename T>
FOOTHILL_INLINE void DeInterleave(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1, const LocalTensor<T>& src,
                                  int32_t srcCount) {
    using namespace foothill::kernel;
    takes::DeInterleave<T, true>();
    const uint32_t count = EvenCount(srcCount) / 2;
    IssuePair(foothill::isa::PairOp::DEINTERLEAVE, dst0, dst1, src, src[count], count);
}

}  // namespace AscendC
