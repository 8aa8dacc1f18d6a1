// Loops for broadcasts and transposes.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/rearrange.cpp"
#include <hwy/foreach_target.h>

#include "device/simd/lanes-inl.h"
#include "device/simd/loops.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {
namespace {

using isa::BLOCK_BYTES;
using isa::REPEAT_BLOCKS;

constexpr size_t BLOCK_WORDS = BLOCK_BYTES / sizeof(uint32_t);
constexpr hn::CappedTag<uint32_t, BLOCK_WORDS> DBLOCK;
constexpr size_t PIECE_WORDS = hn::MaxLanes(DBLOCK);

HWY_INLINE uint32_t* WordsAt(uint8_t* address) { return reinterpret_cast<uint32_t*>(address); }
HWY_INLINE const uint32_t* WordsAt(const uint8_t* address) { return reinterpret_cast<const uint32_t*>(address); }

template <typename T>
HWY_INLINE void BroadcastEach(const isa::BroadcastInstruction& broadcast) {
    constexpr uint32_t SPREAD = sizeof(T) == 2 ? 0x10001 : 1;
    const auto* src = reinterpret_cast<const T*>(broadcast.src);
    for (size_t repeat = 0; repeat < broadcast.repeats; ++repeat) {
        uint32_t* dst = WordsAt(broadcast.dst.address) + repeat * broadcast.dst.repeatStride * BLOCK_WORDS;
#pragma GCC unroll 8
        for (size_t block = 0; block < REPEAT_BLOCKS; ++block) {
            const auto piece = hn::Set(DBLOCK, SPREAD * *src++);
            for (size_t word = 0; word < BLOCK_WORDS; word += PIECE_WORDS) {
                hn::StoreU(piece, DBLOCK, dst + block * broadcast.dst.blockStride * BLOCK_WORDS + word);
            }
        }
    }
}

#if HWY_MAX_BYTES == 64
/// Two blocks with each store.
HWY_INLINE void BroadcastWordsInPairs(const isa::BroadcastInstruction& broadcast) {
    const Ints blockOfLane = hn::ShiftRight<3>(hn::Iota(DI, 0));
    for (size_t repeat = 0; repeat < broadcast.repeats; ++repeat) {
        const Words elements = hn::LoadU(DU, WordsAt(broadcast.src) + repeat * REPEAT_BLOCKS);
        uint32_t* dst = WordsAt(broadcast.dst.address) + repeat * broadcast.dst.repeatStride * BLOCK_WORDS;
#pragma GCC unroll 4
        for (size_t block = 0; block < REPEAT_BLOCKS; block += 2) {
            const auto indices = hn::IndicesFromVec(DU, hn::Add(blockOfLane, hn::Set(DI, static_cast<int32_t>(block))));
            hn::StoreU(hn::TableLookupLanes(elements, indices), DU, dst + block * BLOCK_WORDS);
        }
    }
}
#endif

void Broadcast(const isa::BroadcastInstruction& instruction) {
    const isa::BroadcastInstruction broadcast = instruction;
    if (broadcast.elementBytes == 2) {
        BroadcastEach<uint16_t>(broadcast);
        return;
    }
#if HWY_MAX_BYTES == 64
    if (broadcast.dst.blockStride == 1) {
        BroadcastWordsInPairs(broadcast);
        return;
    }
#endif
    BroadcastEach<uint32_t>(broadcast);
}

#if HWY_TARGET != HWY_SCALAR
using Piece = hn::Vec<hn::CappedTag<uint32_t, BLOCK_WORDS>>;

/// Four words of a row; in a 256-bit vector, followed by those of the row four further on.
HWY_INLINE Piece LoadQuads(const uint8_t* const* rows, int64_t offset) {
    const hn::Full128<uint32_t> quad;
#if HWY_MAX_BYTES >= 32
    return hn::Combine(DBLOCK, hn::LoadU(quad, WordsAt(rows[4] + offset)), hn::LoadU(quad, WordsAt(rows[0] + offset)));
#else
    return hn::LoadU(quad, WordsAt(rows[0] + offset));
#endif
}

/// Four columns of as many rows as a piece has lanes.
HWY_INLINE void LoadColumns(const uint8_t* const* rows, int64_t offset, Piece* columns) {
    const hn::Repartition<uint64_t, decltype(DBLOCK)> pairs;
    const Piece a = LoadQuads(rows, offset);
    const Piece b = LoadQuads(rows + 1, offset);
    const Piece c = LoadQuads(rows + 2, offset);
    const Piece d = LoadQuads(rows + 3, offset);
    const auto abLow = hn::BitCast(pairs, hn::InterleaveLower(DBLOCK, a, b));
    const auto abHigh = hn::BitCast(pairs, hn::InterleaveUpper(DBLOCK, a, b));
    const auto cdLow = hn::BitCast(pairs, hn::InterleaveLower(DBLOCK, c, d));
    const auto cdHigh = hn::BitCast(pairs, hn::InterleaveUpper(DBLOCK, c, d));
    columns[0] = hn::BitCast(DBLOCK, hn::InterleaveLower(pairs, abLow, cdLow));
    columns[1] = hn::BitCast(DBLOCK, hn::InterleaveUpper(pairs, abLow, cdLow));
    columns[2] = hn::BitCast(DBLOCK, hn::InterleaveLower(pairs, abHigh, cdHigh));
    columns[3] = hn::BitCast(DBLOCK, hn::InterleaveUpper(pairs, abHigh, cdHigh));
}

void TransposeWords(const isa::TransposeInstruction& transpose) {
    constexpr size_t GROUPS = isa::TRANSPOSED_BLOCKS / PIECE_WORDS;
    const uint32_t repeats = transpose.repeats;
    for (size_t repeat = 0; repeat < repeats; ++repeat) {
        const auto srcOffset = static_cast<int64_t>(repeat * transpose.srcRepeatStride * BLOCK_BYTES);
        const size_t dstOffset = repeat * transpose.dstRepeatStride * BLOCK_BYTES;
        Piece columns[GROUPS][BLOCK_WORDS];
#pragma GCC unroll 4
        for (size_t group = 0; group < GROUPS; ++group) {
            LoadColumns(transpose.src + group * PIECE_WORDS, srcOffset, columns[group]);
            LoadColumns(transpose.src + group * PIECE_WORDS, srcOffset + 16, columns[group] + 4);
        }
#pragma GCC unroll 8
        for (size_t column = 0; column < BLOCK_WORDS; ++column) {
#pragma GCC unroll 4
            for (size_t group = 0; group < GROUPS; ++group) {
                const size_t row = group * PIECE_WORDS;
                uint32_t* block = WordsAt(transpose.dst[2 * column + row / BLOCK_WORDS] + dstOffset);
                hn::StoreU(columns[group][column], DBLOCK, block + row % BLOCK_WORDS);
            }
        }
    }
}
constexpr auto TRANSPOSE_WORDS = TransposeWords;
#else
constexpr auto TRANSPOSE_WORDS = nullptr;
#endif

const RearrangeLoops* RearrangeTable() {
    static constexpr RearrangeLoops TABLE{.broadcast = Broadcast, .transposeWords = TRANSPOSE_WORDS};
    return &TABLE;
}

}  // namespace
}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::device::simd {

HWY_EXPORT(RearrangeTable);

const RearrangeLoops* BestRearrangeLoops() { return HWY_DYNAMIC_DISPATCH(RearrangeTable)(); }

}  // namespace foothill::device::simd
#endif
