// Columns near either end of the float range are scaled by a power of two, which changes no rounding. Others are left
// alone, so that their small entries keep every bit.
#pragma once

#include "slogdet_common.h"

namespace NsSlogdet {

// A column whose largest magnitude lies between these has room for rounding errors below and pivot growth above.
constexpr float SMALL_COLUMN = 0x1p-30F;
constexpr float LARGE_COLUMN = 0x1p96F;

/// `count` is a multiple of 64, and `bits` has room for one for each.
__aicore__ inline void ChooseScales(const LocalTensor<float>& scales, const LocalTensor<float>& maxima,
                                    const LocalTensor<uint8_t>& bits, uint32_t count) {
    constexpr auto WITH_SCALAR = AscendC::SELMODE::VSEL_TENSOR_SCALAR_MODE;
    AscendC::Duplicate(scales, 1.0F, static_cast<int32_t>(count));
    AscendC::Compares(bits, maxima, SMALL_COLUMN, AscendC::CMPMODE::GE, count);
    Step();
    AscendC::Select(scales, bits, scales, 0x1p96F, WITH_SCALAR, count);
    Step();
    AscendC::Compares(bits, maxima, LARGE_COLUMN, AscendC::CMPMODE::LE, count);
    Step();
    AscendC::Select(scales, bits, scales, 0x1p-32F, WITH_SCALAR, count);
    Step();
}

/// Finds and applies the scales of up to 256 columns that lie side by side in rows.
class ColumnScaler {
public:
    __aicore__ inline explicit ColumnScaler(uint32_t columns)
        : capacity_(RoundUp(columns, REPEAT)),
          highs_(Reserve(2 * capacity_)),
          lows_(highs_[capacity_]),
          scales_(Reserve(capacity_)),
          scratch_(Reserve(4 * BLOCK)) {}

    __aicore__ inline void Begin(uint32_t width) {
        width_ = width;
        AscendC::Duplicate(highs_, 0.0F, static_cast<int32_t>(2 * capacity_));
        Step();
    }

    __aicore__ inline void Measure(const LocalTensor<float>& rows, uint32_t pitch, uint32_t count) {
        const AscendC::BinaryRepeatParams intoOneRow{1, 1, 1, 0, static_cast<uint8_t>(pitch / BLOCK), 0};
        for (uint32_t first = 0; first < width_; first += REPEAT) {
            const uint64_t lanes = Least(REPEAT, width_ - first);
            AscendC::Max(highs_[first], rows[first], highs_[first], lanes, static_cast<uint8_t>(count), intoOneRow);
            AscendC::Min(lows_[first], rows[first], lows_[first], lanes, static_cast<uint8_t>(count), intoOneRow);
        }
        Step();
    }

    /// After all rows are measured.
    __aicore__ inline void Finish() {
        const auto width = static_cast<int32_t>(width_);
        AscendC::Abs(lows_, lows_, width);
        Step();
        AscendC::Max(highs_, highs_, lows_, width);
        Step();
        AscendC::ReduceMax(scratch_, highs_, scratch_[2 * BLOCK], width);
        AscendC::ReduceMin(scratch_[BLOCK], highs_, scratch_[3 * BLOCK], width);
        Order<HardEvent::V_S>();
        largest_ = scratch_.GetValue(0);
        needed_ = largest_ > LARGE_COLUMN || scratch_.GetValue(BLOCK) < SMALL_COLUMN;
        Order<HardEvent::S_V>();
        if (needed_) {
            ChooseScales(scales_, highs_, lows_.ReinterpretCast<uint8_t>(), capacity_);
        } else {
            AscendC::Duplicate(scales_, 1.0F, static_cast<int32_t>(capacity_));
            Step();
        }
    }

    __aicore__ inline void Apply(const LocalTensor<float>& rows, uint32_t pitch, uint32_t count) const {
        const auto stride = static_cast<uint8_t>(pitch / BLOCK);
        for (uint32_t first = 0; first < width_; first += REPEAT) {
            AscendC::Mul(rows[first], rows[first], scales_[first], uint64_t{Least(REPEAT, width_ - first)},
                         static_cast<uint8_t>(count), {1, 1, 1, stride, stride, 0});
        }
        Step();
    }

    /// False if every scale is 1.
    __aicore__ inline bool Needed() const { return needed_; }
    /// The largest magnitude before scaling; NaN if any entry is.
    __aicore__ inline float Largest() const { return largest_; }
    __aicore__ inline const LocalTensor<float>& LargestInUb() const { return scratch_; }
    __aicore__ inline const LocalTensor<float>& Scales() const { return scales_; }

private:
    uint32_t capacity_;
    LocalTensor<float> highs_;
    LocalTensor<float> lows_;
    LocalTensor<float> scales_;
    LocalTensor<float> scratch_;
    uint32_t width_ = 0;
    float largest_ = 0;
    bool needed_ = false;
};

}  // namespace NsSlogdet
