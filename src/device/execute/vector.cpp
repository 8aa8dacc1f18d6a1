// Lane-by-lane vector instructions: checks their operands, then picks the fastest loop that fits their layout.
#include <algorithm>

#include "device/core.h"
#include "device/execute/compound.h"
#include "device/execute/each.h"
#include "device/execute/elements.h"
#include "device/execute/repeat.h"
#include "device/execute/scalar_cast.h"
#include "device/names.h"
#include "foothill/isa/small_floats.h"

namespace foothill::device {
namespace {

using isa::BLOCK_BYTES;
using isa::Op;
using isa::Operand;
using isa::Type;
using isa::VectorInstruction;
using simd::Index;

bool IsSigned(Type type) { return type == Type::S8 || type == Type::S16 || type == Type::S32 || type == Type::S64; }

bool IsShift(Op op) { return op >= Op::SHIFT_LEFT && op <= Op::SHIFT_RIGHT_ROUNDED; }

/// Infinity gives the largest finite value and NaN gives 0.
void SaturateNarrowFloats(uint8_t* elements, Type type, size_t count) {
    const uint16_t infinite = type == Type::F16 ? 0x7C00 : 0x7F80;
    for (size_t index = 0; index < count; ++index) {
        uint16_t bits = 0;
        std::memcpy(&bits, elements + 2 * index, 2);
        if ((bits & 0x7FFF) >= infinite) {
            bits = (bits & 0x7FFF) == infinite ? bits - 1 : 0;
            std::memcpy(elements + 2 * index, &bits, 2);
        }
    }
}

class Execution {
public:
    Execution(Core& core, const VectorInstruction& instruction)
        : core_(core),
          instruction_(instruction),
          dstBits_(isa::BitsOf(instruction.dstType)),
          srcBits_(isa::BitsOf(instruction.srcType)),
          lanes_(LanesPerRepeat(std::max(dstBits_, srcBits_))),
          sources_(isa::SourceCount(instruction.op)),
          loops_(FindLoops()) {}

    void Run() {
        const isa::Mask& mask = instruction_.mask;
        if (mask.counter) {
            if (mask.low > MAX_COUNT) [[unlikely]] {
                core_.Trap("{} is given a count of {}", Name(instruction_.op), static_cast<int64_t>(mask.low));
            }
            if (IsDense()) [[likely]] {
                RunDense(mask.low);
            } else {
                RunCounted(mask.low);
            }
            return;
        }
        const LaneSet active = LaneSet::Of(mask, lanes_);
        if (active.End() == lanes_ && active.IsPrefix() && IsDense()) {
            RunDense(uint64_t{instruction_.repeats} * lanes_);
        } else {
            RunRepeats(active);
        }
    }

private:
    simd::OpLoops FindLoops() {
        const VectorInstruction& v = instruction_;
        if (v.op == Op::CAST) {
            const bool wraps = !core_.saturateCasts && IsInteger(v.dstType);
            return {.flat =
                        wraps ? nullptr : (*core_.Loops().cast)[Index(v.srcType)][Index(v.dstType)][Index(v.rounding)]};
        }
        if (IsCompound(v.op) || (core_.saturateIntegers && IsInteger(v.srcType))) {
            return {};
        }
        const simd::OpLoops& loops = (*core_.Loops().arithmetic)[Index(v.op)][Index(v.srcType)];
        if (core_.Is3510()) {
            const bool overshifts = IsShift(v.op) && v.scalar > srcBits_;
            if (overshifts && IsSigned(v.srcType) && (v.scalar >> (srcBits_ - 1) & 1) != 0) {
                core_.Trap("{} takes no negative number of bits", Name(v.op));
            }
            return overshifts ? simd::OpLoops{} : loops;
        }
        if (loops.flat == nullptr) [[unlikely]] {
            core_.Trap("the chip has no {} for {}", Name(v.op), Name(v.srcType));
        }
        if (IsShift(v.op) && v.scalar > srcBits_) [[unlikely]] {
            core_.Trap("{} of {} takes 0 to {} bits, not {}", Name(v.op), Name(v.srcType), srcBits_,
                       srcBits_ == 16 ? static_cast<int16_t>(v.scalar) : static_cast<int32_t>(v.scalar));
        }
        return loops;
    }

    [[nodiscard]] bool IsDense(const Operand& operand, uint32_t bits) const {
        return operand.blockStride == 1 && operand.repeatStride * 256 == lanes_ * bits;
    }
    [[nodiscard]] bool IsDense() const {
        return IsDense(instruction_.dst, dstBits_) && (sources_ < 1 || IsDense(instruction_.src0, srcBits_)) &&
               (sources_ < 2 || IsDense(instruction_.src1, srcBits_));
    }

    void Require(uint64_t dstBytes, uint64_t src0Bytes, uint64_t src1Bytes) {
        const VectorInstruction& v = instruction_;
        if (core_.FitsUb(v.dst.address, dstBytes) && (sources_ < 1 || core_.FitsUb(v.src0.address, src0Bytes)) &&
            (sources_ < 2 || core_.FitsUb(v.src1.address, src1Bytes))) [[likely]] {
            return;
        }
        core_.RequireUb(v.dst.address, dstBytes, BLOCK_BYTES, {Name(v.op), "dst"});
        core_.RequireUb(v.src0.address, src0Bytes, BLOCK_BYTES, {Name(v.op), sources_ == 1 ? "src" : "src0"});
        core_.RequireUb(v.src1.address, src1Bytes, BLOCK_BYTES, {Name(v.op), "src1"});
    }

    void Compute(uint8_t* dst, const uint8_t* src0, const uint8_t* src1, size_t count) {
        const VectorInstruction& v = instruction_;
        if (loops_.flat != nullptr) [[likely]] {
            loops_.flat(dst, src0, src1, v.scalar, count);
        } else if (v.op == Op::CAST) {
            CastEach(v, isa::IsSmallFloat(v.dstType) ? core_.saturateFloats : core_.saturateCasts, dst, src0, count);
        } else if (IsCompound(v.op)) {
            ComputeCompound(core_.Loops(), v, dst, src0, src1, count);
        } else {
            ComputeEach(v, dst, src0, src1, count, core_.saturateIntegers);
        }
        if (core_.saturateFloats && (v.dstType == Type::F16 || v.dstType == Type::BF16) && v.op != Op::COPY &&
            v.op != Op::DUPLICATE) [[unlikely]] {
            SaturateNarrowFloats(dst, v.dstType, count);
        }
    }

    void RunDense(uint64_t count) {
        if (count != 0) {
            const uint64_t srcBytes = (count * srcBits_ + 7) / 8;
            Require((count * dstBits_ + 7) / 8, srcBytes, srcBytes);
            Compute(instruction_.dst.address, instruction_.src0.address, instruction_.src1.address, count);
        }
    }

    /// Whole repeats, then one with the rest.
    __attribute__((noinline)) void RunCounted(uint64_t count) {
        VectorInstruction part = instruction_;
        part.repeats = static_cast<uint32_t>(count / lanes_);
        part.mask = {};
        Execution(core_, part).RunRepeats(LaneSet::First(lanes_));

        const uint64_t done = part.repeats;
        const LaneSet rest = LaneSet::First(count % lanes_);
        for (Operand* operand : {&part.dst, &part.src0, &part.src1}) {
            operand->address = operand->address == nullptr ? nullptr : RepeatStart(*operand, done);
        }
        part.repeats = 1;
        part.mask = rest.AsMask();
        Execution(core_, part).RunRepeats(rest);
    }

    void RunRepeats(LaneSet active) {
        const VectorInstruction& v = instruction_;
        const uint32_t end = active.End();
        if (end == 0 || v.repeats == 0) {
            return;
        }
        const uint32_t srcBlocks = BlocksOf(end, srcBits_);
        Require(Span(v.dst, v.repeats, BlocksOf(end, dstBits_)), Span(v.src0, v.repeats, srcBlocks),
                Span(v.src1, v.repeats, srcBlocks));
        const uint32_t stride0 = sources_ >= 1 ? v.src0.blockStride : 1;
        const uint32_t stride1 = sources_ == 2 ? v.src1.blockStride : 1;
        if (loops_.rows != nullptr && v.dst.blockStride == 1 && (stride0 | stride1) == 1) {
            loops_.rows(v);
        } else {
            RunStaged(active);
        }
    }

    __attribute__((noinline)) void RunStaged(LaneSet active) {
        const VectorInstruction& v = instruction_;
        const uint32_t end = active.End();
        const uint32_t srcBlocks = BlocksOf(end, srcBits_);
        const bool inPlace = v.dst.blockStride == 1 && active.IsPrefix();
        StagedRepeat dst{};
        StagedRepeat src0{};
        StagedRepeat src1{};
        for (uint32_t repeat = 0; repeat < v.repeats; ++repeat) {
            const uint8_t* a = sources_ >= 1 ? src0.View(v.src0, repeat, srcBlocks) : nullptr;
            const uint8_t* b = sources_ == 2 ? src1.View(v.src1, repeat, srcBlocks) : nullptr;
            if (inPlace) {
                Compute(RepeatStart(v.dst, repeat), a, b, end);
            } else {
                dst.Load(v.dst, repeat, BlocksOf(end, dstBits_));
                Compute(dst.bytes, a, b, end);
                dst.Store(v.dst, repeat, active, dstBits_);
            }
        }
    }

    Core& core_;
    const VectorInstruction& instruction_;
    uint32_t dstBits_;
    uint32_t srcBits_;
    uint32_t lanes_;
    uint32_t sources_;
    simd::OpLoops loops_;
};

__attribute__((noinline, flatten)) void RunAny(Core& core, const VectorInstruction& instruction) {
    Execution(core, instruction).Run();
}

/// Most instructions have one type, an ordinary layout and nothing wrong with them, and for short ones the checks
/// cost more than the work. False, with nothing done, for all others.
bool RunUsual(Core& core, const VectorInstruction& v) {
    const simd::OpLoops& loops = (*core.Loops().arithmetic)[Index(v.op)][Index(v.srcType)];
    const uint32_t bits = isa::BitsOf(v.srcType);
    if (loops.flat == nullptr || v.dstType != v.srcType || core.saturateFloats || core.saturateIntegers ||
        (IsShift(v.op) && v.scalar > bits)) {
        return false;
    }
    const Operand& dst = v.dst;
    const Operand& a = isa::SourceCount(v.op) >= 1 ? v.src0 : dst;
    const Operand& b = isa::SourceCount(v.op) == 2 ? v.src1 : dst;
    const uint64_t dstOffset = core.UbOffset(dst.address);
    const uint64_t aOffset = core.UbOffset(a.address);
    const uint64_t bOffset = core.UbOffset(b.address);
    // One test for both alignment and a wild address.
    constexpr uint64_t PLAUSIBLE = MAX_COUNT - BLOCK_BYTES;
    if (((dstOffset | aOffset | bOffset) & ~PLAUSIBLE) != 0 || dst.blockStride != 1 ||
        (a.blockStride | b.blockStride) != 1) {
        return false;
    }
    if (v.mask.counter) {
        const uint64_t count = v.mask.low;
        const uint32_t unevenness =
            (dst.repeatStride ^ 8) | (a.repeatStride ^ 8) | (b.repeatStride ^ 8) | (a.blockStride ^ b.blockStride);
        if (unevenness != 0 || count > MAX_COUNT ||
            std::max({dstOffset, aOffset, bOffset}) + count * bits / 8 > core.UbBytes()) {
            return false;
        }
        loops.flat(dst.address, a.address, b.address, v.scalar, count);
        return true;
    }
    const uint64_t steps = uint64_t{v.repeats - 1} * BLOCK_BYTES;
    if (loops.rows == nullptr || v.repeats == 0 ||
        std::max({dstOffset + steps * dst.repeatStride, aOffset + steps * a.repeatStride,
                  bOffset + steps * b.repeatStride}) +
                isa::REPEAT_BYTES >
            core.UbBytes()) {
        return false;
    }
    loops.rows(v);
    return true;
}

}  // namespace
}  // namespace foothill::device

void foothillVector(const foothill::isa::VectorInstruction& instruction) {
    using namespace foothill::device;
    Core& core = Core::Calling(__builtin_return_address(0));
    core.Observe(foothill::isa::Pipe::V, instruction);
    if (!RunUsual(core, instruction)) {
        RunAny(core, instruction);
    }
}
