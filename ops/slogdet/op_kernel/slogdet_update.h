// Applies a factored panel to a later strip: each tile takes all 64 rank-1 updates in one trip through UB.
#pragma once

#include "slogdet_strips.h"

namespace NsSlogdet {

class StripUpdater {
public:
    __aicore__ inline StripUpdater(const Strips& strips, const SharedBuffers& buffers)
        : strips_(strips),
          record_(buffers.record),
          tileRows_(buffers.tileRows),
          upper_(buffers.square),
          spreads_(buffers.arena),
          tiles_(spreads_[2 * SPREAD]) {}

    __aicore__ inline void Update(uint32_t panel, uint32_t strip) {
        record_.Load(strips_.Record(panel));
        if (record_.GetDeterminant().IsRegular()) {
            const uint32_t bottom = strips_.LiveRows(panel + 1);
            TakeOutPivotRows(panel, strip, bottom);
            SolvePivotRows();
            UpdateRows(panel, strip, bottom);
            Order<HardEvent::V_MTE3>();
            AscendC::DataCopy(strips_.Row(strip, bottom), upper_, SQUARE);
        }
        AscendC::PipeBarrier<PIPE_ALL>();
    }

private:
    static constexpr uint32_t SPREAD = SlogdetBlockedTiling::SPREAD;

    /// Even and odd turns have buffers of their own.
    __aicore__ inline LocalTensor<float> Spread(uint32_t turn) const { return spreads_[turn % 2 * SPREAD]; }
    __aicore__ inline LocalTensor<float> Tile(uint32_t turn) const { return tiles_[turn % 2 * 2 * tileRows_ * STRIP]; }
    __aicore__ inline LocalTensor<float> Multipliers(uint32_t turn) const { return Tile(turn)[tileRows_ * STRIP]; }

    /// rows[i] += multipliers[skipped + i]·(row j of U), for `count` rows. The multipliers start on a block, and are
    /// spread while the product for row j - 1 is still under way.
    __aicore__ inline void AddOuterProduct(uint32_t j, const LocalTensor<float>& rows,
                                           const LocalTensor<float>& multipliers, uint32_t skipped,
                                           uint32_t count) const {
        const LocalTensor<float> spread = Spread(j);
        AscendC::Brcb(spread, multipliers, static_cast<uint8_t>((skipped + count + BLOCK - 1) / BLOCK), {1, DENSE});
        Step();
        AscendC::MulAddDst(rows, upper_[j * STRIP], spread[skipped * BLOCK], uint64_t{STRIP},
                           static_cast<uint8_t>(count), {1, 1, 0, DENSE, 0, 1});
    }

    /// Loads the pivot rows and their multipliers, and puts the last live rows in their places.
    __aicore__ inline void TakeOutPivotRows(uint32_t panel, uint32_t strip, uint32_t bottom) const {
        AscendC::DataCopy(Tile(1), strips_.Triangle(panel), SQUARE);
        AscendC::DataCopy(Tile(0), strips_.Row(strip, bottom), SQUARE);
        for (uint32_t j = 0; j < STRIP; ++j) {
            AscendC::DataCopy(upper_[j * STRIP], strips_.Row(strip, record_.PivotRows().GetValue(j)), STRIP);
        }
        Order<HardEvent::MTE2_V>();
        Order<HardEvent::MTE2_MTE3>();
        for (uint32_t j = 0; j < STRIP; ++j) {
            const uint32_t destination = record_.Destinations().GetValue(j);
            if (destination < bottom) {
                AscendC::DataCopy(strips_.Row(strip, destination), Tile(0)[j * STRIP], STRIP);
            }
        }
    }

    /// The strip's 64 new rows of U, by forward substitution.
    __aicore__ inline void SolvePivotRows() const {
        const LocalTensor<float> triangle = Tile(1);
        for (uint32_t j = 0, next = 1; next < STRIP; j = next++) {
            AddOuterProduct(j, upper_[next * STRIP], triangle[j * STRIP + next / BLOCK * BLOCK], next % BLOCK,
                            STRIP - next);
        }
        Step();
    }

    /// Each tile is loaded while the one before it is updated.
    __aicore__ inline void UpdateRows(uint32_t panel, uint32_t strip, uint32_t rows) const {
        LoadTile(panel, strip, 0, rows);
        for (uint32_t turn = 0, first = 0; first < rows; ++turn, first += tileRows_) {
            Order<HardEvent::MTE2_V>();
            if (first + tileRows_ < rows) {
                Order<HardEvent::V_MTE2>();
                LoadTile(panel, strip, turn + 1, rows);
            }
            const uint32_t count = Least(tileRows_, rows - first);
            const LocalTensor<float> tile = Tile(turn);
            const LocalTensor<float> multipliers = Multipliers(turn);
            for (uint32_t j = 0; j < STRIP; ++j) {
                AddOuterProduct(j, tile, multipliers[j * tileRows_], 0, count);
            }
            Order<HardEvent::V_MTE3>();
            AscendC::DataCopy(strips_.Row(strip, first), tile, count * STRIP);
        }
    }

    __aicore__ inline void LoadTile(uint32_t panel, uint32_t strip, uint32_t turn, uint32_t rows) const {
        const uint32_t first = turn * tileRows_;
        const uint32_t count = Least(tileRows_, rows - first);
        Order<HardEvent::MTE3_MTE2>();
        LoadRows(Multipliers(turn), tileRows_, strips_.Multipliers(panel, 0)[first], strips_.ColumnPitch(panel), STRIP,
                 RoundUp(count, BLOCK));
        AscendC::DataCopy(Tile(turn), strips_.Row(strip, first), count * STRIP);
    }

    const Strips& strips_;
    const PanelRecord& record_;
    uint32_t tileRows_;
    LocalTensor<float> upper_;
    LocalTensor<float> spreads_;  ///< Each multiplier of one column, filling a block.
    LocalTensor<float> tiles_;    ///< Rows of the strip, then their multipliers.
};

}  // namespace NsSlogdet
