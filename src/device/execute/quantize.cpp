// CastDequant from int16 to bytes.
#include <cmath>

#include "device/core.h"
#include "device/execute/elements.h"
#include "device/execute/repeat.h"

namespace foothill::device {
namespace {

constexpr uint32_t BLOCK_LANES = isa::BLOCK_BYTES / sizeof(int16_t);

uint8_t Quantize(int16_t value, uint64_t parameters) {
    // The chip keeps ten bits of the scale's fraction.
    const double scale = BitCast<float>(static_cast<uint32_t>(parameters) & 0xFFFFE000);
    const int offset = static_cast<int>((parameters >> 37 & 0x1FF) ^ 0x100) - 0x100;
    const double lowest = (parameters >> 46 & 1) != 0 ? -128 : 0;
    const double whole = std::rint(value * scale + offset);
    return std::isnan(whole) ? 0 : static_cast<uint8_t>(static_cast<int>(std::clamp(whole, lowest, lowest + 255)));
}

}  // namespace
}  // namespace foothill::device

void foothillQuantize(const foothill::isa::QuantizeInstruction& instruction) {
    using namespace foothill;
    using namespace foothill::device;
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    const Coverage coverage(instruction.mask, instruction.repeats, LanesPerRepeat(16));
    if (coverage.Empty()) {
        return;
    }
    core.RequireUb(instruction.dst.address, coverage.SpanOf(instruction.dst, 16), isa::BLOCK_BYTES,
                   {"CastDequant", "dst"});
    core.RequireUb(instruction.src.address, coverage.SpanOf(instruction.src, 16), isa::BLOCK_BYTES,
                   {"CastDequant", "src"});
    if (instruction.perLane) {
        core.RequireUb(instruction.table, BLOCK_LANES * sizeof(uint64_t), isa::BLOCK_BYTES,
                       {"CastDequant", "vdeq, which SetDeqScale sets,"});
    }
    StagedRepeat src{};
    for (uint64_t repeat = 0; repeat < coverage.repeats; ++repeat) {
        const LaneSet active = coverage.At(repeat);
        src.Load(instruction.src, repeat, BlocksOf(active.End(), 16));
        uint8_t* dst = RepeatStart(instruction.dst, repeat) + (instruction.dstHighHalf ? BLOCK_LANES : 0);
        for (uint32_t lane = 0; lane < active.End(); ++lane) {
            if (active.Has(lane)) {
                const uint64_t parameters = instruction.perLane
                                                ? ReadAt<uint64_t>(instruction.table, lane % BLOCK_LANES)
                                                : instruction.parameters;
                dst[size_t{lane / BLOCK_LANES} * instruction.dst.blockStride * isa::BLOCK_BYTES + lane % BLOCK_LANES] =
                    Quantize(ReadAt<int16_t>(src.bytes, lane), parameters);
            }
        }
    }
}
