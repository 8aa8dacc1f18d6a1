// One overload of Trace for each kind of instruction.
#include "device/footprint.h"

#include <array>
#include <numeric>

#include "device/execute/results.h"
#include "device/execute/sort.h"
#include "device/execute/strided_copy.h"
#include "device/footprint_builder.h"
#include "device/names.h"

namespace foothill::device {
namespace {

using isa::BLOCK_BYTES;
using isa::Space;

constexpr Role DST{"dst", Use::WRITE};
constexpr Role SRC{"src", Use::READ};
constexpr Role SRC0{"src0", Use::READ};
constexpr Role SRC1{"src1", Use::READ};
constexpr Role SCRATCH{"sharedTmpBuffer", Use::WRITE};

/// Flags, barriers and the like touch no memory.
template <typename T>
requires std::is_same_v<T, isa::SyncInstruction> || std::is_same_v<T, isa::BufferInstruction> ||
    std::is_same_v<T, isa::CacheInstruction> || std::is_same_v<T, isa::ReadReductionInstruction> ||
    std::is_same_v<T, isa::RegisterOrdering> || std::is_same_v<T, isa::TimingInstruction>
const char* Trace(FootprintBuilder& /*builder*/, const T& /*instruction*/) { return ""; }

const char* Trace(FootprintBuilder& builder, const isa::VectorInstruction& v) {
    const uint32_t dstBits = isa::BitsOf(v.dstType);
    const uint32_t srcBits = isa::BitsOf(v.srcType);
    const uint32_t lanes = LanesPerRepeat(std::max(dstBits, srcBits));
    const uint32_t sources = isa::SourceCount(v.op);
    if (sources >= 1) {
        builder.Lanes(sources == 1 ? SRC : SRC0, v.src0, v.mask, v.repeats, lanes, srcBits);
    }
    if (sources == 2) {
        builder.Lanes(SRC1, v.src1, v.mask, v.repeats, lanes, srcBits);
    }
    builder.Lanes({"dst", isa::ReadsDestination(v.op) ? Use::UPDATE : Use::WRITE}, v.dst, v.mask, v.repeats, lanes,
                  dstBits);
    return Name(v.op);
}

const char* TraceCopy(FootprintBuilder& builder, const isa::CopyInstruction& copy, Use dstUse) {
    const uint64_t bytes = copy.bytewise ? copy.burstBytes : copy.burstBytes / BLOCK_BYTES * BLOCK_BYTES;
    const uint64_t ubBytes = copy.packed ? bytes : WholeBlocks(copy.leftPadBytes + bytes + copy.rightPadBytes);
    const bool loads = copy.route == isa::Route::GM_TO_UB;
    const bool stores = copy.route == isa::Route::UB_TO_GM;
    const uint64_t dstBytes = stores ? bytes : ubBytes;
    if (bytes != 0) {
        // The rest of a burst's last block is read too, but goes nowhere.
        builder.Rows(SRC, loads ? Space::GM : Space::UB, copy.src, bytes, copy.bursts,
                     static_cast<int64_t>((loads ? bytes : ubBytes) + copy.srcGap));
        if (copy.packed && loads) {
            builder.Bytes(DST, copy.dst, WholeBlocks(copy.bursts * bytes));
        } else {
            builder.Rows({"dst", dstUse}, stores ? Space::GM : Space::UB, copy.dst, dstBytes, copy.bursts,
                         static_cast<int64_t>(dstBytes + copy.dstGap));
        }
    }
    return copy.bytewise ? "DataCopyPad" : "DataCopy";
}

const char* Trace(FootprintBuilder& builder, const isa::CopyInstruction& copy) {
    return TraceCopy(builder, copy, Use::WRITE);
}

const char* Trace(FootprintBuilder& builder, const isa::AtomicCopyInstruction& atomic) {
    return TraceCopy(builder, atomic.copy, Use::ATOMIC);
}

const char* Trace(FootprintBuilder& builder, const isa::ScalarAccess& access) {
    builder.Rows({"", access.write ? Use::WRITE : Use::READ}, access.space, access.address, access.bytes, 1, 0);
    return access.write ? "SetValue" : "GetValue";
}

const char* Trace(FootprintBuilder& builder, const isa::CompareInstruction& compare) {
    const uint32_t bits = isa::BitsOf(compare.type);
    const uint32_t lanes = LanesPerRepeat(bits);
    const uint64_t repeats = std::min(compare.repeats, MAX_COUNT);
    const isa::Mask whole{.low = repeats * lanes, .counter = true};
    const isa::Mask& mask = builder.Is3510() && (compare.mask.counter || lanes <= 128) ? compare.mask : whole;
    builder.Lanes(SRC0, compare.src0, mask, repeats, lanes, bits);
    if (!compare.withScalar) {
        builder.Lanes(SRC1, compare.src1, mask, repeats, lanes, bits);
    }
    if (!compare.toRegister) {
        builder.Bytes(DST, compare.dst, repeats * lanes / 8);
    }
    return compare.withScalar ? "Compares" : "Compare";
}

const char* Trace(FootprintBuilder& builder, const isa::SelectInstruction& select) {
    const uint32_t bits = isa::BitsOf(select.type);
    const uint32_t lanes = LanesPerRepeat(bits);
    builder.Lanes(SRC0, select.src0, select.mask, select.repeats, lanes, bits);
    if (!select.withScalar) {
        builder.Lanes(SRC1, select.src1, select.mask, select.repeats, lanes, bits);
    }
    builder.Lanes(DST, select.dst, select.mask, select.repeats, lanes, bits);
    if (!select.fromRegister && (select.mask.counter || select.repeats != 0)) {
        const uint64_t count = select.mask.counter
                                   ? std::min(select.mask.low, MAX_COUNT)
                                   : uint64_t{select.repeats - 1} * lanes + LaneSet::Of(select.mask, lanes).End();
        builder.Bytes({"selMask", Use::READ}, select.bits,
                      ((select.reuseBits ? std::min<uint64_t>(count, lanes) : count) + 7) / 8);
        builder.Result().usesApiScratch = !select.reuseBits;
    }
    return "Select";
}

const char* Trace(FootprintBuilder& builder, const isa::CompareRegisterInstruction& move) {
    builder.Bytes(move.load ? SRC : DST, move.address, sizeof(isa::CoreState::compareRegister));
    return move.load ? "SetCmpMask" : "GetCmpMask";
}

/// The results of pairs or blocks. One whose lanes are all masked is not written, except on dav-3510.
void TraceGroups(FootprintBuilder& builder, const isa::ReduceInstruction& reduce, const Coverage& coverage) {
    const uint32_t bytes = isa::BitsOf(reduce.type) / 8;
    const uint32_t lanes = isa::REPEAT_BYTES / bytes;
    const uint32_t width = GroupLanes(reduce);
    const uint64_t pitch = uint64_t{reduce.dstRepeatStride} * ResultBytes(reduce);
    const auto add = [&](LaneSet active, uint64_t first, uint64_t repeats) {
        uint64_t groups = 0;
        for (uint32_t group = 0; group < lanes / width; ++group) {
            const bool written = (builder.Is3510() && !reduce.mask.counter) || active.HasAny(group * width, width);
            groups |= uint64_t{written} << group;
        }
        ForEachRun({groups, 0}, [&](uint32_t begin, uint32_t end) {
            builder.Part(DST, reduce.dst, first * pitch + begin * bytes, (end - begin) * bytes, repeats, pitch);
        });
    };
    add(coverage.usual, 0, coverage.repeats - 1);
    add(coverage.last, coverage.repeats - 1, 1);
}

const char* Trace(FootprintBuilder& builder, const isa::ReduceInstruction& reduce) {
    using enum isa::ReduceScope;
    const uint32_t bytes = isa::BitsOf(reduce.type) / 8;
    const uint32_t lanes = isa::REPEAT_BYTES / bytes;
    builder.Lanes(SRC, reduce.src, reduce.mask, reduce.repeats, lanes, 8 * bytes);
    if (const Coverage coverage(reduce.mask, reduce.repeats, lanes); !coverage.Empty()) {
        const uint32_t result = ResultBytes(reduce);
        if (reduce.scope < REPEAT) {
            TraceGroups(builder, reduce, coverage);
        } else {
            builder.Part(DST, reduce.dst, 0, result, reduce.scope == ALL ? 1 : coverage.repeats,
                         uint64_t{reduce.dstRepeatStride} * result);
        }
        if (reduce.scope == ALL && reduce.scratch != nullptr && !builder.Is3510()) {
            const uint32_t each = reduce.reduction == isa::Reduction::SUM ? bytes : 2 * bytes;
            builder.Bytes(SCRATCH, reduce.scratch, coverage.repeats * each);
        }
    }
    return Name(reduce);
}

const char* Trace(FootprintBuilder& builder, const isa::BroadcastInstruction& broadcast) {
    builder.Bytes(SRC, broadcast.src, uint64_t{broadcast.repeats} * isa::REPEAT_BLOCKS * broadcast.elementBytes);
    builder.Lanes(DST, broadcast.dst, {}, broadcast.repeats, isa::REPEAT_BLOCKS, 8 * BLOCK_BYTES);
    builder.Result().forbidsOverlap = true;
    return "Brcb";
}

/// The active lanes' offsets, and the elements at them. It comes before any other operand that is read.
template <typename Indexed>
void TraceOffsets(FootprintBuilder& builder, const Indexed& indexed, const char* name, Role role, const uint8_t* base) {
    const uint32_t lanes = MaskedLanes(8 * indexed.elementBytes);
    const isa::Operand offsets{.address = const_cast<uint8_t*>(indexed.offsets), .repeatStride = lanes / 8};
    builder.Lanes({name, Use::READ}, offsets, indexed.mask, indexed.repeats, lanes, 32);
    if (!builder.Valid()) {
        return;
    }
    std::vector<uint32_t> taken;
    for (const Access& access : builder.Result().accesses) {
        if (access.Reads()) {
            access.ForEachRow([&](uintptr_t begin, uintptr_t end) {
                const size_t before = taken.size();
                taken.resize(before + (end - begin) / sizeof(uint32_t));
                std::memcpy(&taken[before], reinterpret_cast<const void*>(begin), end - begin);
            });
        }
    }
    builder.Elements(role, base + indexed.baseOffset, taken, indexed.elementBytes);
    builder.Result().forbidsOverlap = true;
}

const char* Trace(FootprintBuilder& builder, const isa::GatherInstruction& gather) {
    const uint32_t bits = 8 * gather.elementBytes;
    builder.Lanes(DST, gather.dst, gather.mask, gather.repeats, MaskedLanes(bits), bits);
    TraceOffsets(builder, gather, "srcOffset", SRC, gather.src);
    return gather.elementBytes == BLOCK_BYTES ? "Gatherb" : "Gather";
}

const char* Trace(FootprintBuilder& builder, const isa::ScatterInstruction& scatter) {
    const uint32_t bits = 8 * scatter.elementBytes;
    TraceOffsets(builder, scatter, "dstOffset", DST, scatter.dst);
    builder.Lanes(SRC, scatter.src, scatter.mask, scatter.repeats, MaskedLanes(bits), bits);
    return "Scatter";
}

const char* Trace(FootprintBuilder& builder, const isa::CompactInstruction& compact) {
    const uint32_t blockLanes = BLOCK_BYTES / compact.elementBytes;
    const uint64_t blockPitch = uint64_t{compact.src.blockStride} * BLOCK_BYTES;
    const uint64_t pitch = uint64_t{compact.src.repeatStride} * BLOCK_BYTES;
    const uint64_t bytes = uint64_t{compact.repeatElements} * compact.elementBytes;
    if (compact.src.blockStride == 1) {
        builder.Part(SRC0, compact.src.address, 0, bytes, compact.repeats, pitch);
    }
    for (uint64_t block = 0; compact.src.blockStride != 1 && block * blockLanes < compact.repeatElements; ++block) {
        builder.Part(SRC0, compact.src.address, block * blockPitch,
                     std::min<uint64_t>(BLOCK_BYTES, bytes - block * BLOCK_BYTES), compact.repeats, pitch);
    }
    if (!compact.fixedPattern) {
        builder.Part({"src1Pattern", Use::READ}, compact.bits.address, 0, (uint64_t{compact.repeatElements} + 7) / 8,
                     compact.repeats, uint64_t{compact.bits.repeatStride} * BLOCK_BYTES);
    }
    uint64_t kept = 0;
    for (uint32_t repeat = 0; builder.Valid() && repeat < compact.repeats; ++repeat) {
        for (uint64_t first = 0; first < compact.repeatElements; first += 8) {
            kept += std::popcount(KeptOfEight(compact, repeat, first));
        }
    }
    builder.Bytes(DST, compact.dst, kept * compact.elementBytes);
    return "GatherMask";
}

const char* Trace(FootprintBuilder& builder, const isa::TransposeInstruction& transpose) {
    const uint32_t bytes = transpose.elementBytes == 1 ? BLOCK_BYTES / 2 : BLOCK_BYTES;
    const auto add = [&](Role role, const auto& blocks, bool highHalf, uint64_t stride) {
        const uint32_t skipped = highHalf ? BLOCK_BYTES - bytes : 0;
        const uint64_t step = reinterpret_cast<uintptr_t>(blocks[1]) - reinterpret_cast<uintptr_t>(blocks[0]);
        bool adjacent = bytes == BLOCK_BYTES;
        for (size_t index = 1; index < isa::TRANSPOSED_BLOCKS; ++index) {
            adjacent = adjacent && blocks[index] == blocks[index - 1] + BLOCK_BYTES && step == BLOCK_BYTES;
        }
        for (size_t index = 0; index < (adjacent ? 1 : isa::TRANSPOSED_BLOCKS); ++index) {
            builder.Part(role, blocks[index], skipped, adjacent ? isa::TRANSPOSED_BLOCKS * bytes : bytes,
                         transpose.repeats, stride * BLOCK_BYTES);
        }
    };
    add(SRC, transpose.src, transpose.srcHighHalf, transpose.srcRepeatStride);
    add(DST, transpose.dst, transpose.dstHighHalf, transpose.dstRepeatStride);
    return "Transpose";
}

const char* Trace(FootprintBuilder& builder, const isa::MatrixTransposeInstruction& transpose) {
    const uint64_t bytes = uint64_t{transpose.count} * transpose.rows * transpose.columns * transpose.elementBytes;
    builder.Bytes(SRC, transpose.src, bytes);
    builder.Bytes(DST, transpose.dst, bytes);
    builder.Bytes(SCRATCH, transpose.scratch, bytes == 0 ? 0 : transpose.scratchBytes);
    builder.Result().forbidsOverlap = true;
    return "Transpose";
}

const char* Trace(FootprintBuilder& builder, const isa::SequenceInstruction& sequence) {
    const uint32_t bits = isa::BitsOf(sequence.type);
    builder.Lanes(DST, sequence.dst, sequence.mask, sequence.repeats, MaskedLanes(bits), bits);
    return "CreateVecIndex";
}

const char* Trace(FootprintBuilder& builder, const isa::VectorScalarInstruction& load) {
    builder.Bytes({"scalar", Use::READ}, load.address, load.bytes);
    return "a vector call";
}

const char* Trace(FootprintBuilder& builder, const isa::PairInstruction& pair) {
    const uint64_t bytes = uint64_t{pair.count} * isa::BitsOf(pair.type) / 8;
    builder.Bytes(SRC0, pair.src[0], bytes);
    builder.Bytes(SRC1, pair.src[1], bytes);
    builder.Bytes({"dst0", Use::WRITE}, pair.dst[0], bytes);
    builder.Bytes({"dst1", Use::WRITE}, pair.dst[1], bytes);
    builder.Result().forbidsOverlap = pair.op != isa::PairOp::MULTIPLY_LONG;
    return Name(pair.op);
}

const char* Trace(FootprintBuilder& builder, const isa::QuantizeInstruction& quantize) {
    constexpr uint32_t BLOCK_LANES = BLOCK_BYTES / 2;
    builder.Lanes(SRC, quantize.src, quantize.mask, quantize.repeats, LanesPerRepeat(16), 16);
    builder.Bytes({"vdeq", Use::READ}, quantize.table, quantize.perLane ? BLOCK_LANES * sizeof(uint64_t) : 0);
    const Coverage coverage(quantize.mask, quantize.repeats, LanesPerRepeat(16));
    for (uint64_t repeat = 0; builder.Valid() && repeat < coverage.repeats; ++repeat) {
        ForEachRun(coverage.At(repeat), [&](uint32_t lane, uint32_t end) {
            for (; lane < end; lane = (lane / BLOCK_LANES + 1) * BLOCK_LANES) {
                const uint64_t block =
                    repeat * quantize.dst.repeatStride + lane / BLOCK_LANES * quantize.dst.blockStride;
                builder.Part(DST, quantize.dst.address,
                             block * BLOCK_BYTES + (quantize.dstHighHalf ? BLOCK_LANES : 0) + lane % BLOCK_LANES,
                             std::min(end - lane, BLOCK_LANES - lane % BLOCK_LANES));
            }
        });
    }
    return "CastDequant";
}

const char* Trace(FootprintBuilder& builder, const isa::SortInstruction& sort) {
    const uint64_t count = uint64_t{sort.repeats} * isa::SORTED_PER_REPEAT;
    builder.Bytes(SRC0, sort.scores, count * isa::BitsOf(sort.type) / 8);
    builder.Bytes(SRC1, sort.indices, count * sizeof(uint32_t));
    builder.Bytes(DST, sort.dst, count * isa::SORT_RECORD_BYTES);
    return "Sort32";
}

const char* Trace(FootprintBuilder& builder, const isa::MergeInstruction& merge) {
    constexpr uint64_t RECORD = isa::SORT_RECORD_BYTES;
    const uint32_t repeats = RepeatsOf(merge);
    MergedCounts counts = LengthsOf(merge);
    const uint64_t step = std::reduce(counts.begin(), counts.end()) * RECORD;
    for (size_t list = 0; list < counts.size(); ++list) {
        builder.Part({MERGED_LIST_NAMES[list], Use::READ}, merge.src[list], 0, counts[list] * RECORD, repeats, step);
    }
    if (builder.Valid() && merge.stopsAtFirstEnd && repeats != 0) {
        counts = MergeRepeat(merge, 0, nullptr);
    }
    builder.Bytes(DST, merge.dst, repeats * RECORD * std::reduce(counts.begin(), counts.end()));
    builder.Result().forbidsOverlap = true;
    return "MrgSort";
}

/// One access for each line along the first axis.
const char* Trace(FootprintBuilder& builder, const isa::StridedCopyInstruction& copy) {
    if (!WithinLimits(copy) || !builder.FitsUb(copy.dst, SpansOf(copy).dstBytes)) {
        builder.Bytes(DST, nullptr, 1);
        return "DataCopy";
    }
    const isa::CopyAxis& first = copy.axes[0];
    const uint64_t bytes = copy.elementBytes;
    isa::StridedCopyInstruction starts = copy;
    starts.axes[0] = {};
    ForEachElement(starts, [&](const uint8_t* dst, const uint8_t* src) {
        builder.Part(DST, copy.dst, static_cast<uint64_t>(dst - copy.dst), bytes, PaddedLength(first),
                     first.dstStride * bytes);
        if (src != nullptr) {
            builder.Rows(SRC, Space::GM, src, bytes, first.length, static_cast<int64_t>(first.srcStride * bytes));
        }
    });
    return "DataCopy";
}

const char* Trace(FootprintBuilder& builder, const isa::ScalarAtomicInstruction& atomic) {
    builder.Rows({"address", Use::ATOMIC}, Space::GM, atomic.address, isa::BitsOf(atomic.type) / 8, 1, 0);
    return Name(atomic.op);
}

const char* Trace(FootprintBuilder& builder, const isa::RegisterAccess& access) {
    const Role role = access.write ? DST : SRC;
    if (access.mask == nullptr) {
        builder.Bytes(role, access.address, access.bytes);
        return access.call;
    }
    const uint32_t elements = access.bytes / access.elementBytes;
    const uint32_t step = isa::REGISTER_BYTES / elements;
    const auto isActive = [&](uint32_t index) {
        return (access.mask[index * step / 64] >> index * step % 64 & 1) != 0;
    };
    for (uint32_t first = 0; first < elements;) {
        uint32_t end = first;
        while (end < elements && isActive(end)) {
            ++end;
        }
        builder.Part(role, access.address, first * access.elementBytes, (end - first) * access.elementBytes);
        first = end + 1;
    }
    return access.call;
}

}  // namespace

bool FindFootprint(const Instruction& instruction, const isa::CoreState& core, const FoothillChip& chip,
                   Footprint& footprint) {
    FootprintBuilder builder(core, chip, footprint);
    footprint.name =
        std::visit([&](const auto& operation) { return Trace(builder, operation); }, instruction.operation);
    return builder.Valid();
}

}  // namespace foothill::device
