// The geometry of a vector instruction's repeats: which lanes take part, and where they lie.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "foothill/isa/instruction.h"

namespace foothill::device {

/// No count of elements beyond this fits any buffer, and none below it overflows a span.
constexpr uint64_t MAX_COUNT = uint64_t{1} << 32;

/// The lanes of one repeat that take part.
class LaneSet {
public:
    constexpr LaneSet(uint64_t low, uint64_t high) : low_(low), high_(high) {}

    static constexpr LaneSet First(uint32_t count) { return {LowBits(count), LowBits(count > 64 ? count - 64 : 0)}; }
    /// The lanes of a normal mask that a repeat of `lanes` has.
    static constexpr LaneSet Of(const isa::Mask& mask, uint32_t lanes) {
        const LaneSet all = First(lanes);
        return {mask.low & all.low_, mask.high & all.high_};
    }

    [[nodiscard]] constexpr bool Has(uint32_t lane) const { return ((lane < 64 ? low_ : high_) >> lane % 64 & 1) != 0; }
    /// For up to 16 lanes that start at a multiple of their number.
    [[nodiscard]] constexpr bool HasAny(uint32_t first, uint32_t count) const {
        return ((first < 64 ? low_ : high_) >> first % 64 & LowBits(count)) != 0;
    }
    /// One past the last lane.
    [[nodiscard]] constexpr uint32_t End() const {
        return static_cast<uint32_t>(high_ != 0 ? 128 - std::countl_zero(high_) : 64 - std::countl_zero(low_));
    }
    [[nodiscard]] constexpr bool IsPrefix() const { return *this == First(End()); }
    [[nodiscard]] constexpr isa::Mask AsMask() const { return {.low = low_, .high = high_, .counter = false}; }
    constexpr bool operator==(const LaneSet&) const = default;

private:
    static constexpr uint64_t LowBits(uint32_t count) {
        return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
    }

    uint64_t low_;
    uint64_t high_;
};

constexpr uint32_t LanesPerRepeat(uint32_t elementBits) {
    return isa::REPEAT_BYTES * 8 >> std::countr_zero(elementBits);
}

/// A mask has 128 bits, so where one applies a repeat of bytes takes only four blocks.
constexpr uint32_t MaskedLanes(uint32_t elementBits) { return std::min(LanesPerRepeat(elementBits), 128U); }

constexpr uint64_t WholeBlocks(uint64_t bytes) {
    return (bytes + isa::BLOCK_BYTES - 1) / isa::BLOCK_BYTES * isa::BLOCK_BYTES;
}

/// The blocks that the first `lanes` elements fill.
constexpr uint32_t BlocksOf(uint32_t lanes, uint32_t elementBits) { return (lanes * elementBits + 255) / 256; }

/// The bytes from an operand's start to the end of its last block.
constexpr uint64_t Span(const isa::Operand& operand, uint64_t repeats, uint32_t blocks) {
    return ((repeats - 1) * operand.repeatStride + uint64_t{blocks - 1} * operand.blockStride + 1) * isa::BLOCK_BYTES;
}

inline uint8_t* RepeatStart(const isa::Operand& operand, uint64_t repeat) {
    return operand.address + repeat * operand.repeatStride * isa::BLOCK_BYTES;
}

/// The repeats that a mask gives an instruction. In counter mode the last may have fewer lanes.
struct Coverage {
    Coverage(const isa::Mask& mask, uint32_t repeatCount, uint32_t lanes)
        : repeats(mask.counter ? (std::min(mask.low, MAX_COUNT) + lanes - 1) >> std::countr_zero(lanes) : repeatCount),
          usual(mask.counter ? LaneSet::First(lanes) : LaneSet::Of(mask, lanes)),
          last(mask.counter ? LaneSet::First(((mask.low - 1) & (lanes - 1)) + 1) : usual) {}

    [[nodiscard]] bool Empty() const { return repeats == 0 || last.End() == 0; }
    [[nodiscard]] LaneSet At(uint64_t repeat) const { return repeat + 1 == repeats ? last : usual; }
    [[nodiscard]] uint64_t SpanOf(const isa::Operand& operand, uint32_t elementBits) const {
        const uint64_t toLast = Span(operand, repeats, BlocksOf(last.End(), elementBits));
        return repeats == 1 ? toLast : std::max(toLast, Span(operand, repeats - 1, BlocksOf(usual.End(), elementBits)));
    }

    uint64_t repeats;
    LaneSet usual;
    LaneSet last;
};

/// One repeat of an operand with its blocks side by side, as flat loops want it.
struct alignas(64) StagedRepeat {
    uint8_t bytes[isa::REPEAT_BYTES];

    /// Returns where the blocks are adjacent: in place if they already are, otherwise here.
    const uint8_t* View(const isa::Operand& operand, uint64_t repeat, uint32_t blocks) {
        if (operand.blockStride == 1) {
            return RepeatStart(operand, repeat);
        }
        Load(operand, repeat, blocks);
        return bytes;
    }

    void Load(const isa::Operand& operand, uint64_t repeat, uint32_t blocks) {
        const uint8_t* start = RepeatStart(operand, repeat);
        for (size_t block = 0; block < blocks; ++block) {
            std::memcpy(bytes + block * isa::BLOCK_BYTES, start + block * operand.blockStride * isa::BLOCK_BYTES,
                        isa::BLOCK_BYTES);
        }
    }

    /// Writes only the given lanes.
    void Store(const isa::Operand& operand, uint64_t repeat, LaneSet lanes, uint32_t elementBits) const {
        uint8_t* start = RepeatStart(operand, repeat);
        const size_t blockStep = size_t{operand.blockStride} * isa::BLOCK_BYTES;
        const uint32_t end = lanes.End();
        const uint32_t wholeBlocks = lanes.IsPrefix() ? end * elementBits / 256 : 0;
        for (size_t block = 0; block < wholeBlocks; ++block) {
            std::memcpy(start + block * blockStep, bytes + block * isa::BLOCK_BYTES, isa::BLOCK_BYTES);
        }
        for (uint32_t lane = wholeBlocks * 256 / elementBits; lane < end; ++lane) {
            if (lanes.Has(lane)) {
                const size_t offset = size_t{lane} * elementBits / 8;
                StoreElement(start + offset / isa::BLOCK_BYTES * blockStep + offset % isa::BLOCK_BYTES, bytes + offset,
                             lane, elementBits);
            }
        }
    }

private:
    static void StoreElement(uint8_t* to, const uint8_t* from, uint32_t lane, uint32_t bits) {
        switch (bits) {
            case 4: *to ^= (*to ^ *from) & (lane % 2 == 0 ? 0x0F : 0xF0); break;
            case 8: *to = *from; break;
            case 16: std::memcpy(to, from, 2); break;
            case 32: std::memcpy(to, from, 4); break;
            default: std::memcpy(to, from, 8); break;
        }
    }
};

}  // namespace foothill::device
