// Tiles of int32 and int64: a table of the first tile, plus the distance from it. All the arithmetic wraps.
#pragma once

#include "arange_indices.h"

namespace NsArange {

/// The general form is that for floats.
template <typename T>
class Sequence;

__aicore__ inline int32_t LowWord(uint64_t value) { return static_cast<int32_t>(static_cast<uint32_t>(value)); }
__aicore__ inline int32_t HighWord(uint64_t value) { return LowWord(value >> 32); }

/// out = start + indices·step
__aicore__ inline void WriteLine(const LocalTensor<int32_t>& out, const LocalTensor<int32_t>& indices, int32_t start,
                                 int32_t step, int32_t count) {
    AscendC::Muls(out, indices, step, count);
    PipeBarrier<PIPE_V>();
    AscendC::Adds(out, out, start, count);
    PipeBarrier<PIPE_V>();
}

template <>
class Sequence<int32_t> {
public:
    __aicore__ inline Sequence(AscendC::TPipe& pipe, const ArangeTilingData& tiling, int32_t longest)
        : tileStep_(tiling.integers.step * TILE_WORDS), table_(NewTile<int32_t>(pipe)) {
        WriteIndices(table_, longest);
        WriteLine(table_, table_, LowWord(tiling.integers.start), LowWord(tiling.integers.step), longest);
    }

    __aicore__ inline void Fill(const LocalTensor<int32_t>& out, uint64_t tile, int32_t count) {
        for (int32_t done = 0; done < count; done += TILE<int32_t>, ++tile) {
            AscendC::Adds(out[done], table_, LowWord(tile * tileStep_), Least(count - done, TILE<int32_t>));
        }
        PipeBarrier<PIPE_V>();
    }

private:
    uint64_t tileStep_;
    LocalTensor<int32_t> table_;
};

/// dav-2201 has no 64-bit vector arithmetic, so this works on words where they lie: low ones in the even lanes, and
/// high ones in the odd lanes.
template <>
class Sequence<int64_t> {
public:
    __aicore__ inline Sequence(AscendC::TPipe& pipe, const ArangeTilingData& tiling, int32_t longest)
        : plan_(tiling.integers), table_(NewTile<int32_t>(pipe)), halvedLows_(NewTile<int32_t>(pipe)) {
        const int32_t words = WordsFor(longest);
        const LocalTensor<int32_t> indices = NewTile<int32_t>(pipe);
        WriteIndices(indices, words);
        ShiftDown(indices, 1, words);
        WriteHighWords(indices, tiling.integers, words);
        WriteLine(halvedLows_, indices, LowWord(tiling.integers.start), LowWord(tiling.integers.step), words);
        AddInLanes(LOW_LANES, table_, halvedLows_, 0, words);
        ShiftDown(halvedLows_, 1, words);
        uint64_t lowLanes[2] = {LOW_LANES, 0};
        AscendC::Duplicate(halvedLows_, 0, lowLanes, static_cast<uint8_t>(RepeatsFor(words)), 1, 8);
        PipeBarrier<PIPE_V>();
    }

    __aicore__ inline void Fill(const LocalTensor<int64_t>& elements, uint64_t tile, int32_t count) {
        for (int32_t done = 0; done < count; done += TILE<int64_t>, ++tile) {
            const LocalTensor<int32_t> out = elements[done].ReinterpretCast<int32_t>();
            const int32_t length = Least(count - done, TILE<int64_t>);
            const uint64_t distance = tile * TILE<int64_t> * plan_.step;
            const uint64_t first = plan_.start + distance;
            // A step of less than a word cannot lead round all 64 bits within a tile.
            const bool isShortStep = plan_.step + UINT32_MAX < uint64_t{2} * UINT32_MAX;
            if (isShortStep && HighWord(first) == HighWord(first + static_cast<uint64_t>(length - 1) * plan_.step)) {
                FillWithOneHighWord(out, LowWord(distance), HighWord(first), WordsFor(length));
            } else {
                FillWithCarries(out, distance, WordsFor(length));
            }
        }
        PipeBarrier<PIPE_V>();
    }

private:
    static constexpr uint64_t LOW_LANES = 0x5555555555555555;

    __aicore__ inline void FillWithOneHighWord(const LocalTensor<int32_t>& out, int32_t lowDistance, int32_t high,
                                               int32_t words) const {
        uint64_t lowLanes[2] = {LOW_LANES, 0};
        uint64_t highLanes[2] = {~LOW_LANES, 0};
        const auto repeats = static_cast<uint8_t>(RepeatsFor(words));
        AscendC::Adds(out, table_, lowDistance, lowLanes, repeats, {1, 1, 8, 8});
        AscendC::Duplicate(out, high, highLanes, repeats, 1, 8);
    }

    __aicore__ inline void FillWithCarries(const LocalTensor<int32_t>& out, uint64_t distance, int32_t words) const {
        // The distance is even, so the carry out of two low words is the top bit of the sum of their halves.
        AscendC::Adds(out, halvedLows_, static_cast<int32_t>(static_cast<uint32_t>(distance) >> 1), words);
        PipeBarrier<PIPE_V>();
        ShiftDown(out, 31, words);
        Accumulate(out, table_, words);
        AddInLanes(LOW_LANES, out, out, LowWord(distance), words);
        AddInLanes(~LOW_LANES, out, out, HighWord(distance), words);
    }

    /// Masked instructions work on whole repeats.
    __aicore__ static inline int32_t WordsFor(int32_t count) { return RepeatsFor(2 * count) * WORDS_PER_REPEAT; }

    __aicore__ static inline void ShiftDown(const LocalTensor<int32_t>& values, uint32_t bits, int32_t words) {
        const LocalTensor<uint32_t> withoutSign = values.ReinterpretCast<uint32_t>();
        AscendC::ShiftRight(withoutSign, withoutSign, bits, words);
        PipeBarrier<PIPE_V>();
    }

    __aicore__ static inline void Accumulate(const LocalTensor<int32_t>& sum, const LocalTensor<int32_t>& term,
                                             int32_t words) {
        AscendC::Add(sum, sum, term, words);
        PipeBarrier<PIPE_V>();
    }

    __aicore__ static inline void AddInLanes(uint64_t lanes, const LocalTensor<int32_t>& out,
                                             const LocalTensor<int32_t>& in, int32_t term, int32_t words) {
        uint64_t mask[2] = {lanes, 0};
        AscendC::Adds(out, in, term, mask, static_cast<uint8_t>(RepeatsFor(words)), {1, 1, 8, 8});
        PipeBarrier<PIPE_V>();
    }

    /// Into every lane of the table, by long multiplication in 16-bit digits.
    __aicore__ inline void WriteHighWords(const LocalTensor<int32_t>& indices, const ArangeIntegerPlan& plan,
                                          int32_t words) {
        const LocalTensor<int32_t>& term = halvedLows_;
        WriteLine(table_, indices, LowWord(plan.start & 0xFFFF), LowWord(plan.step & 0xFFFF), words);
        ShiftDown(table_, 16, words);
        WriteLine(term, indices, LowWord(plan.start >> 16 & 0xFFFF), LowWord(plan.step >> 16 & 0xFFFF), words);
        Accumulate(table_, term, words);
        ShiftDown(table_, 16, words);
        WriteLine(term, indices, HighWord(plan.start), HighWord(plan.step), words);
        Accumulate(table_, term, words);
    }

    ArangeIntegerPlan plan_;
    LocalTensor<int32_t> table_;
    /// Half of each low word, in the lane of its high word. The other lanes are 0, and so never carry.
    LocalTensor<int32_t> halvedLows_;
};

}  // namespace NsArange
