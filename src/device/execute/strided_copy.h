#pragma once

#include <algorithm>
#include <array>

#include "foothill/isa/transfer.h"

namespace foothill::device {

constexpr uint64_t PaddedLength(const isa::CopyAxis& axis) {
    return uint64_t{axis.leftPad} + axis.length + axis.rightPad;
}

/// Calls `use(dst, src)` for each element that the copy writes; `src` is null for the padding value.
template <typename Use>
void ForEachElement(const isa::StridedCopyInstruction& copy, Use use) {
    std::array<uint64_t, isa::MAX_COPY_AXES> place{};
    for (size_t carry = 0; carry < place.size();) {
        uint64_t dst = 0;
        uint64_t src = 0;
        bool inside = true;
        for (size_t index = 0; index < place.size(); ++index) {
            const isa::CopyAxis& axis = copy.axes[index];
            const uint64_t nearest = std::clamp<uint64_t>(place[index], axis.leftPad, axis.leftPad + axis.length - 1);
            inside = inside && nearest == place[index];
            dst += place[index] * axis.dstStride;
            src += (nearest - axis.leftPad) * axis.srcStride;
        }
        use(copy.dst + dst * copy.elementBytes,
            inside || copy.padsWithNearest ? copy.src + src * copy.elementBytes : nullptr);
        for (carry = 0; carry < place.size() && ++place[carry] == PaddedLength(copy.axes[carry]); ++carry) {
            place[carry] = 0;
        }
    }
}

/// Whether lengths and strides are within the chip's limits, so that no span overflows.
constexpr bool WithinLimits(const isa::StridedCopyInstruction& copy) {
    return std::ranges::all_of(copy.axes, [](const isa::CopyAxis& axis) {
        return axis.length != 0 && axis.length >> 20 == 0 && axis.dstStride >> 20 == 0 && axis.srcStride >> 40 == 0 &&
               (axis.length - 1) * axis.srcStride >> 40 == 0 && (axis.leftPad | axis.rightPad) >> 8 == 0;
    });
}

struct CopySpans {
    uint64_t dstBytes;
    uint64_t srcBytes;
};

constexpr CopySpans SpansOf(const isa::StridedCopyInstruction& copy) {
    CopySpans spans{copy.elementBytes, copy.elementBytes};
    for (const isa::CopyAxis& axis : copy.axes) {
        spans.dstBytes += (PaddedLength(axis) - 1) * axis.dstStride * copy.elementBytes;
        spans.srcBytes += (axis.length - 1) * axis.srcStride * copy.elementBytes;
    }
    return spans;
}

}  // namespace foothill::device
