#include "device/footprint_builder.h"

#include <algorithm>

namespace foothill::device {

using isa::BLOCK_BYTES;

FootprintBuilder::FootprintBuilder(const isa::CoreState& core, const FoothillChip& chip, Footprint& footprint)
    : core_(core), chip_(chip), footprint_(footprint) {
    footprint.accesses.clear();
    footprint.forbidsOverlap = false;
    footprint.usesApiScratch = false;
}

bool FootprintBuilder::FitsUb(const void* address, uint64_t bytes) const {
    const uint64_t offset = reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(core_.ub);
    return offset <= chip_.ubBytes && bytes <= chip_.ubBytes - offset;
}

void FootprintBuilder::Add(Access access) {
    if (access.bytes == 0 || access.rows == 0) {
        return;
    }
    uint64_t span = 0;
    if (__builtin_mul_overflow(access.rows - 1, access.pitch, &span) ||
        __builtin_add_overflow(span, access.bytes, &span) ||
        (access.space == isa::Space::UB && !FitsUb(reinterpret_cast<const void*>(access.start), span))) {
        valid_ = false;
        return;
    }
    if (access.pitch <= access.bytes) {
        access.bytes = span;
        access.rows = 1;
    }
    // Evenly spaced pieces of one operand, such as a gathered column, are its rows.
    if (Access* last = footprint_.accesses.empty() ? nullptr : &footprint_.accesses.back();
        last != nullptr && access.rows == 1 && last->role == access.role && last->operand == access.operand &&
        last->bytes == access.bytes && access.start > last->End() &&
        (last->rows == 1 || access.start == last->start + last->rows * last->pitch)) {
        last->pitch = (access.start - last->start) / last->rows++;
        return;
    }
    footprint_.accesses.push_back(access);
}

void FootprintBuilder::Rows(Role role, isa::Space space, const void* start, uint64_t bytes, uint64_t rows,
                            int64_t pitch) {
    const auto operand = reinterpret_cast<uintptr_t>(start);
    const uint64_t step = pitch < 0 ? -static_cast<uint64_t>(pitch) : pitch;
    Add({role.name, space, role.use, operand, pitch < 0 ? operand - (rows - 1) * step : operand, bytes, rows, step});
}

void FootprintBuilder::Part(Role role, const void* operand, uint64_t offset, uint64_t bytes, uint64_t rows,
                            uint64_t pitch) {
    const auto start = reinterpret_cast<uintptr_t>(operand);
    Add({role.name, isa::Space::UB, role.use, start, start + offset, bytes, rows, pitch});
}

void FootprintBuilder::AddRepeats(Role role, const isa::Operand& operand, uint64_t first, uint64_t repeats,
                                  LaneSet lanes, uint32_t elementBits) {
    const uint64_t pitch = uint64_t{operand.repeatStride} * BLOCK_BYTES;
    const uint64_t blockPitch = uint64_t{operand.blockStride} * BLOCK_BYTES;
    ForEachRun(lanes, [&](uint32_t firstLane, uint32_t endLane) {
        const uint32_t end = (endLane * elementBits + 7) / 8;
        for (uint32_t begin = firstLane * elementBits / 8; begin < end;) {
            const uint32_t block = begin / BLOCK_BYTES;
            const uint32_t stop = operand.blockStride == 1 ? end : std::min(end, (block + 1) * BLOCK_BYTES);
            Part(role, operand.address, first * pitch + block * blockPitch + begin % BLOCK_BYTES, stop - begin, repeats,
                 pitch);
            begin = stop;
        }
    });
}

void FootprintBuilder::Lanes(Role role, const isa::Operand& operand, const isa::Mask& mask, uint64_t repeats,
                             uint32_t lanes, uint32_t elementBits) {
    if (mask.counter && operand.blockStride == 1 && operand.repeatStride * 256 == lanes * elementBits) {
        Bytes(role, operand.address, (std::min(mask.low, MAX_COUNT) * elementBits + 7) / 8);
        return;
    }
    const Coverage coverage(mask, static_cast<uint32_t>(std::min(repeats, MAX_COUNT - 1)), lanes);
    if (coverage.Empty()) {
        return;
    }
    const uint64_t usual = coverage.repeats - (coverage.last == coverage.usual ? 0 : 1);
    AddRepeats(role, operand, 0, usual, coverage.usual, elementBits);
    AddRepeats(role, operand, usual, coverage.repeats - usual, coverage.last, elementBits);
}

void FootprintBuilder::Elements(Role role, const uint8_t* base, std::vector<uint32_t>& offsets, uint32_t elementBytes) {
    if (offsets.empty()) {
        return;
    }
    const auto [least, greatest] = std::ranges::minmax(offsets);
    if (!FitsUb(base, uint64_t{greatest} + elementBytes)) {
        valid_ = false;
        return;
    }
    // A bit for each element sorts them in one pass, and makes a permutation one run.
    const int shift = std::countr_zero(elementBytes);
    const uint32_t first = least >> shift;
    std::vector<uint64_t> used(((greatest >> shift) - first) / 64 + 1);
    for (const uint32_t offset : offsets) {
        const uint32_t index = (offset >> shift) - first;
        used[index / 64] |= uint64_t{1} << index % 64;
    }
    offsets.clear();
    uint64_t begin = 0;
    uint64_t end = 0;
    for (size_t word = 0; word < used.size(); ++word) {
        for (uint64_t bits = used[word]; bits != 0;) {
            const int zeros = std::countr_zero(bits);
            const int ones = std::countr_one(bits >> zeros);
            if (word * 64 + zeros != end) {
                Part(role, base, (first + begin) << shift, (end - begin) << shift);
                begin = word * 64 + zeros;
            }
            end = word * 64 + zeros + ones;
            bits = zeros + ones == 64 ? 0 : bits >> (zeros + ones) << (zeros + ones);
        }
    }
    Part(role, base, (first + begin) << shift, (end - begin) << shift);
}

}  // namespace foothill::device
