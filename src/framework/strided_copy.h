#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "foothill/host/shape.h"

namespace foothill::framework {

/// A copy between two views of one non-empty shape, with its loops merged and ordered for the caches.
class StridedCopy {
public:
    /// The element size is a power of two, at most 16.
    StridedCopy(const gert::Shape& shape, const host::Dims& fromStrides, const host::Dims& toStrides,
                int64_t elementBytes);

    void Run(const std::byte* from, std::byte* to) const;

    struct Loop {
        int64_t count = 1;
        int64_t fromStep = 0;  ///< In bytes.
        int64_t toStep = 0;
    };

private:
    void RunLoop(size_t level, const std::byte* from, std::byte* to) const;

    /// Innermost first. The first two make up a plane, which one call copies.
    std::array<Loop, host::MAX_RANK> loops_;
    size_t depth_ = 0;
    void (*copyPlane_)(const Loop& inner, const Loop& outer, const std::byte* from, std::byte* to) = nullptr;
};

}  // namespace foothill::framework
