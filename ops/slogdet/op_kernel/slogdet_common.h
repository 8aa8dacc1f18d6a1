#pragma once

#include "kernel_operator.h"
#include "slogdet_tiling_data.h"

namespace NsSlogdet {

using AscendC::GlobalTensor;
using AscendC::HardEvent;
using AscendC::LocalTensor;

// Floats in a block and in a repeat, and blocks in a repeat.
constexpr uint32_t BLOCK = 8;
constexpr uint32_t REPEAT = 64;
constexpr uint8_t DENSE = 8;

struct Tensors {
    GlobalTensor<float> matrices;
    GlobalTensor<float> signs;
    GlobalTensor<float> logs;
    GlobalTensor<float> workspace;
};

__aicore__ inline uint32_t Least(uint32_t a, uint32_t b) { return a < b ? a : b; }
__aicore__ inline uint32_t RoundUp(uint32_t value, uint32_t unit) { return (value + unit - 1) / unit * unit; }

/// Where this core's share of `count` things starts; that of `core` + 1 is where it ends.
__aicore__ inline uint64_t ShareStart(uint64_t count, int64_t core) {
    const auto cores = static_cast<uint64_t>(AscendC::GetBlockNum());
    const auto index = static_cast<uint64_t>(core);
    return count / cores * index + (index < count % cores ? index : count % cores);
}

/// The second pipe waits for all that the first has been given.
template <HardEvent EVENT>
__aicore__ inline void Order() {
    const auto id = static_cast<event_t>(GetTPipePtr()->FetchEventID(EVENT));
    AscendC::SetFlag<EVENT>(id);
    AscendC::WaitFlag<EVENT>(id);
}

/// Later vector instructions see the results of earlier ones.
__aicore__ inline void Step() { AscendC::PipeBarrier<PIPE_V>(); }

__aicore__ inline LocalTensor<float> Reserve(uint32_t floats) {
    AscendC::TBuf<AscendC::TPosition::VECCALC> buffer;
    GetTPipePtr()->InitBuffer(buffer, floats * sizeof(float));
    return buffer.Get<float>();
}

__aicore__ inline AscendC::DataCopyExtParams Floats(uint32_t count) {
    return {1, static_cast<uint32_t>(count * sizeof(float)), 0, 0, 0};
}

/// `rows` rows of `width` floats, each padded with zeros to whole blocks. Pitches count floats.
__aicore__ inline void LoadRows(const LocalTensor<float>& dst, uint32_t dstPitch, const GlobalTensor<float>& src,
                                uint32_t srcPitch, uint32_t rows, uint32_t width) {
    const uint32_t padded = RoundUp(width, BLOCK);
    const AscendC::DataCopyExtParams params{static_cast<uint16_t>(rows), static_cast<uint32_t>(width * sizeof(float)),
                                            static_cast<uint32_t>((srcPitch - width) * sizeof(float)),
                                            (dstPitch - padded) / BLOCK, 0};
    AscendC::DataCopyPad(dst, src, params,
                         AscendC::DataCopyPadExtParams<float>{true, 0, static_cast<uint8_t>(padded - width), 0});
}

/// Transposes `rows` x `columns` floats, multiples of 16 and 8. Pitches count floats.
__aicore__ inline void TransposeRows(const LocalTensor<float>& dst, uint32_t dstPitch, const LocalTensor<float>& src,
                                     uint32_t srcPitch, uint32_t rows, uint32_t columns) {
    constexpr uint32_t ROWS = AscendC::NCHW_CONV_ADDR_LIST_SIZE;
    // Each repeat takes 16 x 8, and the repeats run along the side that has more of them.
    const bool downwards = rows / ROWS > columns / BLOCK;
    AscendC::TransDataTo5HDParams params;
    params.repeatTimes = static_cast<uint8_t>(downwards ? rows / ROWS : columns / BLOCK);
    if (params.repeatTimes > 1) {
        params.dstRepStride = static_cast<uint16_t>(downwards ? ROWS / BLOCK : dstPitch);
        params.srcRepStride = static_cast<uint16_t>(downwards ? ROWS * srcPitch / BLOCK : 1);
    }
    for (uint32_t row = 0; row < (downwards ? ROWS : rows); row += ROWS) {
        for (uint32_t column = 0; column < (downwards ? columns : BLOCK); column += BLOCK) {
            uint64_t dstList[ROWS];
            uint64_t srcList[ROWS];
            for (uint32_t index = 0; index < ROWS; ++index) {
                const uint32_t place = (column + index / 2) * dstPitch + row + index % 2 * BLOCK;
                dstList[index] = reinterpret_cast<uint64_t>(dst[place].GetPhyAddr());
                srcList[index] = reinterpret_cast<uint64_t>(src[(row + index) * srcPitch + column].GetPhyAddr());
            }
            AscendC::TransDataTo5HD<float>(dstList, srcList, params);
        }
    }
}

}  // namespace NsSlogdet
