#include "check/undefined_bytes.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>

namespace foothill::check {
namespace {

using isa::BLOCK_BYTES;

// A NaN as a half, a bfloat16 and a float, and unlike all ones no integer that a kernel is likely to write.
constexpr uint32_t POISON = 0x7FDA7FDA;
constexpr std::array<uint32_t, BLOCK_BYTES / 4> POISONED_BLOCK = {POISON, POISON, POISON, POISON,
                                                                  POISON, POISON, POISON, POISON};

constexpr uint64_t BitRange(uint32_t begin, uint32_t end) {
    return (end - begin == 64 ? ~uint64_t{0} : (uint64_t{1} << (end - begin)) - 1) << begin;
}

/// Joins neighbouring gaps that are alike before it passes them on.
class GapJoiner {
public:
    explicit GapJoiner(const std::function<void(const Gap&)>& visit) : visit_(visit) {}

    void Add(const Gap& gap) {
        if (open_ && open_->end == gap.begin && open_->bits == gap.bits && open_->origin.site == gap.origin.site) {
            open_->end = gap.end;
            return;
        }
        Finish();
        open_ = gap;
    }
    void Finish() {
        if (open_) {
            visit_(*open_);
        }
        open_.reset();
    }

private:
    const std::function<void(const Gap&)>& visit_;
    std::optional<Gap> open_;
};

}  // namespace

UndefinedBytes::UndefinedBytes(uint8_t* ub, uint32_t usedBytes) : ub_(ub) {
    suspect_.fill(~uint64_t{0});
    for (uint32_t block = 0; block < Blocks(usedBytes); ++block) {
        std::memcpy(ub + size_t{block} * BLOCK_BYTES, POISONED_BLOCK.data(), BLOCK_BYTES);
    }
}

uint32_t UndefinedBytes::NextSuspect(uint32_t block, uint32_t end) const {
    while (block < end) {
        if (const uint64_t bits = suspect_[block / 64] >> block % 64; bits != 0) {
            return std::min<uint32_t>(block + std::countr_zero(bits), end);
        }
        block = block / 64 * 64 + 64;
    }
    return end;
}

UndefinedBytes::Detail& UndefinedBytes::DetailOf(uint32_t block) {
    auto& chunk = details_[block / 64];
    if (chunk == nullptr) {
        chunk = std::make_unique<std::array<Detail, 64>>();
    }
    Detail& detail = (*chunk)[block % 64];
    if (const bool suspect = Has(suspect_, block); !suspect || !Has(detailed_, block)) {
        detail.bits.fill(suspect ? Gap::WHOLE : 0);
        detail.untouched = suspect ? ~uint32_t{0} : 0;
        detailed_[block / 64] |= uint64_t{1} << block % 64;
        suspect_[block / 64] |= uint64_t{1} << block % 64;
    }
    return detail;
}

void UndefinedBytes::NoticeRawWrites(uint32_t block) {
    const uint8_t* bytes = ub_ + size_t{block} * BLOCK_BYTES;
    const uint32_t untouched = Has(detailed_, block) ? DetailOf(block).untouched : ~uint32_t{0};
    if (untouched == 0 || std::memcmp(bytes, POISONED_BLOCK.data(), BLOCK_BYTES) == 0) {
        return;
    }
    // One byte of a raw write may well equal the poison's, so they are judged a word at a time.
    for (uint32_t word = 0; word < BLOCK_BYTES; word += 4) {
        bool changed = false;
        for (uint32_t byte = word; byte < word + 4; ++byte) {
            changed = changed || ((untouched >> byte & 1) != 0 && bytes[byte] != (POISON >> byte % 4 * 8 & 0xFF));
        }
        for (uint32_t byte = word; changed && byte < word + 4; ++byte) {
            if ((untouched >> byte & 1) != 0) {
                Define(block * BLOCK_BYTES + byte, block * BLOCK_BYTES + byte + 1);
            }
        }
    }
}

void UndefinedBytes::ForEachGap(uint32_t begin, uint32_t end, const std::function<void(const Gap&)>& visit) {
    GapJoiner gaps(visit);
    const uint32_t blocks = Blocks(end);
    for (uint32_t block = begin / BLOCK_BYTES; (block = NextSuspect(block, blocks)) != blocks; ++block) {
        NoticeRawWrites(block);
        const uint32_t first = std::max(begin, block * BLOCK_BYTES);
        const uint32_t last = std::min(end, (block + 1) * BLOCK_BYTES);
        if (!Has(suspect_, block)) {
            continue;
        }
        if (!Has(detailed_, block)) {
            gaps.Add({first, last, Gap::WHOLE, {.offset = first}});
            continue;
        }
        const Detail& detail = DetailOf(block);
        for (uint32_t offset = first; offset < last;) {
            const uint32_t byte = offset % BLOCK_BYTES;
            const bool untouched = (detail.untouched >> byte & 1) != 0;
            uint32_t length = 1;
            while (offset + length < last && detail.bits[byte + length] == detail.bits[byte] &&
                   ((detail.untouched >> (byte + length) & 1) != 0) == untouched) {
                ++length;
            }
            if (detail.bits[byte] != 0) {
                gaps.Add(
                    {offset, offset + length, detail.bits[byte], untouched ? Origin{.offset = offset} : detail.origin});
            }
            offset += length;
        }
    }
    gaps.Finish();
}

uint8_t UndefinedBytes::BitsAt(uint32_t offset) {
    uint8_t bits = 0;
    if (Suspect(offset, offset + 1)) {
        ForEachGap(offset, offset + 1, [&](const Gap& gap) { bits = gap.bits; });
    }
    return bits;
}

void UndefinedBytes::DefineSuspect(uint32_t begin, uint32_t end) {
    usedBytes_ = std::max(usedBytes_, end);
    while (begin < end) {
        const uint32_t block = begin / BLOCK_BYTES;
        if (begin % BLOCK_BYTES == 0 && end - begin >= BLOCK_BYTES) {
            const uint32_t stop = std::min(end / BLOCK_BYTES, block / 64 * 64 + 64);
            const uint64_t whole = BitRange(block % 64, stop - block / 64 * 64);
            suspect_[block / 64] &= ~whole;
            begin = stop * BLOCK_BYTES;
            continue;
        }
        const uint32_t stop = std::min(end, (block + 1) * BLOCK_BYTES);
        if (Has(suspect_, block)) {
            Detail& detail = DetailOf(block);
            std::fill_n(&detail.bits[begin % BLOCK_BYTES], stop - begin, 0);
            detail.untouched &= ~static_cast<uint32_t>(BitRange(begin % BLOCK_BYTES, stop - block * BLOCK_BYTES));
            if (detail.bits == decltype(detail.bits){}) {
                suspect_[block / 64] &= ~(uint64_t{1} << block % 64);
            }
        }
        begin = stop;
    }
}

void UndefinedBytes::Undefine(const Gap& gap) {
    for (uint32_t begin = gap.begin; gap.bits != 0 && begin < gap.end;) {
        const uint32_t block = begin / BLOCK_BYTES;
        const uint32_t stop = std::min(gap.end, (block + 1) * BLOCK_BYTES);
        Detail& detail = DetailOf(block);
        for (uint32_t byte = begin % BLOCK_BYTES; byte < stop - block * BLOCK_BYTES; ++byte) {
            detail.bits[byte] |= gap.bits;
        }
        detail.untouched &= ~static_cast<uint32_t>(BitRange(begin % BLOCK_BYTES, stop - block * BLOCK_BYTES));
        detail.origin = gap.origin;
        begin = stop;
    }
}

}  // namespace foothill::check
