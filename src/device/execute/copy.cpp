// Transfers between global memory and the unified buffer, and atomic changes to global memory.
#include <cstring>
#include <mutex>

#include "device/core.h"
#include "device/execute/each.h"
#include "device/execute/repeat.h"
#include "device/names.h"
#include "device/poison.h"

namespace foothill::device {
namespace {

using isa::BLOCK_BYTES;
using isa::CopyInstruction;
using isa::Route;

constexpr uint32_t MAX_BURSTS = 4095;
constexpr uint64_t MAX_BYTEWISE_BURST = (uint64_t{1} << 21) - 1;
constexpr uint64_t MAX_BURST = uint64_t{65535} * BLOCK_BYTES;
// A shorter burst is likely to be a flag or a scattered row, and to be read again soon.
constexpr uint64_t MIN_STREAMED_BURST = 1024;
constexpr uint64_t POISON_WORD = 0x0101010101010101U * POISON_BYTE;

const char* NameOf(const CopyInstruction& copy) { return copy.bytewise ? "DataCopyPad" : "DataCopy"; }

isa::Pipe PipeOf(Route route) {
    if (route == Route::UB_TO_UB) {
        return isa::Pipe::V;
    }
    return route == Route::GM_TO_UB ? isa::Pipe::MTE2 : isa::Pipe::MTE3;
}

void CheckLimits(Core& core, const CopyInstruction& copy) {
    const uint64_t maxBytes = copy.bytewise ? MAX_BYTEWISE_BURST : MAX_BURST;
    if (copy.bursts > MAX_BURSTS) {
        core.Trap("{} takes a blockCount of at most {}, not {}", NameOf(copy), MAX_BURSTS, copy.bursts);
    }
    if (copy.burstBytes > maxBytes) {
        core.Trap("{} moves at most {} bytes in one block, not {}", NameOf(copy), maxBytes, copy.burstBytes);
    }
    if (copy.leftPadBytes > BLOCK_BYTES || copy.rightPadBytes > BLOCK_BYTES) {
        core.Trap("DataCopyPad pads at most 32 bytes on each side, not {} and {}", copy.leftPadBytes,
                  copy.rightPadBytes);
    }
}

void Fill(uint8_t* at, uint64_t bytes, const uint8_t* element, uint32_t elementBytes) {
    for (uint64_t index = 0; index < bytes; ++index) {
        at[index] = element[index & (elementBytes - 1)];
    }
}

// The chip writes whole blocks, so the bytes around each burst's data change too.
__attribute__((noinline)) void LoadPadded(const CopyInstruction& copy, uint64_t ubBurstBytes) {
    const auto* value =
        reinterpret_cast<const uint8_t*>(copy.filler == isa::Filler::VALUE ? &copy.padValue : &POISON_WORD);
    const uint64_t dataEnd = copy.leftPadBytes + copy.burstBytes;
    for (uint32_t burst = 0; burst < copy.bursts; ++burst) {
        uint8_t* dst = copy.dst + burst * (ubBurstBytes + copy.dstGap);
        std::memcpy(dst + copy.leftPadBytes, copy.src + burst * (copy.burstBytes + copy.srcGap), copy.burstBytes);
        const uint8_t* element = copy.filler == isa::Filler::FIRST_ELEMENT ? dst + copy.leftPadBytes : value;
        Fill(dst, copy.leftPadBytes, element, copy.elementBytes);
        Fill(dst + dataEnd, ubBurstBytes - dataEnd, element, copy.elementBytes);
    }
}

// Only a running launch holds it, and a fork waits for those.
std::mutex atomicTurn;

__attribute__((noinline)) void StoreAtomically(Core& core, const simd::Bursts& bursts) {
    constexpr std::array OPS = {isa::Op::COPY, isa::Op::ADD, isa::Op::MAX, isa::Op::MIN};
    isa::VectorInstruction combine{};
    combine.op = OPS[simd::Index(core.atomic.op)];
    combine.srcType = core.atomic.type;
    const uint32_t elementBytes = isa::BitsOf(core.atomic.type) / 8;
    if (bursts.bytes % elementBytes != 0) {
        core.Trap("an atomic copy of {} bytes holds no whole number of {}", bursts.bytes, Name(core.atomic.type));
    }
    core.PublishStores();
    const std::lock_guard lock(atomicTurn);
    for (uint32_t burst = 0; burst < bursts.count; ++burst) {
        uint8_t* dst = bursts.dst + burst * bursts.dstPitch;
        ComputeEach(combine, dst, dst, bursts.src + burst * bursts.srcPitch, bursts.bytes / elementBytes);
    }
}

bool IsAtomic(const Core& core, const CopyInstruction& copy) {
    return copy.route == Route::UB_TO_GM && core.atomic.op != isa::AtomicOp::NONE;
}

__attribute__((noinline)) void MovePacked(Core& core, const CopyInstruction& copy) {
    const bool loads = copy.route == Route::GM_TO_UB;
    const uint64_t bytes = copy.burstBytes;
    const uint64_t gmPitch = bytes + (loads ? copy.srcGap : copy.dstGap);
    const uint64_t dataBytes = copy.bursts * bytes;
    const uint64_t ubBytes = WholeBlocks(dataBytes);
    core.RequireGm(loads ? copy.src : copy.dst, (copy.bursts - 1) * gmPitch + bytes,
                   {NameOf(copy), loads ? "src" : "dst"});
    core.RequireUb(loads ? copy.dst : copy.src, ubBytes, BLOCK_BYTES, {NameOf(copy), loads ? "dst" : "src"});
    const simd::Bursts bursts{.dst = copy.dst,
                              .src = copy.src,
                              .dstPitch = loads ? bytes : gmPitch,
                              .srcPitch = loads ? gmPitch : bytes,
                              .bytes = bytes,
                              .count = copy.bursts,
                              .dstIsFar = !loads};
    if (IsAtomic(core, copy)) {
        StoreAtomically(core, bursts);
        return;
    }
    core.PublishStores();
    core.Loops().copy->move(bursts);
    if (loads) {
        const uint64_t value = copy.filler == isa::Filler::VALUE ? copy.padValue : POISON_WORD;
        const uint8_t* element =
            copy.filler == isa::Filler::FIRST_ELEMENT ? copy.dst : reinterpret_cast<const uint8_t*>(&value);
        Fill(copy.dst + dataBytes, ubBytes - dataBytes, element, copy.elementBytes);
    }
}

void Execute(Core& core, const CopyInstruction& copy) {
    CheckLimits(core, copy);
    const uint64_t bytes = copy.bytewise ? copy.burstBytes : copy.burstBytes / BLOCK_BYTES * BLOCK_BYTES;
    if (bytes == 0 || copy.bursts == 0) {
        return;
    }
    if (copy.packed) [[unlikely]] {
        MovePacked(core, copy);
        return;
    }
    const uint64_t ubBytes = WholeBlocks(copy.leftPadBytes + bytes + copy.rightPadBytes);
    const uint64_t dstBytes = copy.route == Route::UB_TO_GM ? bytes : ubBytes;
    const uint64_t srcBytes = copy.route == Route::GM_TO_UB ? bytes : ubBytes;
    simd::Bursts bursts{.dst = copy.dst,
                        .src = copy.src,
                        .dstPitch = dstBytes + copy.dstGap,
                        .srcPitch = srcBytes + copy.srcGap,
                        .bytes = bytes,
                        .count = copy.bursts,
                        .dstIsFar = copy.route == Route::UB_TO_GM};
    const uint64_t dstSpan = (copy.bursts - 1) * bursts.dstPitch + dstBytes;
    const uint64_t srcSpan = (copy.bursts - 1) * bursts.srcPitch + srcBytes;
    if (copy.route == Route::GM_TO_UB) {
        core.RequireGm(copy.src, srcSpan, {NameOf(copy), "src"}).wasLoaded = true;
    } else {
        core.RequireUb(copy.src, srcSpan, BLOCK_BYTES, {NameOf(copy), "src"});
    }
    bool streamed = false;
    if (copy.route == Route::UB_TO_GM) {
        const KnownRegion& region = core.RequireGm(copy.dst, dstSpan, {NameOf(copy), "dst"});
        // What a core reads as well as writes, such as a workspace, is better kept in the host's caches.
        streamed =
            !region.wasLoaded && region.bytes >= core.Loops().copy->streamFromBytes && bytes >= MIN_STREAMED_BURST;
    } else {
        core.RequireUb(copy.dst, dstSpan, BLOCK_BYTES, {NameOf(copy), "dst"});
    }

    if (IsAtomic(core, copy)) [[unlikely]] {
        StoreAtomically(core, bursts);
        return;
    }
    if (dstBytes != bytes) {
        LoadPadded(copy, ubBytes);
        return;
    }
    if (bursts.dstPitch == bytes && bursts.srcPitch == bytes) {
        bursts.bytes *= bursts.count;
        bursts.count = 1;
    }
    const simd::CopyLoops& loops = *core.Loops().copy;
    if (streamed) {
        loops.stream(bursts);
        core.NoteStreamedStores();
    } else {
        if (copy.route == Route::UB_TO_GM) {
            core.PublishStores();
        }
        loops.move(bursts);
    }
}

/// For a short row within UB, the general checks cost more than the move. False, with nothing done, for all else.
bool MoveRow(Core& core, const CopyInstruction& copy) {
    const uint64_t bytes = copy.burstBytes;
    // Side by side, the tests of route, bytewise and bursts would become one wide load. The caller's narrow stores
    // cannot be forwarded to that, so it would wait for all the stores of the previous copy.
    if (copy.route != Route::UB_TO_UB || bytes > isa::REPEAT_BYTES || copy.bursts != 1 || bytes % BLOCK_BYTES != 0 ||
        copy.bytewise || copy.packed || !core.FitsUb(copy.src, bytes) || !core.FitsUb(copy.dst, bytes)) {
        return false;
    }
    std::memmove(copy.dst, copy.src, bytes);
    return true;
}

void Issue(Core& core, const CopyInstruction& copy) {
    if (copy.route == Route::GM_TO_UB) {
        core.Poll(copy.src);
    }
    if (IsAtomic(core, copy)) [[unlikely]] {
        core.Observe(isa::Pipe::MTE3, isa::AtomicCopyInstruction{copy, core.atomic});
    } else {
        core.Observe(PipeOf(copy.route), copy);
    }
    if (!MoveRow(core, copy)) {
        Execute(core, copy);
    }
}

}  // namespace
}  // namespace foothill::device

using namespace foothill;
using namespace foothill::device;

__attribute__((flatten)) void foothillCopy(const isa::CopyInstruction& instruction) {
    Issue(Core::Calling(__builtin_return_address(0)), instruction);
}

void foothillNestedCopy(const isa::CopyInstruction& copy, const isa::CopyNest& nest) {
    Core& core = Core::Calling(__builtin_return_address(0));
    const bool throughPointers = std::exchange(core.throughPointers, false);
    for (uint64_t outer = 0; outer < nest.counts[1]; ++outer) {
        for (uint64_t inner = 0; inner < nest.counts[0]; ++inner) {
            CopyInstruction step = copy;
            step.dst += outer * nest.dstStrides[1] + inner * nest.dstStrides[0];
            step.src += outer * nest.srcStrides[1] + inner * nest.srcStrides[0];
            core.throughPointers = throughPointers;
            Issue(core, step);
        }
    }
}

uint64_t foothillScalarAtomic(const isa::ScalarAtomicInstruction& instruction) {
    using isa::ScalarAtomicOp;
    Core& core = Core::Calling(__builtin_return_address(0));
    core.Poll(instruction.address);
    core.Observe(isa::Pipe::S, instruction);
    const uint32_t bytes = isa::BitsOf(instruction.type) / 8;
    core.RequireGm(instruction.address, bytes, {Name(instruction.op), "address"});
    core.PublishStores();
    const std::lock_guard lock(atomicTurn);
    uint64_t old = 0;
    std::memcpy(&old, instruction.address, bytes);
    if (instruction.op < ScalarAtomicOp::EXCHANGE) {
        isa::VectorInstruction combine{};
        combine.op = std::array{isa::Op::ADDS, isa::Op::MAXS, isa::Op::MINS}[simd::Index(instruction.op)];
        combine.srcType = instruction.type;
        combine.scalar = instruction.value;
        ComputeEach(combine, instruction.address, instruction.address, nullptr, 1);
    } else if (instruction.op == ScalarAtomicOp::EXCHANGE || old == instruction.expected) {
        std::memcpy(instruction.address, &instruction.value, bytes);
    }
    return old;
}
