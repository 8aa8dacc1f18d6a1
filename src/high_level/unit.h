// The core, as one high-level call sees it.
#pragma once

#include <cstdint>

#include "foothill/high_level/calls.h"

namespace foothill::high_level {

using isa::Op;
using isa::Type;

constexpr uint32_t BytesOf(Type type) { return isa::BitsOf(type) / 8; }
constexpr uint32_t BlockElements(Type type) { return 8 * isa::BLOCK_BYTES / isa::BitsOf(type); }
constexpr bool IsFloat(Type type) { return type == Type::F16 || type == Type::BF16 || type == Type::F32; }
constexpr bool IsSigned(Type type) {
    return type == Type::S4 || type == Type::S8 || type == Type::S16 || type == Type::S32 || type == Type::S64;
}
constexpr uint64_t RoundUp(uint64_t number, uint64_t unit) { return (number + unit - 1) / unit * unit; }

/// The array from one of its elements on.
inline Array operator+(Array array, uint64_t elements) {
    const uint64_t bytes = elements * isa::BitsOf(array.type) / 8;
    return {reinterpret_cast<uint8_t*>(reinterpret_cast<uintptr_t>(array.address) + bytes), array.type};
}
inline bool IsAligned(Array array) { return reinterpret_cast<uintptr_t>(array.address) % isa::BLOCK_BYTES == 0; }

/// Between a number and the bits of an element.
uint64_t Encode(Type type, double number);
float Decode(Type type, uint64_t bits);

struct Memory {
    uint8_t* address;
    uint32_t bytes;
};

/// Issues a call's instructions, each ordered after the one before it. To the kernel, all are the vector pipe's.
class Unit {
public:
    /// `site` is the return address of the kernel's call.
    Unit(const Call& call, const void* site);
    ~Unit();
    Unit(const Unit&) = delete;
    Unit& operator=(const Unit&) = delete;

    [[nodiscard]] bool Is3510() const;
    /// Traps with the call's name and then `rule`, unless it holds.
    void Require(bool holds, const char* rule) const {
        if (!holds) {
            Refuse(rule);
        }
    }
    [[noreturn]] void Refuse(const char* rule) const;
    /// Traps unless the elements lie in the unified buffer, from the start of a block.
    void RequireArray(Array array, uint64_t elements, const char* operand) const;
    /// The same for rows that start `stride` elements apart.
    void RequireRows(Array array, uint64_t rows, uint64_t columns, uint64_t stride, const char* operand) const {
        RequireArray(array, rows == 0 ? 0 : (rows - 1) * stride + columns, operand);
    }
    /// All the scratch that the call may use. Traps if that is less than `leastBytes`.
    Memory Scratch(uint32_t leastBytes);
    /// Sets the start of the scratch aside for the rest of the call.
    Array TakeFloats(uint32_t count);

    /// Operands are dense. `b` and `scalar` are for the operations that take them.
    void Vector(Op op, Array dst, Array a, Array b, uint32_t count, uint64_t scalar = 0,
                isa::Rounding rounding = isa::Rounding::NEAREST_EVEN);
    /// Reduces `length` elements from each of `rows` places, `strideBlocks` apart, to adjacent results.
    void ReduceRows(isa::Reduction reduction, Array dst, Array src, uint32_t rows, uint32_t length,
                    uint32_t strideBlocks);
    /// Any other instruction of the vector pipe, which `issue` gives.
    template <typename Issue>
    void Other(const Issue& issue) {
        AwaitScalars();
        issue();
        Barrier();
    }

    /// The scalar unit's accesses to an array's first element.
    uint64_t ReadBits(Array element);
    void WriteBits(Array element, uint64_t bits);
    float Read(Array element) { return Decode(element.type, ReadBits(element)); }
    void Write(Array element, float number) { WriteBits(element, Encode(element.type, number)); }

    /// These take any alignment: scalars do what the vector unit cannot.
    void Move(Array dst, Array src, uint32_t count, uint64_t srcSpacing = 1);
    void Fill(Array dst, uint64_t bits, uint32_t count);

private:
    void Barrier();
    void AwaitScalars();
    void Access(Array element, bool write);

    const Call& call_;
    Memory scratch_{};
    bool hasScratch_ = false;
    bool vectorsPending_ = true;
    bool scalarsPending_ = false;
    bool saturatedCasts_;
};

}  // namespace foothill::high_level
