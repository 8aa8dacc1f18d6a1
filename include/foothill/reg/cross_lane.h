// Operations in which a register's lanes meet or move.
#pragma once

#include "foothill/reg/arithmetic.h"

namespace foothill::reg {

using isa::Reduction;

/// The type in which lanes are summed.
template <typename T>
using SumOf = std::conditional_t<std::is_same_v<T, int16_t>, int32_t,
                                 std::conditional_t<std::is_same_v<T, uint16_t>, uint32_t, T>>;
template <Reduction REDUCTION, typename T>
using ResultOf = std::conditional_t<REDUCTION == Reduction::SUM, SumOf<T>, T>;

/// What an inactive lane counts as.
template <Reduction REDUCTION, typename T>
inline T Identity() {
    if constexpr (REDUCTION == Reduction::SUM) {
        return T{0};
    } else if constexpr (IS_FLOAT<T>) {
        return REDUCTION == Reduction::MAX ? -__builtin_inff() : __builtin_inff();
    } else {
        constexpr auto LOWEST = static_cast<T>(std::is_signed_v<T> ? uint64_t{1} << (8 * sizeof(T) - 1) : 0);
        return static_cast<T>(REDUCTION == Reduction::MAX ? LOWEST : ~LOWEST);
    }
}

/// The first NaN beats all, and +0 is greater than -0.
template <Reduction REDUCTION, typename T>
inline bool Beats(T candidate, T best) {
    if constexpr (IS_FLOAT<T>) {
        const float x = candidate;
        const float y = best;
        if (__builtin_isunordered(x, y)) {
            return !__builtin_isnan(y);
        }
        if (x == y) {
            return Beats<REDUCTION>(BitCast<int32_t>(x), BitCast<int32_t>(y));
        }
    }
    return REDUCTION == Reduction::MAX ? candidate > best : candidate < best;
}

/// Each `GROUP` adjacent lanes give one of the first lanes of `dst`, and the rest are zero. Sums are trees of adjacent
/// pairs. The extreme of a whole register is followed by the bits of its index.
template <Reduction REDUCTION, uint32_t GROUP, typename Dst, typename Src>
inline void Reduce(Dst& dst, const Src& src, const Mask& mask) {
    using T = typename Dst::Lane;
    static_assert(std::is_same_v<T, ResultOf<REDUCTION, typename Src::Lane>>,
                  "a reduction gives its source's type, but a sum of 16-bit integers has 32 bits");
    T values[Src::LANES];
    for (uint32_t lane = 0; lane < Src::LANES; ++lane) {
        values[lane] = mask.Test(lane * Src::STEP) ? static_cast<T>(src.lanes[lane]) : Identity<REDUCTION, T>();
    }
    dst = Zeros<Dst>();
    if constexpr (REDUCTION == Reduction::SUM) {
        for (size_t count = Src::LANES / 2; count >= Src::LANES / GROUP; count /= 2) {
            for (size_t pair = 0; pair < count; ++pair) {
                values[pair] = OnLane<Op::ADD>(values[2 * pair], values[2 * pair + 1]);
            }
        }
        for (uint32_t group = 0; group < Src::LANES / GROUP; ++group) {
            dst.lanes[group] = values[group];
        }
    } else {
        uint32_t best = 0;
        for (uint32_t lane = 0; lane < Src::LANES; ++lane) {
            best = lane % GROUP == 0 || Beats<REDUCTION>(values[lane], values[best]) ? lane : best;
            dst.lanes[lane / GROUP] = values[best];
        }
        if constexpr (GROUP == Src::LANES) {
            dst.lanes[1] = BitCast<T>(static_cast<Word<sizeof(T)>>(best));
        }
    }
}

/// Packs the active lanes at the start, before zeros, and returns how many there are.
template <typename R>
inline uint32_t Squeeze(R& dst, const R& src, const Mask& mask) {
    R result = Zeros<R>();
    uint32_t count = 0;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        if (mask.Test(lane * R::STEP)) {
            result.lanes[count++] = src.lanes[lane];
        }
    }
    dst = result;
    return count;
}

/// The same, and adds the bytes that it kept to the core's count.
template <typename R>
FOOTHILL_INLINE void SqueezeAndCount(R& dst, const R& src, const Mask& mask) {
    foothillCore->lastSqueezedBytes = reg::Squeeze(dst, src, mask) * R::STEP;
    foothillCore->squeezedBytes += foothillCore->lastSqueezedBytes;
}

FOOTHILL_INLINE void ClearSqueezeCount() {
    foothillCore->squeezedBytes = 0;
    foothillCore->lastSqueezedBytes = 0;
}

/// Each lane gets the number of active lanes before it.
template <typename R>
inline void Unsqueeze(R& dst, const Mask& mask) {
    uint32_t count = 0;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        dst.lanes[lane] = static_cast<typename R::Lane>(count);
        count += mask.Test(lane * R::STEP) ? 1 : 0;
    }
}

/// Indices wrap around the register.
template <typename R, typename Indices>
inline void Permute(R& dst, const R& src, const Indices& indices) {
    R result;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        result.lanes[lane] = src.lanes[indices.lanes[lane] % R::LANES];
    }
    dst = result;
}

/// Interleaves the lanes of two registers, or undoes that.
template <bool UNDO, typename R>
inline void Interleave(R& dst0, R& dst1, const R& src0, const R& src1) {
    const R in[2] = {src0, src1};
    R* const out[2] = {&dst0, &dst1};
    for (uint32_t at = 0; at < 2 * R::LANES; ++at) {
        if constexpr (UNDO) {
            out[at % 2]->lanes[at / 2] = in[at / R::LANES].lanes[at % R::LANES];
        } else {
            out[at / R::LANES]->lanes[at % R::LANES] = in[at % 2].lanes[at / 2];
        }
    }
}

/// The same for groups of `STEP` bits.
template <bool UNDO, uint32_t STEP>
inline void InterleaveMasks(Mask& dst0, Mask& dst1, const Mask& src0, const Mask& src1) {
    const Mask in[2] = {src0, src1};
    Mask out[2];
    for (uint32_t bit = 0; bit < 2 * REGISTER_BYTES; ++bit) {
        const uint32_t group = bit / STEP;
        const uint32_t apart = group % 2 * REGISTER_BYTES + group / 2 * STEP + bit % STEP;
        const uint32_t from = UNDO ? bit : apart;
        const uint32_t to = UNDO ? apart : bit;
        out[to / REGISTER_BYTES].Set(to % REGISTER_BYTES, in[from / REGISTER_BYTES].Test(from % REGISTER_BYTES));
    }
    dst0 = out[0];
    dst1 = out[1];
}

/// The low half of each lane goes to one half of `dst`, whose other half is zero.
template <bool HIGH, typename Dst, typename Src>
inline void Pack(Dst& dst, const Src& src) {
    Dst result = Zeros<Dst>();
    for (uint32_t lane = 0; lane < Src::LANES; ++lane) {
        result.lanes[(HIGH ? Src::LANES : 0) + lane] = static_cast<typename Dst::Lane>(src.lanes[lane]);
    }
    dst = result;
}

/// Widens the lanes of one half of `src`.
template <bool HIGH, typename Dst, typename Src>
inline void Unpack(Dst& dst, const Src& src) {
    static_assert(std::is_integral_v<typename Dst::Lane> &&
                      sizeof(typename Dst::Lane) == 2 * sizeof(typename Src::Lane) &&
                      std::is_signed_v<typename Dst::Lane> == std::is_signed_v<typename Src::Lane>,
                  "unpacking doubles each element's width and keeps its signedness");
    const Src in = src;
    for (uint32_t lane = 0; lane < Dst::LANES; ++lane) {
        dst.lanes[lane] = in.lanes[(HIGH ? Dst::LANES : 0) + lane];  // NOLINT(bugprone-signed-char-misuse)
    }
}

template <bool HIGH>
inline void PackMask(Mask& dst, const Mask& src) {
    const Mask low = Resample<2, 1, REGISTER_BYTES / 2>(src.words);
    dst = HIGH ? Mask{{0, 0, low.words[0], low.words[1]}} : low;
}

template <bool HIGH>
inline void UnpackMask(Mask& dst, const Mask& src) {
    Blend(dst, Resample<1, 2>(&src.words[HIGH ? 2 : 0]), Mask{}, PatternMask<2>(Pattern::ALL));
}

/// Takes one bit for each lane from the register's `part`th group of as many bits.
template <typename R>
inline void MaskFromBits(Mask& dst, const R& src, int32_t part) {
    constexpr uint32_t PART_BYTES = R::LANES / 8;
    if (static_cast<uint32_t>(part) >= REGISTER_BYTES / PART_BYTES) {
        foothillTrap("a register holds 16 masks for 16-bit lanes, or 32 for 32-bit lanes");
    }
    dst = Resample<1, R::STEP>(kernel::Advance(src.lanes, static_cast<uint64_t>(part) * PART_BYTES));
}

/// Adds to each lane how many active bytes equal its value, or are at most that. Lane 0 stands for 0 or for 128.
template <bool HIGH, bool CUMULATIVE>
inline void Histogram(Register<uint16_t>& dst, const Register<uint8_t>& src, const Mask& mask) {
    uint16_t counts[256] = {};
    for (uint32_t lane = 0; lane < REGISTER_BYTES; ++lane) {
        counts[src.lanes[lane]] += mask.Test(lane) ? 1 : 0;
    }
    for (uint32_t value = 1; CUMULATIVE && value < 256; ++value) {
        counts[value] += counts[value - 1];
    }
    for (uint32_t lane = 0; lane < 128; ++lane) {
        dst.lanes[lane] += counts[(HIGH ? 128 : 0) + lane];
    }
}

}  // namespace foothill::reg
