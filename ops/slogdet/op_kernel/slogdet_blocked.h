// Blocked LU by teams of cores, each team on one matrix at a time and each core on its own strips.
#pragma once

#include "slogdet_panel.h"
#include "slogdet_scaling.h"
#include "slogdet_update.h"

namespace NsSlogdet {

class BlockedPath {
public:
    __aicore__ inline BlockedPath(const Tensors& tensors, const SlogdetTilingData& tiling)
        : tensors_(tensors),
          batch_(tiling.batch),
          teamSize_(tiling.blocked.teamSize),
          team_(static_cast<uint32_t>(AscendC::GetBlockIdx()) / teamSize_),
          member_(static_cast<uint32_t>(AscendC::GetBlockIdx()) % teamSize_),
          strips_(tensors.workspace[team_ * tiling.blocked.teamWorkspace], tiling),
          buffers_{Reserve(SQUARE), Reserve(tiling.blocked.arena), tiling.blocked.arena, tiling.blocked.tileRows, {}},
          scaler_(STRIP),
          factorizer_(strips_, buffers_),
          updater_(strips_, buffers_),
          results_(tensors) {}

    __aicore__ inline void Process() {
        const uint64_t teams = static_cast<uint64_t>(AscendC::GetBlockNum()) / teamSize_;
        for (uint64_t first = 0; first < batch_; first += teams) {
            if (first + team_ < batch_) {
                Factor(first + team_);
                continue;
            }
            // Every core of the launch must come to every barrier.
            for (uint32_t barrier = 0; barrier < strips_.Count(); ++barrier) {
                Meet();
            }
        }
    }

private:
    __aicore__ inline void Meet() const {
        if (teamSize_ > 1) {
            AscendC::SyncAll();
        }
    }

    /// The owner of the next panel updates that strip first and factors it while the others update theirs, so each
    /// panel needs one barrier.
    __aicore__ inline void Factor(uint64_t matrix) {
        for (uint32_t strip = member_; strip < strips_.Count(); strip += teamSize_) {
            LoadStrip(matrix, strip);
        }
        Meet();
        if (member_ == 0) {
            FactorPanel(matrix, 0);
        }
        for (uint32_t panel = 0; panel + 1 < strips_.Count(); ++panel) {
            Meet();
            for (uint32_t strip = member_; strip < strips_.Count(); strip += teamSize_) {
                if (strip > panel) {
                    updater_.Update(panel, strip);
                }
                if (strip == panel + 1) {
                    FactorPanel(matrix, strip);
                }
            }
        }
    }

    __aicore__ inline void FactorPanel(uint64_t matrix, uint32_t panel) {
        const Determinant determinant = factorizer_.Factor(panel);
        if (panel + 1 == strips_.Count()) {
            results_.Add(matrix, determinant);
            results_.Flush();
        }
    }

    __aicore__ inline void LoadStrip(uint64_t matrix, uint32_t strip) {
        scaler_.Begin(strips_.Width(strip));
        CopyStrip(matrix, strip, false);
        scaler_.Finish();
        if (scaler_.Needed()) {
            AscendC::PipeBarrier<PIPE_ALL>();
            CopyStrip(matrix, strip, true);
        }
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopy(strips_.Scales(strip), scaler_.Scales(), STRIP);
        AscendC::DataCopyPad(strips_.Maxima()[strip], scaler_.LargestInUb(), Floats(1));
        AscendC::PipeBarrier<PIPE_ALL>();
    }

    /// From the input to the workspace, either measuring the columns or scaling them. A narrow strip gets zeros.
    __aicore__ inline void CopyStrip(uint64_t matrix, uint32_t strip, bool scale) {
        const uint32_t n = strips_.MatrixOrder();
        const LocalTensor<float> tile = buffers_.arena;
        if (strips_.Width(strip) < STRIP) {
            AscendC::Duplicate(tile, 0.0F, static_cast<int32_t>(buffers_.tileRows * STRIP));
            Order<HardEvent::V_MTE2>();
        }
        for (uint32_t first = 0; first < n; first += buffers_.tileRows) {
            const uint32_t count = Least(buffers_.tileRows, n - first);
            LoadRows(tile, STRIP, tensors_.matrices[(matrix * n + first) * n + uint64_t{strip} * STRIP], n, count,
                     strips_.Width(strip));
            Order<HardEvent::MTE2_V>();
            if (scale) {
                scaler_.Apply(tile, STRIP, count);
            } else {
                scaler_.Measure(tile, STRIP, count);
            }
            Order<HardEvent::V_MTE3>();
            AscendC::DataCopy(strips_.Row(strip, first), tile, count * STRIP);
            Order<HardEvent::MTE3_MTE2>();
        }
    }

    const Tensors& tensors_;
    uint64_t batch_;
    uint32_t teamSize_;
    uint32_t team_;
    uint32_t member_;
    Strips strips_;
    SharedBuffers buffers_;
    ColumnScaler scaler_;
    PanelFactorizer factorizer_;
    StripUpdater updater_;
    ResultWriter results_;
};

}  // namespace NsSlogdet
