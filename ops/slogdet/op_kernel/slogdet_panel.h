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
                StoreMultipliers();
            }
            record_.SetDeterminant(determinant_);
            record_.Store(strips_.Record(panel));
        }
        AscendC::PipeBarrier<PIPE_ALL>();
        return determinant_;
    }

private:
    static constexpr uint32_t MOVED_AT_ONCE = STRIP * BLOCK;

    /// The arena holds a spare column, then the columns at hand.
    __aicore__ inline LocalTensor<float> Spare() const { return buffers_.arena; }
    __aicore__ inline LocalTensor<float> Column(uint32_t index) const { return buffers_.arena[(index + 1) * pitch_]; }
    __aicore__ inline uint32_t ColumnsAtOnce() const { return Least(STRIP, buffers_.arenaFloats / pitch_ - 1); }

    __aicore__ inline void TakeOver() {
        AscendC::DataCopy(scales_, strips_.Scales(panel_), STRIP);
        if (panel_ > 0) {
            record_.Load(strips_.Record(panel_ - 1));
            determinant_ = record_.GetDeterminant();
            largest_ = record_.GetLargest();
            return;
        }
        const LocalTensor<float> maxima = buffers_.square;
        LoadRows(maxima, RoundUp(strips_.Count(), BLOCK), strips_.Maxima(), strips_.Count(), 1, strips_.Count());
        Order<HardEvent::MTE2_V>();
        largest_ = finder_.Find(maxima, Spare(), strips_.Count()).value;
        record_.Clear();
        record_.SetLargest(largest_);
        determinant_ = {};
        if (!IsFinite(largest_)) {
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
                Eliminate(j, record_.PivotRows().GetValue(j), Spare(), 0, count);
                Order<HardEvent::V_S>();
            }
            for (uint32_t index = 0; index < count && determinant_.IsRegular(); ++index) {
                FactorColumn(first + index, index, count);
            }
        }
    }

    /// Applies column j's multipliers to the columns at hand from `begin` to `end`, and keeps their entries of U.
    __aicore__ inline void Eliminate(uint32_t j, uint32_t pivotRow, const LocalTensor<float>& multipliers,
                                     uint32_t begin, uint32_t end) const {
        constexpr uint32_t BATCH = 8;
        for (uint32_t first = begin; first < end; first += BATCH) {
            const uint32_t count = Least(BATCH, end - first);
            const LocalTensor<float> columns = Column(first);
            const LocalTensor<float> row = columns[pivotRow];
            const uint32_t last = (count - 1) * pitch_;
            // The scalar unit waits once for loads that stand side by side, and in a loop for each.
            const float upper[BATCH] = {row.GetValue(0),
                                        row.GetValue(Least(pitch_, last)),
                                        row.GetValue(Least(2 * pitch_, last)),
                                        row.GetValue(Least(3 * pitch_, last)),
                                        row.GetValue(Least(4 * pitch_, last)),
                                        row.GetValue(Least(5 * pitch_, last)),
                                        row.GetValue(Least(6 * pitch_, last)),
                                        row.GetValue(last)};
            Order<HardEvent::S_V>();
            for (uint32_t index = 0; index < count; ++index) {
                AscendC::Axpy(columns[index * pitch_], multipliers, upper[index], static_cast<int32_t>(pitch_));
                buffers_.square.SetValue((first + index) * STRIP + j, upper[index]);
            }
        }
        Step();
    }

    /// Column k of the panel is column `index` of the `count` at hand.
    __aicore__ inline void FactorColumn(uint32_t k, uint32_t index, uint32_t count) {
        const LocalTensor<float> column = Column(index);
        const Pivot pivot = finder_.Find(column, Spare(), pitch_);
        const float scale = scales_.GetValue(k);
        if (pivot.value == 0 || (IsSmall(pivot.value, scale, largest_, strips_.MatrixOrder()) &&
                                 Magnitude(pivot.value) <= CANCELLATION * Subtracted(k, index, pivot.row))) {
            determinant_.SetSingular();
            return;
        }
        determinant_.Include(pivot.value, scale);
        record_.PivotRows().SetValue(k, pivot.row);
        Order<HardEvent::S_V>();
        finder_.DivideByNegated(column, pitch_, pivot.value);
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopy(strips_.Multipliers(panel_, k), column, pitch_);
        Eliminate(k, pivot.row, column, index + 1, count);
    }

    /// Σ_j |l_kj|·|u_jk|, following the row back through the moves of earlier panels.
    __aicore__ inline float Subtracted(uint32_t k, uint32_t index, uint32_t row) {
        Order<HardEvent::MTE3_MTE2>();
        float sum = SumOfProducts(panel_, row, buffers_.square[index * STRIP], 1, k);
        for (uint32_t panel = panel_; panel-- > 0;) {
            const uint32_t bottom = strips_.LiveRows(panel + 1);
            LoadRows(upperBlocks_, BLOCK, strips_.Row(panel_, bottom)[k], STRIP, STRIP, 1);
            sum += SumOfProducts(panel, row, upperBlocks_, BLOCK, STRIP);
            history_.Load(strips_.Record(panel));
            for (uint32_t moved = 0; moved < STRIP && row < bottom; ++moved) {
                row = history_.Destinations().GetValue(moved) == row ? bottom + moved : row;
            }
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

    /// Those of the pivot rows become the triangle, and the others move with their rows.
    __aicore__ inline void StoreMultipliers() {
        const LocalTensor<uint32_t> offsets = upperBlocks_.ReinterpretCast<uint32_t>();
        const uint32_t bottom = strips_.LiveRows(panel_ + 1);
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
            for (uint32_t row = 0; row < bottom; row += MOVED_AT_ONCE) {
                MoveMultipliers(row, Least(MOVED_AT_ONCE, bottom - row), end - first);
            }
            Order<HardEvent::V_MTE3>();
            AscendC::DataCopy(strips_.Multipliers(panel_, first), Spare(), (end - first) * pitch_);
        }
        AscendC::DataCopy(strips_.Triangle(panel_), buffers_.square, SQUARE);
    }

    /// Gathers `count` rows of each column at hand into the column before it, which has had its turn.
    __aicore__ inline void MoveMultipliers(uint32_t first, uint32_t count, uint32_t columns) const {
        const LocalTensor<int32_t> offsets = multiplierBlocks_.ReinterpretCast<int32_t>();
        const uint32_t bottom = strips_.LiveRows(panel_ + 1);
        AscendC::CreateVecIndex(offsets, static_cast<int32_t>(first), count);
        Order<HardEvent::V_S>();
        for (uint32_t j = 0; j < STRIP; ++j) {
            if (const uint32_t place = record_.Destinations().GetValue(j) - first; place < count) {
                offsets.SetValue(place, static_cast<int32_t>(bottom + j));
            }
        }
        Order<HardEvent::S_V>();
        AscendC::Muls(offsets, offsets, int32_t{sizeof(float)}, static_cast<int32_t>(count));
        for (uint32_t index = 0; index < columns; ++index) {
            Step();
            AscendC::Gather(buffers_.arena[index * pitch_ + first], Column(index), offsets.ReinterpretCast<uint32_t>(),
                            0, count);
        }
        Order<HardEvent::V_S>();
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
    float largest_ = 0;
    uint32_t panel_ = 0;
    uint32_t pitch_ = 0;
};

}  // namespace NsSlogdet
