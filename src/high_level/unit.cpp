#include "high_level/unit.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "device/core.h"
#include "foothill/isa/small_floats.h"
#include "foothill/narrow_float.h"

namespace foothill::high_level {
namespace {

using device::Core;
using isa::Pipe;

/// Kernels may not use this one.
constexpr int32_t EVENT = 7;
/// Where the memory that the platform reports ends.
constexpr uint32_t FREE_UB_END_2201 = 192 * 1024 - 256;
constexpr uint32_t FREE_UB_END_3510 = 248 * 1024;

Core& Current() { return *static_cast<Core*>(foothillCore); }

void HandOver(Pipe from, Pipe to) {
    if (foothillCore->observed) {
        foothillSync({isa::SyncOp::SET_FLAG, from, to, EVENT});
        foothillSync({isa::SyncOp::WAIT_FLAG, from, to, EVENT});
    }
}

/// From `start`, or from the end of what the kernel has reserved, to `end`.
Memory Unreserved(uint32_t start, uint32_t end) {
    start = std::max(start, static_cast<uint32_t>(Current().UbOffset(foothillReserveUb(0, 0))));
    return {foothillCore->ub + start, start < end ? end - start : 0};
}

isa::Operand Dense(Array array, uint32_t widestBits) {
    return {array.address, 1, isa::REPEAT_BLOCKS * isa::BitsOf(array.type) / widestBits};
}

/// The same bytes as 16-bit words, in which the chip moves and combines bits.
Array AsWords(Array array) { return {array.address, Type::U16}; }

}  // namespace

uint64_t Encode(Type type, double number) {
    switch (type) {
        case Type::F32: return std::bit_cast<uint32_t>(static_cast<float>(number));
        case Type::F16: return half(number).Bits();
        case Type::BF16: return bfloat16_t(number).Bits();
        default: return static_cast<uint64_t>(static_cast<int64_t>(number)) & ~uint64_t{0} >> (64 - isa::BitsOf(type));
    }
}

float Decode(Type type, uint64_t bits) {
    if (isa::IsSmallFloat(type)) {
        return isa::DecodeSmallFloat(type, bits);
    }
    const uint32_t unused = 64 - isa::BitsOf(type);
    switch (type) {
        case Type::F32: return std::bit_cast<float>(static_cast<uint32_t>(bits));
        case Type::F16: return half::FromBits(bits);
        case Type::BF16: return bfloat16_t::FromBits(bits);
        default:
            return IsSigned(type) ? static_cast<float>(static_cast<int64_t>(bits << unused) >> unused)
                                  : static_cast<float>(bits);
    }
}

Unit::Unit(const Call& call, const void* site) : call_(call), saturatedCasts_(Core::Calling(site).saturateCasts) {
    Current().AttributeTo(site);
    foothillCore->saturateCasts = true;
}

Unit::~Unit() {
    AwaitScalars();
    foothillCore->mask = {};
    foothillCore->saturateCasts = saturatedCasts_;
    Current().AttributeTo(nullptr);
}

bool Unit::Is3510() const { return Current().Is3510(); }

void Unit::Refuse(const char* rule) const { Current().Trap("{} {}", call_.name, rule); }

void Unit::RequireArray(Array array, uint64_t elements, const char* operand) const {
    const uint64_t bytes = (std::min(elements, uint64_t{1} << 56) * isa::BitsOf(array.type) + 7) / 8;
    Current().RequireUb(array.address, bytes, isa::BLOCK_BYTES, {call_.name, operand});
}

Memory Unit::Scratch(uint32_t leastBytes) {
    if (!hasScratch_) {
        hasScratch_ = true;
        // dav-3510 works in registers, so kernels leave it no room. The part of UB that it keeps stands in for them.
        scratch_ = Is3510() ? Unreserved(FREE_UB_END_3510, Current().UbBytes()) : Memory{};
        if (call_.hasScratch && call_.scratchBytes > scratch_.bytes) {
            scratch_ = {call_.scratch, call_.scratchBytes};
            RequireArray({call_.scratch, Type::U8}, leastBytes, "sharedTmpBuffer");
        } else {
            scratch_ = Is3510() || call_.hasScratch ? scratch_ : Unreserved(0, FREE_UB_END_2201);
            if (foothillCore->observed && scratch_.bytes != 0) {
                foothillBufferStep({isa::BufferOp::BORROW, Pipe::S, Pipe::S, scratch_.bytes, scratch_.address});
            }
        }
    }
    if (scratch_.bytes < leastBytes) {
        Current().Trap("{} needs at least {} bytes of scratch, and {} has {}", call_.name, leastBytes,
                       call_.hasScratch ? "sharedTmpBuffer" : "the free part of UB", scratch_.bytes);
    }
    return scratch_;
}

Array Unit::TakeFloats(uint32_t count) {
    const auto bytes = static_cast<uint32_t>(RoundUp(count * sizeof(float), isa::BLOCK_BYTES));
    const Memory scratch = Scratch(bytes);
    scratch_ = {scratch.address + bytes, scratch.bytes - bytes};
    return {scratch.address, Type::F32};
}

void Unit::Vector(Op op, Array dst, Array a, Array b, uint32_t count, uint64_t scalar, isa::Rounding rounding) {
    const bool onBits = op == Op::AND || op == Op::OR || op == Op::NOT;
    if ((onBits || op == Op::COPY) && count * isa::BitsOf(dst.type) % 16 == 0) {
        count = count * isa::BitsOf(dst.type) / 16;
        dst = AsWords(dst);
        a = AsWords(a);
        b = AsWords(b);
    }
    const uint32_t widest = std::max(isa::BitsOf(dst.type), isa::BitsOf(a.type));
    AwaitScalars();
    foothillVector({op,
                    dst.type,
                    a.type,
                    rounding,
                    1,
                    {count, 0, true},
                    Dense(dst, widest),
                    Dense(a, widest),
                    Dense({b.address, a.type}, widest),
                    scalar});
    Barrier();
}

void Unit::ReduceRows(isa::Reduction reduction, Array dst, Array src, uint32_t rows, uint32_t length,
                      uint32_t strideBlocks) {
    constexpr uint32_t MOST_REPEATS = 255;
    const auto lowBits = [](uint32_t count) { return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1; };
    const isa::Mask mask{lowBits(length), length > 64 ? lowBits(length - 64) : 0, false};
    for (uint32_t row = 0; row < rows; row += MOST_REPEATS) {
        AwaitScalars();
        foothillReduce({src.type, reduction, isa::ReduceScope::REPEAT, isa::ReduceOutput::VALUE,
                        std::min(rows - row, MOST_REPEATS), mask, (dst + row).address, 1,
                        isa::Operand{src.address + row * strideBlocks * isa::BLOCK_BYTES, 1, strideBlocks}, nullptr});
        Barrier();
    }
}

uint64_t Unit::ReadBits(Array element) {
    Access(element, false);
    uint64_t bits = 0;
    std::memcpy(&bits, element.address, BytesOf(element.type));
    return bits;
}

void Unit::WriteBits(Array element, uint64_t bits) {
    Access(element, true);
    std::memcpy(element.address, &bits, BytesOf(element.type));
}

void Unit::Move(Array dst, Array src, uint32_t count, uint64_t srcSpacing) {
    if (isa::BitsOf(dst.type) == 4) {
        dst.type = src.type = Type::U8;
        count = (count + 1) / 2;
    }
    uint32_t done = 0;
    if (IsAligned(dst) && IsAligned(src) && srcSpacing == 1 && count > 1) {
        done = BytesOf(dst.type) == 1 ? count / 2 * 2 : count;
        Vector(Op::COPY, dst, src, {}, done);
    }
    for (; done < count; ++done) {
        WriteBits(dst + done, ReadBits(src + done * srcSpacing));
    }
}

void Unit::Fill(Array dst, uint64_t bits, uint32_t count) {
    const bool hasInstruction = BytesOf(dst.type) == 2 || BytesOf(dst.type) == 4 || Is3510();
    for (; count != 0 && !(hasInstruction && IsAligned(dst)); --count, dst = dst + 1) {
        WriteBits(dst, bits);
    }
    if (count != 0) {
        Vector(Op::DUPLICATE, dst, {nullptr, dst.type}, {}, count, bits);
    }
}

void Unit::Barrier() {
    vectorsPending_ = true;
    if (foothillCore->observed) {
        foothillSync({isa::SyncOp::PIPE_BARRIER, Pipe::V, Pipe::V, 0});
    }
}

void Unit::AwaitScalars() {
    if (scalarsPending_) {
        scalarsPending_ = false;
        HandOver(Pipe::S, Pipe::V);
    }
}

void Unit::Access(Array element, bool write) {
    scalarsPending_ = true;
    if (vectorsPending_) {
        vectorsPending_ = false;
        HandOver(Pipe::V, Pipe::S);
    }
    if (foothillCore->observed || !Current().FitsUb(element.address, BytesOf(element.type), 1)) {
        foothillScalarAccess({isa::Space::UB, write, BytesOf(element.type), element.address});
    }
}

}  // namespace foothill::high_level
