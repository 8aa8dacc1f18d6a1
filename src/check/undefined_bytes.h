// Which bits of a core's UB hold no data.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "check/sites.h"
#include "device/unified_buffer.h"
#include "foothill/isa/instruction.h"

namespace foothill::check {

struct Origin {
    enum class Cause : uint8_t {
        NEVER_WRITTEN,
        FILLER,    ///< DataCopyPad repeated a row's first element to the end of its block.
        PADDING,   ///< DataCopyPad padded with no value.
        OVERREAD,  ///< An operand ran past its buffer.
    };

    Cause cause = Cause::NEVER_WRITTEN;
    SiteId site = NO_SITE;  ///< What made the bytes or first read them. None while they lie untouched.
    uint32_t offset = 0;    ///< Where in UB that was.
};

/// Bytes in UB that lack the same bits. Only the result of a comparison has some and lacks others.
struct Gap {
    static constexpr uint8_t WHOLE = 0xFF;

    uint32_t begin;
    uint32_t end;
    uint8_t bits;
    Origin origin;
};

/// Raw pointers write unseen, so a byte counts as never written only while it still holds the poison.
class UndefinedBytes {
public:
    /// Poisons what the last block on this UB may have written.
    UndefinedBytes(uint8_t* ub, uint32_t usedBytes);

    /// A quick test that errs towards true.
    [[nodiscard]] bool Suspect(uint32_t begin, uint32_t end) const {
        const uint32_t first = begin / isa::BLOCK_BYTES;
        if (end <= (first + 1) * isa::BLOCK_BYTES) {
            return Has(suspect_, first);
        }
        if (const uint32_t count = Blocks(end) - first; first % 64 + count < 64) {
            return (suspect_[first / 64] >> first % 64 & ((uint64_t{1} << count) - 1)) != 0;
        }
        return NextSuspect(first, Blocks(end)) != Blocks(end);
    }
    void ForEachGap(uint32_t begin, uint32_t end, const std::function<void(const Gap&)>& visit);
    [[nodiscard]] uint8_t BitsAt(uint32_t offset);

    void Define(uint32_t begin, uint32_t end) {
        if (Suspect(begin, end)) {
            DefineSuspect(begin, end);
        }
    }
    void Undefine(const Gap& gap);
    [[nodiscard]] uint32_t UsedBytes() const { return usedBytes_; }

private:
    static constexpr uint32_t BLOCKS = device::UnifiedBuffer::MAX_BYTES / isa::BLOCK_BYTES;
    using Bitmap = std::array<uint64_t, BLOCKS / 64>;

    /// Of a block that has been touched and has gaps.
    struct Detail {
        std::array<uint8_t, isa::BLOCK_BYTES> bits;
        uint32_t untouched;  ///< A bit for each byte.
        Origin origin;       ///< Of the other gaps.
    };

    static constexpr uint32_t Blocks(uint32_t bytes) { return (bytes + isa::BLOCK_BYTES - 1) / isa::BLOCK_BYTES; }
    static bool Has(const Bitmap& bitmap, uint32_t block) { return (bitmap[block / 64] >> block % 64 & 1) != 0; }
    [[nodiscard]] uint32_t NextSuspect(uint32_t block, uint32_t end) const;
    void DefineSuspect(uint32_t begin, uint32_t end);
    Detail& DetailOf(uint32_t block);
    void NoticeRawWrites(uint32_t block);

    uint8_t* ub_;
    Bitmap suspect_;
    Bitmap detailed_{};  ///< A suspect block that is not detailed is untouched.
    std::array<std::unique_ptr<std::array<Detail, 64>>, BLOCKS / 64> details_;
    uint32_t usedBytes_ = 0;
};

}  // namespace foothill::check
