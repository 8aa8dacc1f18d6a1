// Broadcasts, transposes and sequences.
#include <array>

#include "device/core.h"
#include "device/execute/repeat.h"
#include "foothill/narrow_float.h"

namespace foothill::device {
namespace {

using isa::BLOCK_BYTES;
using isa::TRANSPOSED_BLOCKS;

template <typename T>
void TransposeEach(const isa::TransposeInstruction& transpose) {
    // A column's 16 elements take half a block, one block or two.
    constexpr size_t COLUMNS = sizeof(T) == 4 ? 8 : 16;
    constexpr size_t PIECE_BYTES = sizeof(T) == 1 ? BLOCK_BYTES / 2 : BLOCK_BYTES;
    const size_t dstStart = sizeof(T) == 1 && transpose.dstHighHalf ? PIECE_BYTES : 0;
    const size_t srcStart = sizeof(T) == 1 && transpose.srcHighHalf ? PIECE_BYTES : 0;
    for (size_t repeat = 0; repeat < transpose.repeats; ++repeat) {
        std::array<T, COLUMNS * TRANSPOSED_BLOCKS> columns{};
        for (size_t row = 0; row < TRANSPOSED_BLOCKS; ++row) {
            const uint8_t* from = transpose.src[row] + repeat * transpose.srcRepeatStride * BLOCK_BYTES + srcStart;
            for (size_t column = 0; column < COLUMNS; ++column) {
                std::memcpy(&columns[column * TRANSPOSED_BLOCKS + row], from + column * sizeof(T), sizeof(T));
            }
        }
        for (size_t block = 0; block < TRANSPOSED_BLOCKS; ++block) {
            std::memcpy(transpose.dst[block] + repeat * transpose.dstRepeatStride * BLOCK_BYTES + dstStart,
                        &columns[block * PIECE_BYTES / sizeof(T)], PIECE_BYTES);
        }
    }
}

template <size_t BYTES>
void TransposeMatrices(const isa::MatrixTransposeInstruction& transpose) {
    const size_t rows = transpose.rows;
    const size_t columns = transpose.columns;
    for (size_t matrix = 0; matrix < transpose.count; ++matrix) {
        uint8_t* dst = transpose.dst + matrix * rows * columns * BYTES;
        const uint8_t* src = transpose.src + matrix * rows * columns * BYTES;
        for (size_t column = 0; column < columns; ++column) {
            for (size_t row = 0; row < rows; ++row) {
                std::memmove(dst + (column * rows + row) * BYTES, src + (row * columns + column) * BYTES, BYTES);
            }
        }
    }
}

void BroadcastEach(const isa::BroadcastInstruction& broadcast) {
    const size_t bytes = broadcast.elementBytes;
    for (size_t index = 0; index < size_t{broadcast.repeats} * isa::REPEAT_BLOCKS; ++index) {
        uint8_t* block = RepeatStart(broadcast.dst, index / isa::REPEAT_BLOCKS) +
                         index % isa::REPEAT_BLOCKS * broadcast.dst.blockStride * BLOCK_BYTES;
        for (size_t offset = 0; offset < BLOCK_BYTES; offset += bytes) {
            std::memmove(block + offset, broadcast.src + index * bytes, bytes);
        }
    }
}

/// `Sum` holds first + index exactly, or wraps as T does.
template <typename T, typename Sum>
void WriteSequence(const isa::SequenceInstruction& sequence, const Coverage& coverage) {
    constexpr size_t LANES = MaskedLanes(8 * sizeof(T));
    T first{};
    std::memcpy(static_cast<void*>(&first), &sequence.first, sizeof(T));
    StagedRepeat staged{};
    for (uint64_t repeat = 0; repeat < coverage.repeats; ++repeat) {
        for (size_t lane = 0; lane < LANES; ++lane) {
            const auto index = static_cast<Sum>(static_cast<int32_t>(repeat * LANES + lane));
            const auto value = static_cast<T>(static_cast<Sum>(first) + index);
            std::memcpy(staged.bytes + lane * sizeof(T), &value, sizeof(T));
        }
        staged.Store(sequence.dst, repeat, coverage.At(repeat), 8 * sizeof(T));
    }
}

}  // namespace
}  // namespace foothill::device

using namespace foothill;
using namespace foothill::device;

void foothillBroadcast(const isa::BroadcastInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    if (instruction.repeats == 0) {
        return;
    }
    core.RequireUb(instruction.dst.address, Span(instruction.dst, instruction.repeats, isa::REPEAT_BLOCKS), BLOCK_BYTES,
                   {"Brcb", "dst"});
    core.RequireUb(instruction.src, uint64_t{instruction.repeats} * isa::REPEAT_BLOCKS * instruction.elementBytes,
                   BLOCK_BYTES, {"Brcb", "src"});
    const bool hasLoop = instruction.elementBytes == 2 || instruction.elementBytes == 4;
    (hasLoop ? core.Loops().rearrange->broadcast : BroadcastEach)(instruction);
}

void foothillTranspose(const isa::TransposeInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    if (instruction.repeats == 0) {
        return;
    }
    const uint64_t dstSpan = Span({.repeatStride = instruction.dstRepeatStride}, instruction.repeats, 1);
    const uint64_t srcSpan = Span({.repeatStride = instruction.srcRepeatStride}, instruction.repeats, 1);
    for (size_t block = 0; block < TRANSPOSED_BLOCKS; ++block) {
        core.RequireUb(instruction.dst[block], dstSpan, BLOCK_BYTES, {"a transpose's", "dst"});
        core.RequireUb(instruction.src[block], srcSpan, BLOCK_BYTES, {"a transpose's", "src"});
    }
    const auto words = core.Loops().rearrange->transposeWords;
    switch (instruction.elementBytes) {
        case 1: TransposeEach<uint8_t>(instruction); break;
        case 2: TransposeEach<uint16_t>(instruction); break;
        default: (words != nullptr ? words : TransposeEach<uint32_t>)(instruction); break;
    }
}

void foothillTransposeMatrices(const isa::MatrixTransposeInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    const uint64_t bytes =
        uint64_t{instruction.count} * instruction.rows * instruction.columns * instruction.elementBytes;
    if (bytes == 0) {
        return;
    }
    core.RequireUb(instruction.dst, bytes, BLOCK_BYTES, {"Transpose", "dst"});
    core.RequireUb(instruction.src, bytes, BLOCK_BYTES, {"Transpose", "src"});
    core.RequireUb(instruction.scratch, instruction.scratchBytes, BLOCK_BYTES, {"Transpose", "sharedTmpBuffer"});
    switch (instruction.elementBytes) {
        case 1: TransposeMatrices<1>(instruction); break;
        case 2: TransposeMatrices<2>(instruction); break;
        default: TransposeMatrices<4>(instruction); break;
    }
}

void foothillSequence(const isa::SequenceInstruction& instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    const uint32_t bits = isa::BitsOf(instruction.type);
    const Coverage coverage(instruction.mask, instruction.repeats, MaskedLanes(bits));
    if (coverage.Empty()) {
        return;
    }
    core.RequireUb(instruction.dst.address, coverage.SpanOf(instruction.dst, bits), BLOCK_BYTES,
                   {"CreateVecIndex", "dst"});
    switch (instruction.type) {
        case isa::Type::F16: WriteSequence<half, double>(instruction, coverage); break;
        case isa::Type::F32: WriteSequence<float, float>(instruction, coverage); break;
        case isa::Type::S8: WriteSequence<uint8_t, uint32_t>(instruction, coverage); break;
        case isa::Type::S16: WriteSequence<uint16_t, uint32_t>(instruction, coverage); break;
        case isa::Type::S64: WriteSequence<uint64_t, uint64_t>(instruction, coverage); break;
        default: WriteSequence<uint32_t, uint32_t>(instruction, coverage); break;
    }
}
