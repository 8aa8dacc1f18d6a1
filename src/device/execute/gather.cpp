// Collecting by offsets and by bits, and scattering by offsets.
#include "device/core.h"
#include "device/execute/results.h"

namespace foothill::device {
namespace {

using isa::BLOCK_BYTES;
using isa::CompactInstruction;
using isa::GatherInstruction;

template <size_t BYTES>
void Gather(Core& core, const GatherInstruction& gather) {
    constexpr uint32_t LANES = MaskedLanes(8 * BYTES);
    constexpr const char* NAME = BYTES == BLOCK_BYTES ? "Gatherb" : "Gather";
    const Coverage coverage(gather.mask, gather.repeats, LANES);
    if (coverage.Empty()) {
        return;
    }
    const uint64_t offsetCount = (coverage.repeats - 1) * LANES + coverage.last.End();
    core.RequireUb(gather.dst.address, coverage.SpanOf(gather.dst, 8 * BYTES), BLOCK_BYTES, {NAME, "dst"});
    core.RequireUb(gather.offsets, offsetCount * sizeof(uint32_t), BLOCK_BYTES, {NAME, "offsets"});
    core.RequireUb(gather.src, 0, BLOCK_BYTES, {NAME, "src"});
    // The chip takes a misaligned base without a fault.
    const uint8_t* base = gather.src + gather.baseOffset;
    core.RequireUb(base, BYTES, 1, {NAME, "src"});

    const uint64_t greatest = core.UbBytes() - core.UbOffset(base) - BYTES;
    const size_t laneStep = BYTES == BLOCK_BYTES ? size_t{gather.dst.blockStride} * BYTES : BYTES;
    for (uint64_t repeat = 0; repeat < coverage.repeats; ++repeat) {
        const LaneSet active = coverage.At(repeat);
        const uint32_t end = active.End();
        const auto* offsets = reinterpret_cast<const uint32_t*>(gather.offsets) + repeat * LANES;
        uint8_t* dst = RepeatStart(gather.dst, repeat);
        const auto take = [&](size_t lane) {
            // Rotating makes a misaligned offset a huge index.
            const uint32_t index = std::rotr(offsets[lane], std::countr_zero(BYTES));
            if (index > greatest / BYTES) [[unlikely]] {
                core.Trap("{} offset {} is {}, which is {}", NAME, repeat * LANES + lane, offsets[lane],
                          offsets[lane] > greatest ? "past the end of UB" : "not aligned to an element");
            }
            std::memmove(dst + lane * laneStep, base + index * BYTES, BYTES);
        };
        if (active.IsPrefix()) {
#pragma GCC unroll 4
            for (size_t lane = 0; lane < end; ++lane) {
                take(lane);
            }
            continue;
        }
        for (uint32_t lane = 0; lane < end; ++lane) {
            if (active.Has(lane)) {
                take(lane);
            }
        }
    }
}

void Scatter(Core& core, const isa::ScatterInstruction& scatter) {
    const uint32_t bytes = scatter.elementBytes;
    const uint32_t lanes = MaskedLanes(8 * bytes);
    const Coverage coverage(scatter.mask, scatter.repeats, lanes);
    if (coverage.Empty()) {
        return;
    }
    const uint64_t offsetCount = (coverage.repeats - 1) * lanes + coverage.last.End();
    core.RequireUb(scatter.src.address, coverage.SpanOf(scatter.src, 8 * bytes), BLOCK_BYTES, {"Scatter", "src"});
    core.RequireUb(scatter.offsets, offsetCount * sizeof(uint32_t), BLOCK_BYTES, {"Scatter", "dstOffset"});
    core.RequireUb(scatter.dst, 0, BLOCK_BYTES, {"Scatter", "dst"});
    uint8_t* base = scatter.dst + scatter.baseOffset;
    for (uint64_t index = 0; index < offsetCount; ++index) {
        const uint64_t repeat = index / lanes;
        const auto lane = static_cast<uint32_t>(index % lanes);
        if (coverage.At(repeat).Has(lane)) {
            const auto offset = ReadAt<uint32_t>(scatter.offsets, index);
            if (offset % bytes != 0 || !core.FitsUb(base, uint64_t{offset} + bytes, 1)) {
                core.Trap("Scatter offset {} is {}, which is {}", index, offset,
                          offset % bytes == 0 ? "past the end of UB" : "not aligned to an element");
            }
            std::memmove(base + offset, RepeatStart(scatter.src, repeat) + size_t{lane} * bytes, bytes);
        }
    }
}

template <size_t BYTES>
uint64_t Compact(Core& core, const CompactInstruction& compact) {
    constexpr uint32_t BLOCK_LANES = BLOCK_BYTES / BYTES;
    if (compact.fixedPattern && (compact.pattern == 0 || compact.pattern >= FIXED_PATTERNS.size())) {
        core.Trap("GatherMask takes a src1Pattern from 1 to 7, not {}", compact.pattern);
    }
    const uint64_t elements = compact.repeatElements;
    if (compact.repeats == 0 || elements == 0) {
        return 0;
    }
    const auto blocks = static_cast<uint32_t>((elements + BLOCK_LANES - 1) / BLOCK_LANES);
    core.RequireUb(compact.dst, 0, BLOCK_BYTES, {"GatherMask", "dst"});
    core.RequireUb(compact.src.address, Span(compact.src, compact.repeats, blocks), BLOCK_BYTES,
                   {"GatherMask", "src0"});
    if (!compact.fixedPattern) {
        core.RequireUb(compact.bits.address, Span(compact.bits, compact.repeats, (elements + 255) / 256), BLOCK_BYTES,
                       {"GatherMask", "src1Pattern"});
    }
    const uint64_t room = (core.UbBytes() - core.UbOffset(compact.dst)) / BYTES;
    uint64_t kept = 0;
    for (uint32_t repeat = 0; repeat < compact.repeats; ++repeat) {
        const uint8_t* src = RepeatStart(compact.src, repeat);
        for (uint64_t first = 0; first < elements; first += 8) {
            uint32_t bits = KeptOfEight(compact, repeat, first);
            const uint8_t* eight =
                src + first / BLOCK_LANES * compact.src.blockStride * BLOCK_BYTES + first % BLOCK_LANES * BYTES;
            for (; bits != 0; bits &= bits - 1, ++kept) {
                if (kept == room) [[unlikely]] {
                    core.RequireUb(compact.dst, (kept + 1) * BYTES, BLOCK_BYTES, {"GatherMask", "dst"});
                }
                std::memmove(compact.dst + kept * BYTES, eight + std::countr_zero(bits) * BYTES, BYTES);
            }
        }
    }
    return kept;
}

}  // namespace
}  // namespace foothill::device

using namespace foothill::device;

__attribute__((flatten)) void foothillGather(const foothill::isa::GatherInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    switch (instruction.elementBytes) {
        case 1: Gather<1>(core, instruction); break;
        case 2: Gather<2>(core, instruction); break;
        case 4: Gather<4>(core, instruction); break;
        case 8: Gather<8>(core, instruction); break;
        default: Gather<BLOCK_BYTES>(core, instruction); break;
    }
}

uint64_t foothillCompact(const foothill::isa::CompactInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    switch (instruction.elementBytes) {
        case 1: return Compact<1>(core, instruction);
        case 2: return Compact<2>(core, instruction);
        default: return Compact<4>(core, instruction);
    }
}

void foothillScatter(const foothill::isa::ScatterInstruction& instruction) {
    Scatter(Core::Issue(__builtin_return_address(0), instruction), instruction);
}

uint64_t foothillVectorScalar(foothill::isa::VectorScalarInstruction instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    core.RequireUb(instruction.address, instruction.bytes, instruction.bytes, {"a vector call's", "scalar"});
    uint64_t bits = 0;
    std::memcpy(&bits, instruction.address, instruction.bytes);
    return bits;
}
