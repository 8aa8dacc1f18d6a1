// LU of one strip, with its columns dense in UB, as many at a time as fit.
#pragma once

#include "slogdet_pivot.h"
#include "slogdet_strips.h"

namespace NsSlogdet {

/// No rows are exchanged. A pivot row's own multiplier is -1, so elimination makes it exactly zero in later columns,
/// and it is never chosen again.
class PanelFactorizer {
public:
    __aicore__ inline PanelFactorizer(const Strips& strips, const SharedBuffers& buffers)
        : strips_(strips),
          buffers_(buffers),
          record_(buffers.record),
          scales_(Reserve(STRIP)),
          multiplierBlocks_(Reserve(STRIP * BLOCK)),
          upperBlocks_(Reserve(STRIP * BLOCK)),
          finder_(strips.ColumnPitch(0)) {}

    /// Returns the product of the pivots so far.
    __aicore__ inline Determinant Factor(uint32_t panel) {
        panel_ = panel;
        pitch_ = strips_.ColumnPitch(panel);
        TakeOver();
        if (determinant_.IsRegular()) {
            TransposeStrip();
            FactorColumns();
        }
        if (determinant_.IsRegular()) {
            PlanMoves();
        }
        if (panel + 1 < strips_.Count()) {
            if (determinant_.IsRegular()) {
                StoreTriangle();
            }
            record_.SetDeterminant(determinant_);
            record_.Store(strips_.Record(panel));
        }
        AscendC::PipeBarrier<PIPE_ALL>();
        return determinant_;
    }

private:
    /// The arena holds a spare column, then the columns at hand.
    __aicore__ inline LocalTensor<float> Spare() const { return buffers_.arena; }
    __aicore__ inline LocalTensor<float> Column(uint32_t index) const { return buffers_.arena[(index + 1) * pitch_]; }
    __aicore__ inline uint32_t ColumnsAtOnce() const { return Least(STRIP, buffers_.arenaFloats / pitch_ - 1); }

    __aicore__ inline void TakeOver() {
        AscendC::DataCopy(scales_, strips_.Scales(panel_), STRIP);
        if (panel_ > 0) {
            record_.Load(strips_.Record(panel_ - 1));
            determinant_ = record_.GetDeterminant();
            return;
        }
        const LocalTensor<float> maxima = buffers_.square;
        LoadRows(maxima, RoundUp(strips_.Count(), BLOCK), strips_.Maxima(), strips_.Count(), 1, strips_.Count());
        Order<HardEvent::MTE2_V>();
        const float largest = finder_.Find(maxima, Spare(), strips_.Count()).value;
        record_.Clear();
        record_.SetLargest(largest);
        determinant_ = {};
        if (!IsFinite(largest)) {
            determinant_.SetNotFinite();
        }
    }

    __aicore__ inline void TransposeStrip() {
        const uint32_t live = strips_.LiveRows(panel_);
        const LocalTensor<float> rows = buffers_.arena;
        const LocalTensor<float> columns = buffers_.arena[buffers_.tileRows * STRIP];
        for (uint32_t first = 0; first < pitch_; first += buffers_.tileRows) {
            const uint32_t count = Least(buffers_.tileRows, pitch_ - first);
            const uint32_t loaded = first < live ? Least(count, live - first) : 0;
            Order<HardEvent::V_MTE2>();
            AscendC::DataCopy(rows, strips_.Row(panel_, first), loaded * STRIP);
            AscendC::Duplicate(rows[loaded * STRIP], 0.0F, static_cast<int32_t>((count - loaded) * STRIP));
            Step();
            Order<HardEvent::MTE2_V>();
            Order<HardEvent::MTE3_V>();
            TransposeRows(columns, count, rows, STRIP, count, STRIP);
            Step();
            Order<HardEvent::V_MTE3>();
            AscendC::DataCopy(strips_.Multipliers(panel_, 0)[first], columns,
                              AscendC::DataCopyParams{STRIP, static_cast<uint16_t>(count / BLOCK), 0,
                                                      static_cast<uint16_t>((pitch_ - count) / BLOCK)});
        }
    }

    __aicore__ inline void FactorColumns() {
        const uint32_t width = strips_.Width(panel_);
        for (uint32_t first = 0; first < width && determinant_.IsRegular(); first += ColumnsAtOnce()) {
            const uint32_t count = Least(ColumnsAtOnce(), width - first);
            AscendC::PipeBarrier<PIPE_ALL>();
            AscendC::DataCopy(Column(0), strips_.Multipliers(panel_, first), count * pitch_);
            Order<HardEvent::MTE2_S>();
            for (uint32_t j = 0; j < first; ++j) {
                AscendC::DataCopy(Spare(), strips_.Multipliers(panel_, j), pitch_);
                Order<HardEvent::MTE2_V>();
                Eliminate(j, Spare(), 0, count);
                Order<HardEvent::V_S>();
            }
            for (uint32_t index = 0; index < count && TakePivot(first + index, index); ++index) {
                Eliminate(first + index, Column(index), index + 1, count);
            }
        }
    }

    /// Applies column j's multipliers to the columns at hand from `begin` to `end`, and keeps their entries of U.
    __aicore__ inline void Eliminate(uint32_t j, const LocalTensor<float>& multipliers, uint32_t begin, uint32_t end) {
        const uint32_t pivotRow = record_.PivotRows().GetValue(j);
        for (uint32_t index = begin; index < end; ++index) {
            buffers_.square.SetValue(index * STRIP + j, Column(index).GetValue(pivotRow));
        }
        Order<HardEvent::S_V>();
        for (uint32_t index = begin; index < end; ++index) {
            const float upper = buffers_.square.GetValue(index * STRIP + j);
            AscendC::Axpy(Column(index), multipliers, upper, static_cast<int32_t>(pitch_));
        }
        Step();
    }

    /// Column k of the panel is column `index` at hand. False if the factorisation ends here.
    __aicore__ inline bool TakePivot(uint32_t k, uint32_t index) {
        const Pivot pivot = finder_.Find(Column(index), Spare(), pitch_);
        const float scale = scales_.GetValue(k);
        if (pivot.value == 0 || (IsSmall(pivot.value, scale, record_.GetLargest(), strips_.MatrixOrder()) &&
                                 Magnitude(pivot.value) <= CANCELLATION * Subtracted(k, index, pivot.row))) {
            determinant_.SetSingular();
            return false;
        }
        determinant_.Include(pivot.value, scale);
        record_.PivotRows().SetValue(k, pivot.row);
        Order<HardEvent::S_V>();
        finder_.DivideByNegated(Column(index), pitch_, pivot.value);
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopy(strips_.Multipliers(panel_, k), Column(index), pitch_);
        return determinant_.IsRegular();
    }

    /// Σ_j |l_kj|·|u_jk|, following the row back through the moves of earlier panels.
    __aicore__ inline float Subtracted(uint32_t k, uint32_t index, uint32_t row) {
        Order<HardEvent::MTE3_MTE2>();
        float sum = SumOfProducts(panel_, row, buffers_.square[index * STRIP], 1, k);
        for (uint32_t panel = panel_; panel-- > 0;) {
            const uint32_t bottom = strips_.LiveRows(panel + 1);
            LoadRows(upperBlocks_, BLOCK, strips_.Row(panel_, bottom)[k], STRIP, STRIP, 1);
            history_.Load(strips_.Record(panel));
            for (uint32_t moved = 0; moved < STRIP && row < bottom; ++moved) {
                row = history_.Destinations().GetValue(moved) == row ? bottom + moved : row;
            }
            sum += SumOfProducts(panel, row, upperBlocks_, BLOCK, STRIP);
        }
        return sum;
    }

    __aicore__ inline float SumOfProducts(uint32_t panel, uint32_t row, const LocalTensor<float>& upper,
                                          uint32_t upperStep, uint32_t count) {
        LoadRows(multiplierBlocks_, BLOCK, strips_.Multipliers(panel, 0)[row], strips_.ColumnPitch(panel), count, 1);
        Order<HardEvent::MTE2_S>();
        float sum = 0;
        for (uint32_t j = 0; j < count; ++j) {
            sum += Magnitude(multiplierBlocks_.GetValue(j * BLOCK) * upper.GetValue(j * upperStep));
        }
        Order<HardEvent::S_MTE2>();
        return sum;
    }

    /// Plays through the exchanges that would bring pivot row j to the j-th of the last live rows. Moving those 64 to
    /// the top would be an even permutation.
    __aicore__ inline void PlanMoves() {
        const uint32_t width = strips_.Width(panel_);
        const uint32_t bottom = strips_.LiveRows(panel_) - width;
        const LocalTensor<uint32_t> places = record_.Destinations();
        uint32_t occupants[STRIP];
        for (uint32_t j = 0; j < width; ++j) {
            occupants[j] = j;
            places.SetValue(j, bottom + j);
        }
        for (uint32_t j = 0; j < width; ++j) {
            const uint32_t row = record_.PivotRows().GetValue(j);
            const uint32_t place = row < bottom ? row : places.GetValue(row - bottom);
            if (place == bottom + j) {
                continue;
            }
            determinant_.Negate();
            places.SetValue(occupants[j], place);
            if (place >= bottom) {
                occupants[place - bottom] = occupants[j];
            }
            if (row >= bottom) {
                places.SetValue(row - bottom, bottom + j);
            }
        }
    }

    __aicore__ inline void StoreTriangle() {
        const LocalTensor<uint32_t> offsets = upperBlocks_.ReinterpretCast<uint32_t>();
        Order<HardEvent::S_V>();
        AscendC::ShiftLeft(offsets, record_.PivotRows(), 2U, STRIP);
        // The last columns are still at hand.
        const uint32_t atOnce = ColumnsAtOnce();
        for (uint32_t end = STRIP, first = 0; end > 0; end = first) {
            first = (end - 1) / atOnce * atOnce;
            AscendC::PipeBarrier<PIPE_ALL>();
            if (end < STRIP) {
                AscendC::DataCopy(Column(0), strips_.Multipliers(panel_, first), atOnce * pitch_);
                Order<HardEvent::MTE2_V>();
            }
            for (uint32_t j = first; j < end; ++j) {
                AscendC::Gather(buffers_.square[j * STRIP], Column(j - first), offsets, 0, STRIP);
            }
        }
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopy(strips_.Triangle(panel_), buffers_.square, SQUARE);
    }

    const Strips& strips_;
    const SharedBuffers& buffers_;
    const PanelRecord& record_;
    PanelRecord history_;
    LocalTensor<float> scales_;
    LocalTensor<float> multiplierBlocks_;  ///< A strided copy puts one float in each block.
    LocalTensor<float> upperBlocks_;
    PivotFinder finder_;
    Determinant determinant_;
    uint32_t panel_ = 0;
    uint32_t pitch_ = 0;
};

}  // namespace NsSlogdet
