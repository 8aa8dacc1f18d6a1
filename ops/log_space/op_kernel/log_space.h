// Each core writes its share of the runs that the host has found, one tile at a time.
#pragma once

#include "kernel_operator.h"
#include "log_space_convert.h"
#include "log_space_power_table.h"
#include "log_space_tiling_data.h"

namespace NsLogSpace {

template <typename T, bool HAS_SEQUENCES>
class LogSpace {
public:
    __aicore__ inline LogSpace(GM_ADDR result, const LogSpaceTilingData& tiling, AscendC::TPipe& pipe)
        : tiling_(tiling) {
        const uint32_t tile = tiling.tileElements;
        result_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(result), tiling.steps);
        pipe.InitBuffer(outQueue_, 2, tile * sizeof(T));
        const auto taken = static_cast<uint32_t>(2 * tile * sizeof(T));
        const auto scratchStart = static_cast<uint32_t>((tiling.scratchOffset - taken) / sizeof(float));
        AscendC::TBuf<AscendC::TPosition::VECCALC> buffer;
        pipe.InitBuffer(buffer, (scratchStart + tile) * sizeof(float));
        const LocalTensor<float> work = buffer.Get<float>();
        values_ = work[PowerTable::COLUMNS * tile];
        scratch_ = work[scratchStart];
        table_.Init(work, tile, scratch_);
    }

    __aicore__ inline void Process() {
        const uint32_t begin = ShareStart(AscendC::GetBlockIdx());
        const uint32_t end = ShareStart(AscendC::GetBlockIdx() + 1);
        if constexpr (HAS_SEQUENCES) {
            table_.Build(tiling_.ratioPowers, Least(Least(end - begin, tiling_.longestSequence), tiling_.tileElements),
                         tiling_.isModerate != 0);
        }
        for (uint32_t index = 0, runStart = 0; runStart < end; runStart = tiling_.runs[index++].end) {
            const LogSpaceRun& run = tiling_.runs[index];
            if (run.end > begin) {
                WriteRun(run, runStart, runStart > begin ? runStart : begin, Least(run.end, end));
            }
        }
    }

private:
    static constexpr bool IS_FLOAT = std::is_same_v<T, float>;
    // Each step from one tile's first element to the next adds up to 2^-52 of error.
    static constexpr uint32_t TILES_PER_RESTART = 8;

    __aicore__ static inline uint32_t Least(uint32_t a, uint32_t b) { return a < b ? a : b; }

    __aicore__ inline uint32_t ShareStart(int64_t core) const {
        constexpr int64_t GROUP = LogSpaceTilingData::GROUP;
        const int64_t cores = AscendC::GetBlockNum();
        return core == cores ? tiling_.steps : static_cast<uint32_t>(tiling_.steps / GROUP * core / cores * GROUP);
    }

    __aicore__ inline void WriteRun(const LogSpaceRun& run, uint32_t runStart, uint32_t begin, uint32_t end) {
        const bool isSequence = HAS_SEQUENCES && run.first.mantissaHigh != 0;
        WideFloat first = run.first;
        for (uint32_t tile = 0; begin < end; ++tile) {
            const uint32_t count = Least(end - begin, tiling_.tileElements);
            LocalTensor<T> out = outQueue_.template AllocTensor<T>();
            const LocalTensor<float> values = IS_FLOAT ? out.template ReinterpretCast<float>() : values_;
            if (isSequence) {
                first = tile % TILES_PER_RESTART == 0 ? TimesPower(run.first, tiling_.ratioPowers, begin - runStart)
                                                      : TimesPower(first, tiling_.ratioPowers, tiling_.tileElements);
                table_.Scale(values, first, static_cast<int32_t>(count));
            } else {
                AscendC::Duplicate(values, run.constant, static_cast<int32_t>(count));
                PipeBarrier<PIPE_V>();
            }
            if constexpr (!IS_FLOAT) {
                Convert(out, values, scratch_, static_cast<int32_t>(count));
            }
            outQueue_.EnQue(out);
            CopyOut(begin, count);
            begin += count;
        }
    }

    __aicore__ inline void CopyOut(uint32_t begin, uint32_t count) {
        LocalTensor<T> out = outQueue_.template DeQue<T>();
        AscendC::DataCopyPad(result_[begin], out,
                             AscendC::DataCopyExtParams{1, static_cast<uint32_t>(count * sizeof(T)), 0, 0, 0});
        outQueue_.FreeTensor(out);
    }

    const LogSpaceTilingData& tiling_;
    AscendC::GlobalTensor<T> result_;
    AscendC::TQue<AscendC::TPosition::VECOUT, 1> outQueue_;
    LocalTensor<float> values_;
    LocalTensor<float> scratch_;
    PowerTable table_;
};

}  // namespace NsLogSpace
