// The logarithms of a tile of floats.
#pragma once

#include "kernel_operator.h"
#include "log_tiling_data.h"

namespace NsLog {

using AscendC::LocalTensor;
using AscendC::PipeBarrier;
using AscendC::RoundMode;

template <typename T>
__aicore__ inline LocalTensor<T> NewBuffer(AscendC::TPipe& pipe, uint32_t elements) {
    AscendC::TBuf<AscendC::TPosition::VECCALC> buffer;
    pipe.InitBuffer(buffer, elements * sizeof(T));
    return buffer.Get<T>();
}

template <AscendC::HardEvent EVENT>
__aicore__ inline void Await() {
    const auto id = static_cast<event_t>(GetTPipePtr()->FetchEventID(EVENT));
    AscendC::SetFlag<EVENT>(id);
    AscendC::WaitFlag<EVENT>(id);
}

#if __NPU_ARCH__ == 3510
// By default this architecture takes a subnormal for zero.
constexpr AscendC::LnConfig KEEP_SUBNORMALS = {AscendC::LnAlgo::PRECISION_1ULP_FTZ_FALSE};
#endif

/// Ln times a constant, which is within 3 ULP but gives log2(8192) = 12.999999. So the powers of the base are
/// recognised by their bits, and their results rounded to whole numbers.
class Logarithm {
public:
    __aicore__ inline void Init(AscendC::TPipe& pipe, uint32_t tile, uint32_t base, bool roundsPowers) {
        base_ = base;
        roundsPowers_ = roundsPowers && base != LogTilingData::NATURAL;
        if (!roundsPowers_) {
            return;
        }
        // Two sources that lie an odd number of repeats apart are read from different banks.
        scratch_ = NewBuffer<int32_t>(pipe, tile + REPEAT)[REPEAT];
        isPower_ = NewBuffer<uint8_t>(pipe, tile / 8);
        if (base == 10) {
            offsets_ = NewBuffer<uint32_t>(pipe, tile);
            powersOfTen_ = NewBuffer<int32_t>(pipe, 256);
            TabulatePowersOfTen();
        }
    }

    /// y may be x.
    __aicore__ inline void Compute(const LocalTensor<float>& y, const LocalTensor<float>& x, uint32_t count) {
        const auto lanes = static_cast<int32_t>(count);
        if (roundsPowers_) {
            FindPowers(x.ReinterpretCast<int32_t>(), count);
        }
#if __NPU_ARCH__ == 3510
        AscendC::Ln<float, KEEP_SUBNORMALS>(y, x, lanes);
#else
        AscendC::Ln(y, x, lanes);
#endif
        PipeBarrier<PIPE_V>();
        if (base_ != LogTilingData::NATURAL) {
            AscendC::Muls(y, y, base_ == 2 ? LOG2_OF_E : LOG10_OF_E, lanes);
            PipeBarrier<PIPE_V>();
        }
        if (roundsPowers_) {
            const LocalTensor<float> whole = scratch_.ReinterpretCast<float>();
            AscendC::Cast(whole, y, RoundMode::CAST_RINT, count);
            PipeBarrier<PIPE_V>();
            AscendC::Select(y, isPower_, whole, y, AscendC::SELMODE::VSEL_TENSOR_TENSOR_MODE, count);
            PipeBarrier<PIPE_V>();
        }
    }

private:
    static constexpr uint32_t REPEAT = 64;
    static constexpr uint32_t TOP_BYTE_SHIFT = 24;
    static constexpr float LOG2_OF_E = 1.44269504F;
    static constexpr float LOG10_OF_E = 0.434294482F;

    /// Floats with the same top byte span a factor of 4, so at most one of them is a power of ten. The table has its
    /// bits under that byte, or else those of 1.
    __aicore__ inline void TabulatePowersOfTen() {
        const float powers[] = {1e-37F, 1e-36F, 1e-35F, 1e-34F, 1e-33F, 1e-32F, 1e-31F, 1e-30F, 1e-29F, 1e-28F, 1e-27F,
                                1e-26F, 1e-25F, 1e-24F, 1e-23F, 1e-22F, 1e-21F, 1e-20F, 1e-19F, 1e-18F, 1e-17F, 1e-16F,
                                1e-15F, 1e-14F, 1e-13F, 1e-12F, 1e-11F, 1e-10F, 1e-9F,  1e-8F,  1e-7F,  1e-6F,  1e-5F,
                                1e-4F,  1e-3F,  1e-2F,  1e-1F,  1e0F,   1e1F,   1e2F,   1e3F,   1e4F,   1e5F,   1e6F,
                                1e7F,   1e8F,   1e9F,   1e10F,  1e11F,  1e12F,  1e13F,  1e14F,  1e15F,  1e16F,  1e17F,
                                1e18F,  1e19F,  1e20F,  1e21F,  1e22F,  1e23F,  1e24F,  1e25F,  1e26F,  1e27F,  1e28F,
                                1e29F,  1e30F,  1e31F,  1e32F,  1e33F,  1e34F,  1e35F,  1e36F,  1e37F,  1e38F};
        AscendC::Duplicate(powersOfTen_, BitsOf(1.0F), 256);
        Await<AscendC::HardEvent::V_S>();
        for (const float power : powers) {
            const int32_t bits = BitsOf(power);
            powersOfTen_.SetValue(bits >> TOP_BYTE_SHIFT, bits);
        }
        Await<AscendC::HardEvent::S_V>();
    }

    __aicore__ static inline int32_t BitsOf(float value) {
        union {
            float value;
            int32_t bits;
        } both{value};
        return both.bits;
    }

    /// For base 2 this also marks zeros, infinities and negated powers, whose results rounding leaves as they are.
    __aicore__ inline void FindPowers(const LocalTensor<int32_t>& bits, uint32_t count) {
        const auto lanes = static_cast<int32_t>(count);
        // A comparison reads whole repeats.
        const uint32_t compared = (count + REPEAT - 1) / REPEAT * REPEAT;
        if (compared != count) {
            AscendC::Duplicate(scratch_[compared - REPEAT], 0, REPEAT);
            PipeBarrier<PIPE_V>();
        }
        if (base_ == 2) {
            // Only the mantissa is left. A signed shift would keep the sign in place of its top bit.
            AscendC::ShiftLeft(scratch_.ReinterpretCast<uint32_t>(), bits.ReinterpretCast<uint32_t>(), 9U, lanes);
        } else {
            AscendC::ShiftRight(offsets_, bits.ReinterpretCast<uint32_t>(), TOP_BYTE_SHIFT, lanes);
            PipeBarrier<PIPE_V>();
            AscendC::ShiftLeft(offsets_, offsets_, 2U, lanes);
            PipeBarrier<PIPE_V>();
            AscendC::Gather(scratch_, powersOfTen_, offsets_, 0, count);
            PipeBarrier<PIPE_V>();
            AscendC::Sub(scratch_, scratch_, bits, lanes);
        }
        PipeBarrier<PIPE_V>();
        AscendC::Compares(isPower_, scratch_, 0, AscendC::CMPMODE::EQ, compared);
        PipeBarrier<PIPE_V>();
    }

    uint32_t base_ = LogTilingData::NATURAL;
    bool roundsPowers_ = false;
    LocalTensor<int32_t> scratch_;
    LocalTensor<uint8_t> isPower_;
    LocalTensor<uint32_t> offsets_;
    LocalTensor<int32_t> powersOfTen_;
};

}  // namespace NsLog
