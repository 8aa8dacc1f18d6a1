// Weighted sums of gathered blocks.
#pragma once

#include "foothill/kernel/operands.h"
#include "foothill/kernel/static_tensors.h"
#include "foothill/kernel/sync.h"

namespace AscendC {

/// Each of `vRepeat` results sums `hRepeat` repeats of blocks from `src0`. An element of `src1` weighs each repeat,
/// or with `repeatMode` each block.
template <typename T>
FOOTHILL_INLINE void BilinearInterpolation(const LocalTensor<T>& dst, const LocalTensor<T>& src0,
                                           const LocalTensor<uint32_t>& src0Offset, const LocalTensor<T>& src1,
                                           foothill::kernel::MaskArgument mask, uint8_t hRepeat, bool repeatMode,
                                           uint16_t dstBlkStride, uint16_t vROffset, uint8_t vRepeat,
                                           const LocalTensor<uint8_t>& sharedTmpBuffer) {
    using namespace foothill::kernel;
    namespace isa = foothill::isa;
    takes::BilinearInterpolation<T>();
    constexpr uint32_t LANES = isa::REPEAT_BYTES / sizeof(T);
    if (hRepeat == 0 || vRepeat == 0 || vROffset < LANES) {
        foothillTrap("BilinearInterpolation takes an hRepeat and a vRepeat from 1, and a vROffset from 128");
    }
    const auto terms =
        (IS_3510 ? BorrowUb(REPORTED_UB_BYTES, isa::REPEAT_BYTES) : sharedTmpBuffer).template ReinterpretCast<T>();
    const uint32_t weights = repeatMode ? isa::REPEAT_BLOCKS : 1;
    for (uint32_t step = 0; step < uint32_t{hRepeat} * vRepeat; ++step) {
        foothillGather({isa::BLOCK_BYTES, 1, isa::Mask{}, isa::Operand{terms.Address()}, src0.Address(),
                        src0Offset[step * isa::REPEAT_BLOCKS].Address()});
        PipeBarrier<PIPE_V>();
        for (uint32_t part = 0; part < weights; ++part) {
            const uint64_t weight = foothillVectorScalar({sizeof(T), src1[step * weights + part].Address()});
            const LocalTensor<T> weighed = terms[part * LANES / weights];
            IssueUnary(isa::Op::MULS, weighed, weighed, weight, Count(LANES / weights));
        }
        PipeBarrier<PIPE_V>();
        const isa::Operand sum{dst[step / hRepeat * vROffset].Address(), dstBlkStride};
        const bool starts = step % hRepeat == 0;
        foothillVector({starts ? isa::Op::COPY : isa::Op::ADD, TypeOf<T>(), TypeOf<T>(), isa::Rounding::NEAREST_EVEN, 1,
                        mask.AsBits(), sum, isa::Operand{terms.Address()}, starts ? isa::Operand{} : sum, 0});
        PipeBarrier<PIPE_V>();
    }
}

}  // namespace AscendC
