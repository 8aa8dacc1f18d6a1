// A table of ratio^j in pairs of floats, and its correctly rounded product with a scalar.
#pragma once

#include "kernel_operator.h"
#include "log_space_wide_float.h"

namespace NsLogSpace {

using AscendC::LocalTensor;
using AscendC::PipeBarrier;

class PowerTable {
public:
    static constexpr uint32_t COLUMNS = 5;

    __aicore__ inline void Init(const LocalTensor<float>& all, uint32_t capacity, const LocalTensor<float>& scratch) {
        table_ = {all, all[capacity], all[2 * capacity], all[3 * capacity],
                  all[4 * capacity].ReinterpretCast<int32_t>()};
        tail_ = scratch;
    }

    /// The scalar unit makes the first row, and each other row is the first times a scalar.
    __aicore__ inline void Build(const WideFloat* ratioPowers, uint32_t length, bool isModerate) {
        isModerate_ = isModerate;
        BuildFirstRow(ratioPowers, length < ROW ? length : ROW);
        const auto written = static_cast<event_t>(GetTPipePtr()->FetchEventID(AscendC::HardEvent::S_V));
        AscendC::SetFlag<AscendC::HardEvent::S_V>(written);
        AscendC::WaitFlag<AscendC::HardEvent::S_V>(written);
        if (length <= ROW) {
            return;
        }
        uint32_t built = ROW;
        for (; built < length; built += ROW) {
            const ScalarParts factor = Split(TimesPower(One(), ratioPowers, built), isModerate_);
            Multiply(table_.lower[built], table_.rest[built], factor, ROW);
            if (!isModerate_) {
                AscendC::Adds(table_.exponentField[built], table_.exponentField, factor.exponentField, ROW);
            }
        }
        SplitLaterRows(static_cast<int32_t>(built - ROW));
    }

    /// out[j] = factor·ratio^j, rounded once to a float that must be normal.
    __aicore__ inline void Scale(const LocalTensor<float>& out, const WideFloat& factor, int32_t count) const {
        const ScalarParts parts = Split(factor, isModerate_);
        Multiply(out, tail_, parts, count);
        AscendC::Add(out, out, tail_, count);
        PipeBarrier<PIPE_V>();
        if (isModerate_) {
            return;
        }
        const LocalTensor<int32_t> bits = out.ReinterpretCast<int32_t>();
        AscendC::Add(bits, bits, table_.exponentField, count);
        PipeBarrier<PIPE_V>();
        AscendC::Adds(bits, bits, parts.exponentField, count);
        PipeBarrier<PIPE_V>();
    }

private:
    static constexpr uint32_t ROW = LogSpaceTilingData::GROUP;

    __aicore__ inline void BuildFirstRow(const WideFloat* ratioPowers, uint32_t length) const {
        WideFloat row[ROW];
        row[0] = One();
        for (uint32_t bit = 0, known = 1; known < length; ++bit, known *= 2) {
            for (uint32_t j = known; j < 2 * known && j < length; ++j) {
                row[j] = Times(row[j - known], ratioPowers[bit]);
            }
        }
        for (uint32_t j = 0; j < length; ++j) {
            const ScalarParts parts = Split(row[j], isModerate_);
            table_.value.SetValue(j, parts.value);
            table_.upper.SetValue(j, parts.upper);
            table_.lower.SetValue(j, parts.lower);
            table_.rest.SetValue(j, parts.rest);
            table_.exponentField.SetValue(j, parts.exponentField);
        }
    }

    /// Dekker's product of mantissas: head + tail is within about 2^-46 of it. Its terms are exact, or too small
    /// to matter, whether Axpy rounds once or twice.
    __aicore__ inline void Multiply(const LocalTensor<float>& head, const LocalTensor<float>& tail,
                                    const ScalarParts& factor, int32_t count) const {
        AscendC::Muls(head, table_.value, factor.value, count);
        AscendC::Muls(tail, table_.upper, factor.upper, count);
        PipeBarrier<PIPE_V>();
        AscendC::Sub(tail, tail, head, count);
        PipeBarrier<PIPE_V>();
        Accumulate(tail, table_.upper, factor.lower, count);
        Accumulate(tail, table_.lower, factor.upper, count);
        Accumulate(tail, table_.lower, factor.lower, count);
        Accumulate(tail, table_.rest, factor.value, count);
        Accumulate(tail, table_.value, factor.rest, count);
    }

    __aicore__ static inline void Accumulate(const LocalTensor<float>& sum, const LocalTensor<float>& column,
                                             float factor, int32_t count) {
        AscendC::Axpy(sum, column, factor, count);
        PipeBarrier<PIPE_V>();
    }

    /// Turns the heads, parked in `lower`, and the tails into the four parts.
    __aicore__ inline void SplitLaterRows(int32_t count) const {
        const LocalTensor<float> value = table_.value[ROW];
        const LocalTensor<float> upper = table_.upper[ROW];
        const LocalTensor<float> lower = table_.lower[ROW];
        const LocalTensor<float> rest = table_.rest[ROW];
        // An exact sum: rest = (head - value) + tail.
        AscendC::Add(value, lower, rest, count);
        PipeBarrier<PIPE_V>();
        AscendC::Sub(lower, lower, value, count);
        AscendC::Muls(upper, value, 4097.0F, count);
        PipeBarrier<PIPE_V>();
        AscendC::Add(rest, rest, lower, count);
        PipeBarrier<PIPE_V>();
        // Veltkamp's split: with c = (2^12 + 1)·value, upper = c - (c - value).
        AscendC::Sub(lower, upper, value, count);
        PipeBarrier<PIPE_V>();
        AscendC::Sub(upper, upper, lower, count);
        PipeBarrier<PIPE_V>();
        AscendC::Sub(lower, value, upper, count);
        PipeBarrier<PIPE_V>();
    }

    Parts<LocalTensor<float>, LocalTensor<int32_t>> table_;
    LocalTensor<float> tail_;
    bool isModerate_ = false;
};

}  // namespace NsLogSpace
