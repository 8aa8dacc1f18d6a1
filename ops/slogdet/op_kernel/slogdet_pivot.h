#pragma once

#include "slogdet_common.h"

namespace NsSlogdet {

struct Pivot {
    uint32_t row;
    float value;
};

/// Finds the pivot of a dense column, and turns the column into negated multipliers.
class PivotFinder {
public:
    /// The reduction keeps two floats for each repeat, and a block for each of its two later rounds.
    __aicore__ inline explicit PivotFinder(uint32_t longestColumn)
        : result_(Reserve(2 * BLOCK)), scratch_(Reserve(RoundUp(longestColumn / 32 + 6 * BLOCK, 2 * BLOCK))) {}

    /// Overwrites `room`. On return, the vector pipe has finished all earlier work.
    __aicore__ inline Pivot Find(const LocalTensor<float>& column, const LocalTensor<float>& room,
                                 uint32_t length) const {
        AscendC::Abs(room, column, static_cast<int32_t>(length));
        Step();
        AscendC::ReduceMax(result_, room, scratch_, static_cast<int32_t>(length), true);
        Order<HardEvent::V_S>();
        const uint32_t row = result_.ReinterpretCast<uint32_t>().GetValue(1);
        return {row, column.GetValue(row)};
    }

    /// A true division: a reciprocal may overflow, and would leave rounding noise where two rows are equal.
    __aicore__ inline void DivideByNegated(const LocalTensor<float>& column, uint32_t length, float pivot) const {
        const LocalTensor<float> divisor = result_[BLOCK];
        AscendC::Duplicate(divisor, -pivot, BLOCK);
        Step();
        AscendC::Div(column, column, divisor, uint64_t{Least(length, REPEAT)},
                     static_cast<uint8_t>((length + REPEAT - 1) / REPEAT), {1, 1, 0, DENSE, DENSE, 0});
        Step();
    }

private:
    LocalTensor<float> result_;
    LocalTensor<float> scratch_;
};

/// The same for up to eight columns of at most a repeat, each in its own, with one instruction for all.
class GroupPivotFinder {
public:
    __aicore__ inline GroupPivotFinder() : results_(Reserve(4 * BLOCK)), divisorBlocks_(Reserve(REPEAT)) {
        AscendC::Duplicate(Divisors(), 1.0F, BLOCK);
    }

    __aicore__ inline void Search(const LocalTensor<float>& columns, const LocalTensor<float>& room, uint32_t length,
                                  uint32_t count) const {
        AscendC::Abs(room, columns, uint64_t{length}, static_cast<uint8_t>(count), {1, 1, DENSE, DENSE});
        Step();
        AscendC::ReduceRepeat<AscendC::ReduceType::MAX>(results_, room, static_cast<int32_t>(length),
                                                        static_cast<int32_t>(count), 1, 1, DENSE);
        Order<HardEvent::V_S>();
    }

    /// Also notes the pivot for DivideByNegated.
    __aicore__ inline Pivot Take(const LocalTensor<float>& columns, uint32_t index) const {
        const uint32_t row = results_.ReinterpretCast<uint32_t>().GetValue(2 * index + 1);
        const float value = columns.GetValue(index * REPEAT + row);
        Divisors().SetValue(index, -value);
        return {row, value};
    }

    __aicore__ inline void DivideByNegated(const LocalTensor<float>& columns, uint32_t length, uint32_t count) const {
        AscendC::Brcb(divisorBlocks_, Divisors(), 1, {1, DENSE});
        Step();
        AscendC::Div(columns, columns, divisorBlocks_, uint64_t{length}, static_cast<uint8_t>(count),
                     {1, 1, 0, DENSE, DENSE, 1});
        Step();
    }

private:
    __aicore__ inline LocalTensor<float> Divisors() const { return results_[2 * BLOCK]; }

    LocalTensor<float> results_;
    LocalTensor<float> divisorBlocks_;
};

}  // namespace NsSlogdet
