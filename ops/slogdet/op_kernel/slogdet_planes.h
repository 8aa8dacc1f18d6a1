// A plane holds one entry of every matrix in a tile. These instructions act on several planes.
#pragma once

#include "slogdet_common.h"

namespace NsSlogdet {

/// Planes that lie `step` planes apart; a step of 0 is one plane again and again.
struct Planes {
    LocalTensor<float> first;
    uint32_t step;
};

/// Planes of 64 lanes are the repeats of one instruction. Wider planes take an instruction each.
class PlaneUnit {
public:
    __aicore__ inline explicit PlaneUnit(uint32_t lanes) : lanes_(lanes), narrow_(lanes == REPEAT) {}

    __aicore__ inline void Abs(const Planes& dst, const Planes& src, uint32_t count) const {
        for (uint32_t call = 0; call < Calls(count); ++call) {
            AscendC::Abs(At(dst, call), At(src, call), ALL, Repeats(count), {1, 1, Stride(dst), Stride(src)});
        }
    }

    __aicore__ inline void Mul(const Planes& dst, const Planes& a, const Planes& b, uint32_t count) const {
        for (uint32_t call = 0; call < Calls(count); ++call) {
            AscendC::Mul(At(dst, call), At(a, call), At(b, call), ALL, Repeats(count), Strides(dst, a, b));
        }
    }

    __aicore__ inline void Div(const Planes& dst, const Planes& a, const Planes& b, uint32_t count) const {
        for (uint32_t call = 0; call < Calls(count); ++call) {
            AscendC::Div(At(dst, call), At(a, call), At(b, call), ALL, Repeats(count), Strides(dst, a, b));
        }
    }

    __aicore__ inline void MulAddDst(const Planes& dst, const Planes& a, const Planes& b, uint32_t count) const {
        for (uint32_t call = 0; call < Calls(count); ++call) {
            AscendC::MulAddDst(At(dst, call), At(a, call), At(b, call), ALL, Repeats(count), Strides(dst, a, b));
        }
    }

    /// Every plane is chosen by the same bit for each lane.
    __aicore__ inline void Select(const Planes& dst, const LocalTensor<uint8_t>& bits, const Planes& a, const Planes& b,
                                  uint32_t count) const {
        const auto mode = narrow_ ? AscendC::SELMODE::VSEL_CMPMASK_SPR : AscendC::SELMODE::VSEL_TENSOR_TENSOR_MODE;
        for (uint32_t call = 0; call < Calls(count); ++call) {
            AscendC::Select(At(dst, call), bits, At(a, call), At(b, call), mode, ALL, Repeats(count),
                            Strides(dst, a, b));
        }
    }

private:
    static constexpr uint64_t ALL = REPEAT;

    __aicore__ inline uint32_t Calls(uint32_t count) const { return narrow_ ? 1 : count; }
    __aicore__ inline uint8_t Repeats(uint32_t count) const {
        return static_cast<uint8_t>(narrow_ ? count : lanes_ / REPEAT);
    }
    __aicore__ inline uint8_t Stride(const Planes& planes) const {
        return static_cast<uint8_t>(narrow_ ? planes.step * DENSE : DENSE);
    }
    __aicore__ inline AscendC::BinaryRepeatParams Strides(const Planes& dst, const Planes& a, const Planes& b) const {
        return {1, 1, 1, Stride(dst), Stride(a), Stride(b)};
    }
    __aicore__ inline LocalTensor<float> At(const Planes& planes, uint32_t call) const {
        return planes.first[call * planes.step * lanes_];
    }

    uint32_t lanes_;
    bool narrow_;
};

enum class Folding : uint8_t { SUM, PRODUCT, MAX, MIN };

/// Combines `count` adjacent planes into the first, by halves.
template <Folding FOLDING, typename T>
__aicore__ inline void Fold(const LocalTensor<T>& planes, uint32_t lanes, uint32_t count) {
    for (; count > 1; count -= count / 2) {
        const LocalTensor<T> last = planes[(count - count / 2) * lanes];
        const auto elements = static_cast<int32_t>(count / 2 * lanes);
        if constexpr (FOLDING == Folding::SUM) {
            AscendC::Add(planes, planes, last, elements);
        } else if constexpr (FOLDING == Folding::PRODUCT) {
            AscendC::Mul(planes, planes, last, elements);
        } else if constexpr (FOLDING == Folding::MAX) {
            AscendC::Max(planes, planes, last, elements);
        } else {
            AscendC::Min(planes, planes, last, elements);
        }
        Step();
    }
}

/// The same for the exclusive or of bits, which the chip lacks: a ^ b = (a | b) - (a & b).
__aicore__ inline void FoldParity(const LocalTensor<int16_t>& sets, const LocalTensor<int16_t>& room, uint32_t words,
                                  uint32_t count) {
    for (; count > 1; count -= count / 2) {
        const LocalTensor<int16_t> last = sets[(count - count / 2) * words];
        const auto elements = static_cast<int32_t>(count / 2 * words);
        AscendC::And(room, sets, last, elements);
        Step();
        AscendC::Or(sets, sets, last, elements);
        Step();
        AscendC::Sub(sets, sets, room, elements);
        Step();
    }
}

}  // namespace NsSlogdet
