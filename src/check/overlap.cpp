#include "check/overlap.h"

#include <unordered_map>

#include "device/execute/repeat.h"

namespace foothill::check {
namespace {

using isa::BLOCK_BYTES;
using isa::Operand;

constexpr const char* APART = "give the result a buffer of its own";

/// A lane-by-lane instruction's destination and one of its sources.
struct Pair {
    const char* role;
    Operand dst;
    Operand src;
    isa::Mask mask;
    uint64_t repeats;
    uint32_t dstBits;
    uint32_t srcBits;
    bool accumulates;  ///< The chip passes each repeat's result on to the next.
};

bool SpansMeet(const UbAccess& a, const UbAccess& b) { return a.start < b.End() && b.start < a.End(); }

/// A bit for each byte that the lanes take in one block of a repeat.
uint32_t BytesIn(uint32_t block, device::LaneSet lanes, uint32_t count, uint32_t bits) {
    const uint32_t first = block * 256 / bits;
    if (lanes.IsPrefix()) {
        const uint32_t bytes = count > first ? ((count - first) * bits + 7) / 8 : 0;
        return bytes >= BLOCK_BYTES ? ~0U : (1U << bytes) - 1;
    }
    uint32_t bytes = 0;
    for (uint32_t byte = 0; byte < BLOCK_BYTES; ++byte) {
        const uint32_t lane = first + byte * 8 / bits;
        bytes |= lane < count && lanes.Has(lane) ? 1U << byte : 0;
    }
    return bytes;
}

/// A conversion goes lane by lane, so it is safe while no result lands on a source that is yet to be read.
bool ConvertsSafely(const Pair& pair, const uint8_t* dst, const uint8_t* src, uint32_t count) {
    const auto safeAfter = [&](uint32_t lanes) {
        return dst + lanes * pair.dstBits / 8 <= src + lanes * pair.srcBits / 8;
    };
    return pair.dst.blockStride == 1 && pair.src.blockStride == 1 &&
           (pair.dstBits < pair.srcBits ? dst <= src : count == 1 || safeAfter(count - 1));
}

std::optional<Overlap> CheckRepeats(const Pair& pair, const uint8_t* ub) {
    const uint32_t lanes = device::LanesPerRepeat(std::max(pair.dstBits, pair.srcBits));
    const uint64_t repeats = pair.mask.counter ? (pair.mask.low + lanes - 1) / lanes : pair.repeats;
    const device::LaneSet active =
        pair.mask.counter ? device::LaneSet::First(lanes) : device::LaneSet::Of(pair.mask, lanes);
    struct Written {
        uint32_t earlier = 0;
        uint32_t now = 0;
        uint64_t repeat = 0;
    };
    std::unordered_map<const uint8_t*, Written> written;
    const auto at = [&](const uint8_t* block, uint64_t repeat) -> Written& {
        Written& bytes = written[block];
        if (bytes.repeat != repeat) {
            bytes = {.earlier = bytes.earlier | bytes.now, .repeat = repeat};
        }
        return bytes;
    };
    for (uint64_t repeat = 0; repeat < repeats; ++repeat) {
        const uint32_t count =
            pair.mask.counter ? std::min<uint64_t>(lanes, pair.mask.low - repeat * lanes) : active.End();
        const uint8_t* dst = device::RepeatStart(pair.dst, repeat);
        const uint8_t* src = device::RepeatStart(pair.src, repeat);
        const uint32_t srcBlocks = device::BlocksOf(count, pair.srcBits);
        for (uint32_t block = 0; block < device::BlocksOf(count, pair.dstBits); ++block) {
            at(dst + size_t{block} * pair.dst.blockStride * BLOCK_BYTES, repeat).now |=
                BytesIn(block, active, count, pair.dstBits);
        }
        const bool allowed = pair.dstBits == pair.srcBits
                                 ? dst == src && (pair.dst.blockStride == pair.src.blockStride || srcBlocks == 1)
                                 : ConvertsSafely(pair, dst, src, count);
        for (uint32_t block = 0; block < srcBlocks; ++block) {
            const uint8_t* address = src + size_t{block} * pair.src.blockStride * BLOCK_BYTES;
            const uint32_t read = BytesIn(block, active, count, pair.srcBits);
            const auto offset = static_cast<uint32_t>(address - ub);
            if ((at(address, repeat).now & read) != 0 && !allowed) {
                return pair.dstBits > pair.srcBits
                           ? Overlap{pair.role, "and is wider, so it overwrites elements that are yet to be read",
                                     APART, offset}
                           : Overlap{pair.role, "in part; within a repeat they must be the same or apart", APART,
                                     offset};
            }
            if ((at(address, repeat).earlier & read) != 0 && !pair.accumulates) {
                return Overlap{
                    pair.role, "so that a repeat reads what an earlier one wrote",
                    "give the result a buffer of its own; to accumulate with a repeat stride of 0, pass it as "
                    "src1 of Add, Sub, Mul, Max or Min",
                    offset};
            }
        }
    }
    return std::nullopt;
}

std::optional<Overlap> CheckPair(const Pair& pair, std::span<const UbAccess> accesses, const uint8_t* ub) {
    const bool inPlace = pair.dst.address == pair.src.address && pair.dstBits == pair.srcBits &&
                         pair.dst.blockStride == pair.src.blockStride && pair.dst.repeatStride == pair.src.repeatStride;
    if (inPlace && pair.dst.repeatStride >= isa::REPEAT_BLOCKS * pair.dst.blockStride) {
        return std::nullopt;
    }
    const auto source = static_cast<uintptr_t>(pair.src.address - ub);
    for (const UbAccess& write : accesses) {
        for (const UbAccess& read : accesses) {
            if (write.Writes() && !read.Writes() && read.operand == source && SpansMeet(write, read)) {
                return CheckRepeats(pair, ub);
            }
        }
    }
    return std::nullopt;
}

bool Accumulates(const isa::VectorInstruction& v) {
    using enum isa::Op;
    const bool forwards =
        v.op == ADD || v.op == SUB || v.op == MUL || v.op == MAX || v.op == MIN || v.op == ADD_RELU || v.op == SUB_RELU;
    const bool ofType = v.dstType == isa::Type::F16 || v.dstType == isa::Type::F32 || v.dstType == isa::Type::S32;
    return forwards && ofType && (v.dst.repeatStride == 0 || v.src1.repeatStride == 0);
}

std::optional<Overlap> CheckDisjoint(std::span<const UbAccess> accesses) {
    std::optional<Overlap> overlap;
    for (const UbAccess& write : accesses) {
        for (const UbAccess& read : accesses) {
            if (!write.Writes() || read.Writes() || !SpansMeet(write, read)) {
                continue;
            }
            write.ForEachRow([&](uintptr_t begin, uintptr_t end) {
                // The first row of the source that ends after this one begins.
                const uint64_t row = read.rows == 1 || begin < read.start + read.bytes
                                         ? 0
                                         : (begin - read.start - read.bytes) / read.pitch + 1;
                const uintptr_t start = read.start + row * read.pitch;
                if (!overlap && row < read.rows && start < end && begin < start + read.bytes) {
                    overlap = {read.role, "and this call allows no overlap", APART,
                               static_cast<uint32_t>(std::max(begin, start))};
                }
            });
        }
    }
    return overlap;
}

}  // namespace

std::optional<Overlap> FindOverlap(const device::Instruction& instruction, const device::Footprint& footprint,
                                   std::span<const UbAccess> accesses, const uint8_t* ub) {
    std::optional<Overlap> overlap;
    if (const auto* v = std::get_if<isa::VectorInstruction>(&instruction.operation)) {
        const uint32_t sources = isa::SourceCount(v->op);
        const uint32_t dstBits = isa::BitsOf(v->dstType);
        const uint32_t srcBits = isa::BitsOf(v->srcType);
        if (sources >= 1) {
            overlap = CheckPair(
                {sources == 1 ? "src" : "src0", v->dst, v->src0, v->mask, v->repeats, dstBits, srcBits, false},
                accesses, ub);
        }
        if (sources == 2 && !overlap) {
            overlap = CheckPair({"src1", v->dst, v->src1, v->mask, v->repeats, dstBits, srcBits, Accumulates(*v)},
                                accesses, ub);
        }
    } else if (const auto* select = std::get_if<isa::SelectInstruction>(&instruction.operation)) {
        const uint32_t bits = isa::BitsOf(select->type);
        overlap = CheckPair({"src0", select->dst, select->src0, select->mask, select->repeats, bits, bits, false},
                            accesses, ub);
        if (!select->withScalar && !overlap) {
            overlap = CheckPair({"src1", select->dst, select->src1, select->mask, select->repeats, bits, bits, false},
                                accesses, ub);
        }
    } else if (const auto* copy = std::get_if<isa::CopyInstruction>(&instruction.operation)) {
        // A copy towards lower addresses never reads what it wrote.
        if (copy->route == isa::Route::UB_TO_UB && (copy->dst > copy->src || copy->dstGap > copy->srcGap)) {
            overlap = CheckDisjoint(accesses);
        }
    } else if (footprint.forbidsOverlap) {
        overlap = CheckDisjoint(accesses);
    }
    return overlap;
}

}  // namespace foothill::check
