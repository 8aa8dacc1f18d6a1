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
          tile_(buffers.arena),
          multipliers_(tile_[tileRows_ * STRIP]),
          spread_(multipliers_[tileRows_ * STRIP]) {}

    __aicore__ inline void Update(uint32_t panel, uint32_t strip) {
        record_.Load(strips_.Record(panel));
        if (record_.GetDeterminant().IsRegular()) {
            SolvePivotRows(panel, strip);
            const uint32_t live = strips_.LiveRows(panel);
            for (uint32_t first = 0; first < live; first += tileRows_) {
                UpdateTile(panel, strips_.Row(strip, first), first, Least(tileRows_, live - first));
            }
            MoveRows(strip, live - STRIP);
        }
        AscendC::PipeBarrier<PIPE_ALL>();
    }

private:
    /// rows[i] += multipliers[skipped + i]·upper, for `count` rows. The multipliers start on a block.
    __aicore__ inline void AddOuterProduct(const LocalTensor<float>& rows, const LocalTensor<float>& multipliers,
                                           uint32_t skipped, uint32_t count, const LocalTensor<float>& upper) const {
        AscendC::Brcb(spread_, multipliers, static_cast<uint8_t>((skipped + count + BLOCK - 1) / BLOCK), {1, DENSE});
        Step();
        AscendC::MulAddDst(rows, upper, spread_[skipped * BLOCK], uint64_t{STRIP}, static_cast<uint8_t>(count),
                           {1, 1, 0, DENSE, 0, 1});
        Step();
    }

    /// The strip's 64 new rows of U, by forward substitution.
    __aicore__ inline void SolvePivotRows(uint32_t panel, uint32_t strip) const {
        AscendC::DataCopy(multipliers_, strips_.Triangle(panel), SQUARE);
        for (uint32_t j = 0; j < STRIP; ++j) {
            AscendC::DataCopy(upper_[j * STRIP], strips_.Row(strip, record_.PivotRows().GetValue(j)), STRIP);
        }
        Order<HardEvent::MTE2_V>();
        for (uint32_t j = 0, next = 1; next < STRIP; j = next++) {
            AddOuterProduct(upper_[next * STRIP], multipliers_[j * STRIP + next / BLOCK * BLOCK], next % BLOCK,
                            STRIP - next, upper_[j * STRIP]);
        }
    }

    __aicore__ inline void UpdateTile(uint32_t panel, const GlobalTensor<float>& rows, uint32_t first,
                                      uint32_t count) const {
        const uint32_t length = RoundUp(count, BLOCK);
        Order<HardEvent::V_MTE2>();
        LoadRows(multipliers_, length, strips_.Multipliers(panel, 0)[first], strips_.ColumnPitch(panel), STRIP, length);
        Order<HardEvent::MTE3_MTE2>();
        AscendC::DataCopy(tile_, rows, count * STRIP);
        Order<HardEvent::MTE2_V>();
        for (uint32_t j = 0; j < STRIP; ++j) {
            AddOuterProduct(tile_, multipliers_[j * length], 0, count, upper_[j * STRIP]);
        }
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopy(rows, tile_, count * STRIP);
    }

    __aicore__ inline void MoveRows(uint32_t strip, uint32_t bottom) const {
        Order<HardEvent::MTE3_MTE2>();
        AscendC::DataCopy(tile_, strips_.Row(strip, bottom), SQUARE);
        Order<HardEvent::MTE2_MTE3>();
        for (uint32_t j = 0; j < STRIP; ++j) {
            const uint32_t destination = record_.Destinations().GetValue(j);
            if (destination < bottom) {
                AscendC::DataCopy(strips_.Row(strip, destination), tile_[j * STRIP], STRIP);
            }
        }
        AscendC::DataCopy(strips_.Row(strip, bottom), upper_, SQUARE);
    }

    const Strips& strips_;
    const PanelRecord& record_;
    uint32_t tileRows_;
    LocalTensor<float> upper_;
    LocalTensor<float> tile_;
    LocalTensor<float> multipliers_;
    LocalTensor<float> spread_;  ///< Each multiplier of one column, filling a block.
};

}  // namespace NsSlogdet
