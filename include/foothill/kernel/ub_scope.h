// What foothill-cc turns a declaration of `__ubuf__` arrays into.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "foothill/isa/core.h"

namespace foothill::kernel {

/// Keeps the arrays in UB until the end of their block.
template <size_t alignment>
class UbScope {
public:
    FOOTHILL_INLINE UbScope() : start_(Top()), outerFloor_(foothillCore->ubFloor) {}
    UbScope(const UbScope&) = delete;
    UbScope& operator=(const UbScope&) = delete;

    FOOTHILL_INLINE ~UbScope() {
        // A TPipe that outlives the block may have put buffers above the arrays. Then its reset frees both.
        const bool onTop = Top() == foothillCore->ubFloor;
        foothillCore->ubFloor = outerFloor_;
        if (onTop) {
            foothillReleaseUb(start_);
        }
    }

    template <typename ArrayReference>
    FOOTHILL_INLINE ArrayReference Reserve() {
        using Array = std::remove_reference_t<ArrayReference>;
        constexpr size_t ALIGNMENT = alignment > alignof(Array) ? alignment : alignof(Array);
        const size_t gap = -static_cast<size_t>(Top() - foothillCore->ub) % ALIGNMENT;
        uint8_t* array = foothillReserveUb(gap + sizeof(Array), 1) + gap;
        foothillCore->ubFloor = Top();
        return *reinterpret_cast<Array*>(array);
    }

private:
    FOOTHILL_INLINE static uint8_t* Top() { return foothillReserveUb(0, 0); }

    const uint8_t* start_;
    const uint8_t* outerFloor_;
};

}  // namespace foothill::kernel
