// The vector mask, and how each form of a call chooses its lanes.
#pragma once

#include "foothill/kernel/element.h"

namespace AscendC {

enum class MaskMode : uint8_t { NORMAL, COUNTER };

/// Stands for the mask in a call whose isSetMask is false.
constexpr uint64_t MASK_PLACEHOLDER = 0;
constexpr uint64_t MASK_PLACEHOLDER_LIST[2] = {0, 0};

}  // namespace AscendC

namespace foothill::kernel {

constexpr uint64_t LowBits(uint64_t count) { return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1; }

/// A call's mask argument: a number of leading lanes, or two words with a bit for each lane.
class MaskArgument {
public:
    // NOLINTBEGIN(google-explicit-constructor)
    template <typename T, typename = std::enable_if_t<std::is_convertible_v<T, uint64_t>>>
    constexpr MaskArgument(T lanes)
        : count_(static_cast<uint64_t>(lanes)), low_(LowBits(count_)), high_(count_ > 64 ? LowBits(count_ - 64) : 0) {}
    constexpr MaskArgument(const uint64_t* words) : count_(words[0]), low_(words[0]), high_(words[1]), bitwise_(true) {}
    // NOLINTEND(google-explicit-constructor)

    FOOTHILL_INLINE void SetOnCore(bool asCount) const {
        foothillCore->mask.low = asCount ? count_ : low_;
        foothillCore->mask.high = asCount ? 0 : high_;
    }

    [[nodiscard]] constexpr isa::Mask AsBits() const { return {low_, high_, false}; }
    /// The number of leading lanes, or 0 if bits were given.
    [[nodiscard]] constexpr uint64_t Leading() const { return bitwise_ ? 0 : count_; }

private:
    uint64_t count_;
    uint64_t low_;
    uint64_t high_;
    bool bitwise_ = false;
};

struct Lanes {
    isa::Mask mask;
    uint32_t repeats;
};

template <bool SET_MASK>
FOOTHILL_INLINE Lanes Repeats(const MaskArgument& mask, uint32_t repeats) {
    if constexpr (SET_MASK) {
        mask.SetOnCore(foothillCore->mask.counter);
    }
    const isa::Mask& set = foothillCore->mask;
    return {{set.low, set.high, set.counter}, repeats};
}

/// A call with a count leaves normal mode and a full mask behind.
template <bool SET_MASK = true>
FOOTHILL_INLINE Lanes Count(int64_t count) {
    if constexpr (!SET_MASK) {
        return Repeats<false>(0, 1);
    }
    foothillCore->mask = {};
    return {{static_cast<uint64_t>(count), 0, true}, 1};
}

}  // namespace foothill::kernel

namespace AscendC {

inline void SetMaskCount() { foothillCore->mask.counter = true; }
inline void SetMaskNorm() { foothillCore->mask.counter = false; }

template <typename T, MaskMode mode = MaskMode::NORMAL>
inline void SetVectorMask(uint64_t maskHigh, uint64_t maskLow) {
    foothillCore->mask.low = maskLow;
    foothillCore->mask.high = maskHigh;
}

template <typename T, MaskMode mode = MaskMode::NORMAL>
inline void SetVectorMask(int32_t len) {
    foothill::kernel::MaskArgument(len).SetOnCore(mode == MaskMode::COUNTER);
}

inline void ResetMask() { SetVectorMask<uint8_t>(~uint64_t{0}, ~uint64_t{0}); }

}  // namespace AscendC
