// The indices within a tile, from which each core builds its tables.
#pragma once

#include "arange_tiling_data.h"
#include "kernel_operator.h"

#if __NPU_ARCH__ == 3510
#include "c_api/asc_simd.h"
#endif

namespace NsArange {

using AscendC::LocalTensor;
using AscendC::PipeBarrier;

constexpr uint32_t TILE_WORDS = ArangeTilingData::TILE_WORDS;
/// In a repeat, and in a vector register.
constexpr int32_t WORDS_PER_REPEAT = 64;

__aicore__ inline int32_t RepeatsFor(int32_t words) { return (words + WORDS_PER_REPEAT - 1) / WORDS_PER_REPEAT; }

/// The elements of a tile, and the tiles that leave in one copy: 16 KB in all.
template <typename T>
constexpr int32_t TILE = sizeof(T) == 8 ? TILE_WORDS / 2 : TILE_WORDS;
template <typename T>
constexpr int32_t TILES_PER_COPY = sizeof(T) == 2 ? 4 : 2;

__aicore__ inline int32_t Least(int32_t a, int32_t b) { return a < b ? a : b; }

template <typename Word>
__aicore__ inline LocalTensor<Word> NewTile(AscendC::TPipe& pipe, uint32_t tiles = 1) {
    AscendC::TBuf<AscendC::TPosition::VECCALC> buffer;
    pipe.InitBuffer(buffer, tiles * TILE_WORDS * sizeof(Word));
    return buffer.Get<Word>();
}

#if __NPU_ARCH__ == 3510
__simd_vf__ inline void StoreIndices(__ubuf__ int32_t* indices, uint32_t count, uint16_t registers) {
    vector_int32_t lanes;
    for (uint16_t index = 0; index < registers; ++index) {
        const int32_t first = index * WORDS_PER_REPEAT;
        asc_arange(lanes, first);
        asc_storealign(indices + first, lanes, asc_update_mask_b32(count));
    }
}
#endif

/// 0, 1, 2 and so on.
__aicore__ inline void WriteIndices(const LocalTensor<int32_t>& indices, int32_t count) {
#if __NPU_ARCH__ == 3510
    asc_vf_call<StoreIndices>(reinterpret_cast<__ubuf__ int32_t*>(indices.GetPhyAddr()), static_cast<uint32_t>(count),
                              static_cast<uint16_t>(RepeatsFor(count)));
#else
    // CreateVecIndex makes one repeat after another, each waiting for the last. Doubling takes five instructions.
    AscendC::CreateVecIndex(indices, 0, WORDS_PER_REPEAT);
    for (int32_t known = WORDS_PER_REPEAT; known < count; known *= 2) {
        PipeBarrier<PIPE_V>();
        AscendC::Adds(indices[known], indices, known, known);
    }
#endif
    PipeBarrier<PIPE_V>();
}

}  // namespace NsArange
