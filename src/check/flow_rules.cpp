// Which results of each kind of instruction depend on which of its sources.
#include "check/flow.h"
#include "device/execute/results.h"

namespace foothill::check {
namespace {

using device::LanesPerRepeat;
using isa::BLOCK_BYTES;
using isa::Op;

bool IsInteger(isa::Type type) { return type < isa::Type::F16; }

bool IsBitwise(Op op) { return op == Op::AND || op == Op::OR || op == Op::NOT || op == Op::COPY; }

/// Zero times a float that may be NaN is not zero, but DataCopyPad's filler is a copy of real data.
bool ZeroCancels(isa::Type type, const Origin& origin) {
    return IsInteger(type) || origin.cause == Origin::Cause::FILLER;
}

uint32_t RoundUpToBlocks(uint64_t bytes) { return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES; }

}  // namespace

void Flow::Trace(const isa::VectorInstruction& v) {
    const uint32_t dstBits = isa::BitsOf(v.dstType);
    const uint32_t srcBits = isa::BitsOf(v.srcType);
    const uint32_t lanes = LanesPerRepeat(std::max(dstBits, srcBits));
    if (v.op == Op::SUB && IsInteger(v.srcType) && v.src0.address == v.src1.address &&
        v.src0.blockStride == v.src1.blockStride && v.src0.repeatStride == v.src1.repeatStride) {
        return;  // A way to write zeros.
    }
    const auto trace = IsBitwise(v.op) ? &Flow::TraceBits : &Flow::TraceLanes;
    if (isa::SourceCount(v.op) >= 1) {
        (this->*trace)(v, {v.src0, v.mask, v.repeats, lanes, srcBits}, v.src1);
    }
    if (isa::SourceCount(v.op) == 2) {
        (this->*trace)(v, {v.src1, v.mask, v.repeats, lanes, srcBits}, v.src0);
    }
    if (isa::ReadsDestination(v.op)) {
        TraceLanes(v, {v.dst, v.mask, v.repeats, lanes, dstBits}, {});
    }
}

void Flow::TraceBits(const isa::VectorInstruction& v, const Lanes& source, const isa::Operand& other) {
    ForEachGap(source, [&](uint64_t repeat, const Gap& gap) {
        for (uint32_t byte = gap.begin; byte < gap.end; ++byte) {
            uint8_t bits = gap.bits;
            if (v.op == Op::AND || v.op == Op::OR) {
                // A defined 0 decides an And, and a defined 1 an Or.
                const uint32_t offset = Offset(other, repeat, byte);
                bits &= undefined_.BitsAt(offset) | (v.op == Op::AND ? ub_[offset] : ~ub_[offset]);
            }
            Mark(Offset(v.dst, repeat, byte), 1, gap.origin, bits);
        }
    });
}

void Flow::TraceLanes(const isa::VectorInstruction& v, const Lanes& source, const isa::Operand& other) {
    const uint32_t dstBits = isa::BitsOf(v.dstType);
    ForEachLaneGap(source, [&](uint64_t repeat, uint32_t first, uint32_t end, const Origin& origin) {
        const bool cancels = ZeroCancels(v.srcType, origin);
        if (v.op == Op::MUL && cancels) {
            for (uint32_t lane = first; lane < end; ++lane) {
                if (!IsZero(other, repeat, lane, source.bits / 8)) {
                    MarkLanes(v.dst, dstBits, repeat, lane, lane + 1, origin);
                }
            }
        } else if (v.op != Op::MULS || v.scalar != 0 || !cancels) {
            MarkLanes(v.dst, dstBits, repeat, first, end, origin);
        }
    });
}

void Flow::TracePadding(const isa::CopyInstruction& copy, uint32_t dst, uint32_t dataBytes) {
    if (copy.filler == isa::Filler::VALUE) {
        return;
    }
    const uint32_t dataEnd = copy.leftPadBytes + dataBytes;
    const bool repeats = copy.filler == isa::Filler::FIRST_ELEMENT && !copy.packed;
    const Origin origin{repeats ? Origin::Cause::FILLER : Origin::Cause::PADDING, NO_SITE, dst + dataEnd};
    Mark(dst, copy.leftPadBytes, origin);
    Mark(dst + dataEnd, RoundUpToBlocks(dataEnd + copy.rightPadBytes) - dataEnd, origin);
}

void Flow::TraceLoad(const isa::CopyInstruction& copy, uint32_t bytes, uint64_t ubPitch) {
    StoredGaps& stored = launch_.storedGaps;
    const bool pads = !copy.packed && (bytes % BLOCK_BYTES != 0 || copy.leftPadBytes + copy.rightPadBytes != 0);
    for (uint32_t burst = 0; burst < copy.bursts && (pads || stored.Any()); ++burst) {
        const uintptr_t gm = reinterpret_cast<uintptr_t>(copy.src) + burst * (bytes + copy.srcGap);
        const auto dst = static_cast<uint32_t>(Offset(copy.dst) + burst * ubPitch);
        if (stored.Any()) {
            stored.Read(gm, gm + bytes, [&](uintptr_t begin, uintptr_t end, const Origin& origin) {
                Mark(dst + copy.leftPadBytes + (begin - gm), end - begin, origin);
            });
        }
        if (pads) {
            TracePadding(copy, dst, bytes);
        }
    }
    if (copy.packed) {
        TracePadding(copy, Offset(copy.dst), copy.bursts * bytes);
    }
}

void Flow::TraceCopy(const isa::CopyInstruction& copy, bool atomic) {
    const auto bytes =
        static_cast<uint32_t>(copy.bytewise ? copy.burstBytes : copy.burstBytes / BLOCK_BYTES * BLOCK_BYTES);
    const bool loads = copy.route == isa::Route::GM_TO_UB;
    const uint64_t ubPitch = copy.packed ? bytes
                                         : RoundUpToBlocks(copy.leftPadBytes + bytes + copy.rightPadBytes) +
                                               (loads ? copy.dstGap : copy.srcGap);
    if (loads) {
        TraceLoad(copy, bytes, ubPitch);
        return;
    }
    StoredGaps& stored = launch_.storedGaps;
    const bool stores = copy.route == isa::Route::UB_TO_GM;
    for (uint32_t burst = 0; burst < copy.bursts && (suspect_ || stored.Any()); ++burst) {
        const uint64_t step = burst * (bytes + copy.dstGap);
        const uintptr_t gm = reinterpret_cast<uintptr_t>(copy.dst) + step;
        const auto src = static_cast<uint32_t>(Offset(copy.src) + burst * ubPitch);
        if (stores && !atomic && stored.Any()) {
            stored.Overwrite(gm, gm + bytes);
        }
        ForEachGap(copy.src, src, src + bytes, [&](const Gap& gap) {
            if (!stores) {
                Mark(Offset(copy.dst) + step + (gap.begin - src), gap.end - gap.begin, gap.origin, gap.bits);
            } else if (gap.bits == Gap::WHOLE) {
                stored.Add(gm + (gap.begin - src), gm + (gap.end - src), {accesses_.front().site, core_, gap.origin});
            }
        });
    }
}

void Flow::Trace(const isa::CompareInstruction& compare) {
    const uint32_t bits = isa::BitsOf(compare.type);
    const uint32_t lanes = LanesPerRepeat(bits);
    const bool heedsMask = launch_.launch.kernel->arch == 3510 && (compare.mask.counter || lanes <= 128);
    const isa::Mask mask = heedsMask ? compare.mask : isa::Mask{.low = compare.repeats * lanes, .counter = true};
    const auto mark = [&](uint64_t repeat, uint32_t first, uint32_t end, const Origin& origin) {
        for (uint32_t byte = first / 8; byte * 8 < end; ++byte) {
            const uint32_t from = std::max(first, byte * 8) - byte * 8;
            const uint32_t to = std::min(end - byte * 8, 8U);
            Mark(Offset(compare.dst) + repeat * lanes / 8 + byte, 1, origin, (1U << to) - (1U << from));
        }
    };
    if (!compare.toRegister) {
        ForEachLaneGap({compare.src0, mask, compare.repeats, lanes, bits}, mark);
    }
    if (!compare.toRegister && !compare.withScalar) {
        ForEachLaneGap({compare.src1, mask, compare.repeats, lanes, bits}, mark);
    }
}

void Flow::Trace(const isa::SelectInstruction& select) {
    const uint32_t bits = isa::BitsOf(select.type);
    const uint32_t lanes = LanesPerRepeat(bits);
    const auto* choices =
        select.fromRegister ? reinterpret_cast<const uint8_t*>(foothillCore->compareRegister) : select.bits;
    const uint32_t step = select.reuseBits ? 0 : lanes;
    const auto traceSource = [&](const isa::Operand& source, bool takenIfSet) {
        ForEachLaneGap({source, select.mask, select.repeats, lanes, bits},
                       [&](uint64_t repeat, uint32_t first, uint32_t end, const Origin& origin) {
                           for (uint32_t lane = first; lane < end; ++lane) {
                               const uint64_t bit = repeat * step + lane;
                               if (((choices[bit / 8] >> bit % 8 & 1) != 0) == takenIfSet) {
                                   MarkLanes(select.dst, bits, repeat, lane, lane + 1, origin);
                               }
                           }
                       });
    };
    traceSource(select.src0, !select.inverted);
    if (!select.withScalar) {
        traceSource(select.src1, select.inverted);
    }
    const uint64_t count = select.mask.counter ? select.mask.low : uint64_t{select.repeats} * lanes;
    const auto active = device::LaneSet::Of(select.mask, lanes);
    for (uint64_t repeat = 0; !select.fromRegister && repeat * lanes < count; ++repeat) {
        const auto start = static_cast<uint32_t>(Offset(choices) + repeat * step / 8);
        const auto end = static_cast<uint32_t>(select.mask.counter ? std::min<uint64_t>(lanes, count - repeat * lanes)
                                                                   : active.End());
        ForEachGap(choices, start, start + (end + 7) / 8, [&](const Gap& gap) {
            for (uint32_t lane = (gap.begin - start) * 8; lane < std::min(end, (gap.end - start) * 8); ++lane) {
                if ((gap.bits >> lane % 8 & 1) != 0 && (select.mask.counter || active.Has(lane))) {
                    MarkLanes(select.dst, bits, repeat, lane, lane + 1, gap.origin);
                }
            }
        });
    }
}

void Flow::Trace(const isa::ReduceInstruction& reduce) {
    const uint32_t bits = isa::BitsOf(reduce.type);
    const uint32_t resultBytes = device::ResultBytes(reduce);
    const uint32_t width = device::GroupLanes(reduce);
    const uint32_t pitch = reduce.scope == isa::ReduceScope::ALL ? 0 : reduce.dstRepeatStride * resultBytes;
    ForEachLaneGap({reduce.src, reduce.mask, reduce.repeats, LanesPerRepeat(bits), bits},
                   [&](uint64_t repeat, uint32_t first, uint32_t end, const Origin& origin) {
                       // Copies of a row's first element change neither its maximum nor its minimum.
                       if (origin.cause == Origin::Cause::FILLER && reduce.reduction != isa::Reduction::SUM) {
                           return;
                       }
                       const auto results = static_cast<uint32_t>(Offset(reduce.dst) + repeat * pitch);
                       if (reduce.scope >= isa::ReduceScope::REPEAT) {
                           Mark(results, resultBytes, origin);
                       } else {
                           Mark(results + first / width * bits / 8, ((end - 1) / width - first / width + 1) * bits / 8,
                                origin);
                       }
                       reductionGap_ = origin;
                   });
}

void Flow::Trace(const isa::BroadcastInstruction& broadcast) {
    const uint32_t bytes = broadcast.elementBytes;
    const uint32_t start = Offset(broadcast.src);
    ForEachGap(broadcast.src, start, start + broadcast.repeats * isa::REPEAT_BLOCKS * bytes, [&](const Gap& gap) {
        for (uint32_t index = (gap.begin - start + bytes - 1) / bytes; index < (gap.end - start) / bytes; ++index) {
            Mark(Offset(broadcast.dst, index / isa::REPEAT_BLOCKS, index % isa::REPEAT_BLOCKS * BLOCK_BYTES),
                 BLOCK_BYTES, gap.origin, gap.bits);
        }
    });
}

void Flow::Trace(const isa::GatherInstruction& gather) {
    const uint32_t bytes = gather.elementBytes;
    const uint32_t lanes = isa::REPEAT_BYTES / bytes;
    const uint64_t count = gather.mask.counter ? gather.mask.low : uint64_t{gather.repeats} * lanes;
    const auto active = device::LaneSet::Of(gather.mask, lanes);
    const uint8_t* base = gather.src + gather.baseOffset;
    for (uint64_t index = 0; index < count; ++index) {
        if (!gather.mask.counter && (index % lanes >= 128 || !active.Has(index % lanes))) {
            continue;
        }
        uint32_t offset = 0;
        std::memcpy(&offset, gather.offsets + index * sizeof(offset), sizeof(offset));
        const uint32_t from = Offset(base) + offset;
        if (undefined_.Suspect(from, from + bytes)) {
            const uint32_t to = Offset(gather.dst, index / lanes, index % lanes * bytes);
            ForEachGap(base, from, from + bytes, [&](const Gap& gap) {
                Mark(to + (gap.begin - from), gap.end - gap.begin, gap.origin, gap.bits);
            });
        }
    }
}

void Flow::Trace(const isa::CompactInstruction& compact) {
    const uint32_t bytes = compact.elementBytes;
    uint32_t to = Offset(compact.dst);
    for (uint32_t repeat = 0; repeat < compact.repeats; ++repeat) {
        for (uint32_t first = 0; first < compact.repeatElements; first += 8) {
            for (uint32_t kept = device::KeptOfEight(compact, repeat, first); kept != 0;
                 kept &= kept - 1, to += bytes) {
                const uint32_t from = Offset(compact.src, repeat, (first + std::countr_zero(kept)) * bytes);
                ForEachGap(compact.src.address, from, from + bytes, [&](const Gap& gap) {
                    Mark(to + (gap.begin - from), gap.end - gap.begin, gap.origin, gap.bits);
                });
            }
        }
    }
}

void Flow::Trace(const isa::TransposeInstruction& transpose) {
    const uint32_t bytes = transpose.elementBytes;
    // A column's 16 elements take half a block, one block or two.
    const uint32_t piece = bytes == 1 ? BLOCK_BYTES / 2 : BLOCK_BYTES;
    const uint32_t srcSkip = transpose.srcHighHalf ? BLOCK_BYTES - piece : 0;
    const uint32_t dstSkip = transpose.dstHighHalf ? BLOCK_BYTES - piece : 0;
    for (uint32_t repeat = 0; repeat < transpose.repeats; ++repeat) {
        for (uint32_t row = 0; row < isa::TRANSPOSED_BLOCKS; ++row) {
            const uint32_t from =
                Offset(transpose.src[row]) + repeat * transpose.srcRepeatStride * BLOCK_BYTES + srcSkip;
            ForEachGap(transpose.src[row], from, from + piece, [&](const Gap& gap) {
                for (uint32_t column = (gap.begin - from + bytes - 1) / bytes; column < (gap.end - from) / bytes;
                     ++column) {
                    const auto byte = static_cast<uint32_t>((column * isa::TRANSPOSED_BLOCKS + row) * bytes);
                    Mark(Offset(transpose.dst[byte / piece]) + repeat * transpose.dstRepeatStride * BLOCK_BYTES +
                             dstSkip + byte % piece,
                         bytes, gap.origin, gap.bits);
                }
            });
        }
    }
}

void Flow::Trace(const isa::MatrixTransposeInstruction& transpose) {
    const uint32_t bytes = transpose.elementBytes;
    const uint32_t size = transpose.rows * transpose.columns;
    const uint32_t start = Offset(transpose.src);
    ForEachGap(transpose.src, start, start + transpose.count * size * bytes, [&](const Gap& gap) {
        for (uint32_t index = (gap.begin - start + bytes - 1) / bytes; index < (gap.end - start) / bytes; ++index) {
            const uint32_t row = index % size / transpose.columns;
            const uint32_t column = index % transpose.columns;
            Mark(Offset(transpose.dst) + (index / size * size + column * transpose.rows + row) * bytes, bytes,
                 gap.origin, gap.bits);
        }
    });
}

}  // namespace foothill::check
