#include "device/execute/compound.h"

#include <algorithm>
#include <cmath>

#include "device/execute/each.h"
#include "device/execute/elements.h"
#include "device/execute/scalar_cast.h"

namespace foothill::device {
namespace {

using isa::Op;
using isa::Type;
using simd::Index;

constexpr size_t PIECE = 128;

/// One piece of an instruction, with room for what lies between its steps.
class Steps {
public:
    Steps(const simd::Loops& loops, const isa::VectorInstruction& instruction) : loops_(loops), whole_(instruction) {}

    void Run(uint8_t* dst, const uint8_t* a, const uint8_t* b, size_t count) {
        count_ = count;
        const Type from = whole_.srcType;
        const Type to = whole_.dstType;
        switch (whole_.op) {
            using enum Op;
            case ADD_RELU_CAST: Compute(ADD_RELU, from, first_, a, b); break;
            case SUB_RELU_CAST: Compute(SUB_RELU, from, first_, a, b); break;
            case MUL_CAST: Compute(MUL, from, first_, a, b); break;
            case MULS_CAST: Compute(MULS, from, first_, a, b); break;
            case ADD_DEQ_RELU:
                Compute(ADD, from, first_, a, b);
                Cast(from, to, second_, first_);
                return Compute(RELU, to, dst, second_, nullptr);
            case EXP_SUB:
                Cast(from, Type::F32, first_, a);
                Cast(from, Type::F32, second_, b);
                Compute(SUB, Type::F32, first_, first_, second_);
                Compute(EXP_FTZ, Type::F32, first_, first_, nullptr);
                return Cast(Type::F32, to, dst, first_);
            case MAGNITUDE: return from == Type::C32 ? Magnitudes<half>(dst, a) : Magnitudes<float>(dst, a);
            default: return RoundToWhole(dst, a);
        }
        Cast(from, to, dst, first_);
    }

private:
    /// A sum of int16 that is to be narrowed does not wrap first.
    void Compute(Op op, Type type, uint8_t* dst, const uint8_t* a, const uint8_t* b) const {
        const simd::FlatLoop loop = (*loops_.arithmetic)[Index(op)][Index(type)].flat;
        if (loop != nullptr && type != Type::S16) {
            loop(dst, a, b, whole_.scalar, count_);
            return;
        }
        isa::VectorInstruction step = whole_;
        step.op = op;
        ComputeEach(step, dst, a, b, count_, type == Type::S16);
    }

    void Cast(Type from, Type to, uint8_t* dst, const uint8_t* src) const {
        if (from == to) {
            std::memmove(dst, src, count_ * isa::BitsOf(to) / 8);
        } else if (const auto loop =
                       (*loops_.cast)[Index(from)][Index(to)][to == Type::F32 ? 0 : Index(whole_.rounding)]) {
            loop(dst, src, nullptr, 0, count_);
        } else {
            CastEach(whole_, true, dst, src, count_);
        }
    }

    template <typename Part>
    void Magnitudes(uint8_t* dst, const uint8_t* src) const {
        for (size_t index = 0; index < count_; ++index) {
            const double real = ReadAt<Part>(src, 2 * index);
            const double imaginary = ReadAt<Part>(src, 2 * index + 1);
            WriteAt(dst, index, static_cast<Part>(std::hypot(real, imaginary)));
        }
    }

    /// Unlike a cast from float to float, it keeps the sign of a zero.
    void RoundToWhole(uint8_t* dst, const uint8_t* src) {
        Cast(whole_.srcType, Type::F32, first_, src);
        (*loops_.cast)[Index(Type::F32)][Index(Type::F32)][Index(whole_.rounding)](second_, first_, nullptr, 0, count_);
        for (size_t index = 0; index < count_; ++index) {
            WriteAt(second_, index, std::copysign(ReadAt<float>(second_, index), ReadAt<float>(first_, index)));
        }
        Cast(Type::F32, whole_.dstType, dst, second_);
    }

    const simd::Loops& loops_;
    const isa::VectorInstruction& whole_;
    size_t count_ = 0;
    alignas(64) uint8_t first_[PIECE * sizeof(uint64_t)] = {};
    alignas(64) uint8_t second_[PIECE * sizeof(uint64_t)] = {};
};

}  // namespace

void ComputeCompound(const simd::Loops& loops, const isa::VectorInstruction& instruction, uint8_t* dst,
                     const uint8_t* src0, const uint8_t* src1, size_t count) {
    Steps steps(loops, instruction);
    for (size_t done = 0; done < count; done += PIECE) {
        const size_t skipped = done * isa::BitsOf(instruction.srcType) / 8;
        steps.Run(dst + done * isa::BitsOf(instruction.dstType) / 8, src0 + skipped,
                  src1 == nullptr ? nullptr : src1 + skipped, std::min(PIECE, count - done));
    }
}

}  // namespace foothill::device
