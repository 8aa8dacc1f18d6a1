// Sorting and merging records of a score and an index. Equal scores keep their order.
#include "device/execute/sort.h"

#include <algorithm>
#include <numeric>

#include "device/core.h"
#include "device/execute/elements.h"

namespace foothill::device {
namespace {

using isa::MERGED_LISTS;
using isa::SORT_RECORD_BYTES;
using isa::SORTED_PER_REPEAT;

constexpr uint32_t MAX_LIST_LENGTH = 4095;

/// In the order of the scores. The zeros are equal, and a NaN is above all.
uint32_t RankOf(isa::Type type, const uint8_t* score) {
    const float value = type == isa::Type::F16 ? static_cast<float>(ReadAt<half>(score)) : ReadAt<float>(score);
    const auto bits = BitCast<uint32_t>(value + 0.0F);
    if ((bits & 0x7FFFFFFF) > 0x7F800000) {
        return ~0U;
    }
    return bits >> 31 != 0 ? ~bits : bits | 0x80000000;
}

void SortRepeat(const isa::SortInstruction& sort, size_t first) {
    const size_t bytes = isa::BitsOf(sort.type) / 8;
    std::array<uint64_t, SORTED_PER_REPEAT> records{};
    std::array<uint64_t, SORTED_PER_REPEAT> order{};
    for (uint32_t lane = 0; lane < SORTED_PER_REPEAT; ++lane) {
        const uint8_t* score = sort.scores + (first + lane) * bytes;
        records[lane] = uint64_t{ReadAt<uint32_t>(sort.indices, first + lane)} << 32;
        std::memcpy(&records[lane], score, bytes);
        order[lane] = uint64_t{~RankOf(sort.type, score)} << 32 | lane;
    }
    std::ranges::sort(order);
    for (uint32_t lane = 0; lane < SORTED_PER_REPEAT; ++lane) {
        WriteAt(sort.dst, first + lane, records[static_cast<uint32_t>(order[lane])]);
    }
}

void CheckLimits(Core& core, const isa::MergeInstruction& merge) {
    if (merge.validLists != 3 && merge.validLists != 7 && merge.validLists != 15) {
        core.Trap("MrgSort takes a validBit of 3, 7 or 15, not {}", merge.validLists);
    }
    const uint32_t longest = std::ranges::max(LengthsOf(merge));
    if (longest > MAX_LIST_LENGTH) {
        core.Trap("MrgSort takes lists of at most {} elements, not {}", MAX_LIST_LENGTH, longest);
    }
}

}  // namespace

MergedCounts LengthsOf(const isa::MergeInstruction& merge) {
    MergedCounts lengths{};
    for (size_t list = 0; list < MERGED_LISTS; ++list) {
        lengths[list] = (merge.validLists >> list & 1) != 0 ? merge.lengths[list] : 0;
    }
    return lengths;
}

uint32_t RepeatsOf(const isa::MergeInstruction& merge) {
    bool regular = merge.validLists == 15 && !merge.stopsAtFirstEnd;
    for (size_t list = 1; list < MERGED_LISTS; ++list) {
        const uintptr_t step =
            reinterpret_cast<uintptr_t>(merge.src[list]) - reinterpret_cast<uintptr_t>(merge.src[list - 1]);
        regular =
            regular && merge.lengths[list] == merge.lengths[0] && step == size_t{merge.lengths[0]} * SORT_RECORD_BYTES;
    }
    return regular ? merge.repeats : std::min(merge.repeats, 1U);
}

MergedCounts MergeRepeat(const isa::MergeInstruction& merge, uint64_t skippedBytes, uint8_t* dst) {
    const MergedCounts lengths = LengthsOf(merge);
    MergedCounts taken{};
    const auto head = [&](size_t list) {
        return merge.src[list] + skippedBytes + size_t{taken[list]} * SORT_RECORD_BYTES;
    };
    const auto rank = [&](size_t list) {
        return taken[list] < lengths[list] ? int64_t{RankOf(merge.type, head(list))} : -1;
    };
    std::array<int64_t, MERGED_LISTS> ranks = {rank(0), rank(1), rank(2), rank(3)};
    for (size_t place = 0;; ++place) {
        const auto list = static_cast<size_t>(std::ranges::max_element(ranks) - ranks.begin());
        if (ranks[list] < 0) {
            return taken;
        }
        if (dst != nullptr) {
            WriteAt(dst + skippedBytes, place, ReadAt<uint64_t>(head(list)));
        }
        if (++taken[list] == lengths[list] && merge.stopsAtFirstEnd) {
            return taken;
        }
        ranks[list] = rank(list);
    }
}

}  // namespace foothill::device

using namespace foothill;
using namespace foothill::device;

void foothillSort(const isa::SortInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    if (instruction.repeats > 255) {
        core.Trap("Sort32 takes 0 to 255 repeats, not {}", static_cast<int32_t>(instruction.repeats));
    }
    const uint64_t count = uint64_t{instruction.repeats} * SORTED_PER_REPEAT;
    if (count == 0) {
        return;
    }
    core.RequireUb(instruction.dst, count * SORT_RECORD_BYTES, isa::BLOCK_BYTES, {"Sort32", "dst"});
    core.RequireUb(instruction.scores, count * isa::BitsOf(instruction.type) / 8, isa::BLOCK_BYTES, {"Sort32", "src0"});
    core.RequireUb(instruction.indices, count * sizeof(uint32_t), isa::BLOCK_BYTES, {"Sort32", "src1"});
    for (size_t first = 0; first < count; first += SORTED_PER_REPEAT) {
        SortRepeat(instruction, first);
    }
}

void foothillMerge(const isa::MergeInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    CheckLimits(core, instruction);
    const uint32_t repeats = RepeatsOf(instruction);
    if (repeats == 0) {
        return;
    }
    const MergedCounts lengths = LengthsOf(instruction);
    const uint64_t step = uint64_t{std::reduce(lengths.begin(), lengths.end())} * SORT_RECORD_BYTES;
    for (size_t list = 0; list < MERGED_LISTS; ++list) {
        if (lengths[list] != 0) {
            core.RequireUb(instruction.src[list], (repeats - 1) * step + uint64_t{lengths[list]} * SORT_RECORD_BYTES,
                           SORT_RECORD_BYTES, {"MrgSort", MERGED_LIST_NAMES[list]});
        }
    }
    MergedCounts taken = instruction.stopsAtFirstEnd ? MergeRepeat(instruction, 0, nullptr) : lengths;
    core.RequireUb(instruction.dst, uint64_t{repeats} * std::reduce(taken.begin(), taken.end()) * SORT_RECORD_BYTES,
                   isa::BLOCK_BYTES, {"MrgSort", "dst"});
    // A dst that overlaps the lists could change how much they give, and so how much is written.
    isa::MergeInstruction bounded = instruction;
    std::ranges::transform(taken, bounded.lengths, [](uint32_t count) { return static_cast<uint16_t>(count); });
    bounded.stopsAtFirstEnd = false;
    for (uint32_t repeat = 0; repeat < repeats; ++repeat) {
        MergeRepeat(bounded, repeat * step, instruction.dst);
    }
    core.merged[0] = taken[0] | taken[1] << 16;
    core.merged[1] = taken[2] | taken[3] << 16;
}
