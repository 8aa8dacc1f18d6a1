#include "framework/strided_copy.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace foothill::framework {
namespace {

using Loop = StridedCopy::Loop;

void CopyRows(const Loop& inner, const Loop& outer, const std::byte* from, std::byte* to) {
    for (int64_t row = 0; row < outer.count; ++row) {
        std::memmove(to + row * outer.toStep, from + row * outer.fromStep, inner.count * inner.toStep);
    }
}

/// Where the source runs along the outer loop, narrow strips keep its cache lines alive from one row to the next.
template <size_t BYTES>
void CopyElements(const Loop& inner, const Loop& outer, const std::byte* from, std::byte* to) {
    constexpr int64_t TILE = 32;
    const Loop across = inner;  // Copies, since the stores could alias the originals.
    const Loop down = outer;
    const bool transposing = down.count > 1 && down.fromStep < across.fromStep;
    const int64_t width = transposing ? TILE : across.count;
    const int64_t height = transposing ? 2 * TILE : down.count;
    for (int64_t top = 0; top < down.count; top += height) {
        for (int64_t left = 0; left < across.count; left += width) {
            const int64_t bottom = std::min(top + height, down.count);
            const int64_t right = std::min(left + width, across.count);
            for (int64_t row = top; row < bottom; ++row) {
                for (int64_t column = left; column < right; ++column) {
                    std::memmove(to + (row * down.toStep + column * across.toStep),
                                 from + (row * down.fromStep + column * across.fromStep), BYTES);
                }
            }
        }
    }
}

constexpr std::array ELEMENT_COPIES = {CopyElements<1>, CopyElements<2>, CopyElements<4>, CopyElements<8>,
                                       CopyElements<16>};

}  // namespace

StridedCopy::StridedCopy(const gert::Shape& shape, const host::Dims& fromStrides, const host::Dims& toStrides,
                         int64_t elementBytes) {
    std::array<Loop, host::MAX_RANK> dims;
    size_t rank = 0;
    for (size_t i = shape.size(); i-- > 0;) {
        if (shape[i] > 1) {
            dims[rank++] = {shape[i], fromStrides[i] * elementBytes, toStrides[i] * elementBytes};
        }
    }
    const std::span sorted(dims.data(), rank);
    std::ranges::sort(sorted, {}, &Loop::toStep);
    for (const Loop& dim : sorted) {
        Loop& last = loops_[std::max<size_t>(depth_, 1) - 1];
        if (depth_ > 0 && dim.fromStep == last.fromStep * last.count && dim.toStep == last.toStep * last.count) {
            last.count *= dim.count;
        } else {
            loops_[depth_++] = dim;
        }
    }
    depth_ = std::max<size_t>(depth_, 2);

    if (loops_[0].fromStep == elementBytes && loops_[0].toStep == elementBytes) {
        copyPlane_ = CopyRows;
        return;
    }
    // The plane then holds the fastest dimension of each side.
    const std::span rest(loops_.data() + 1, depth_ - 1);
    const auto fastest = std::ranges::min_element(rest, {}, &Loop::fromStep);
    if (fastest->fromStep < loops_[0].fromStep) {
        std::swap(*fastest, loops_[1]);
    }
    copyPlane_ = ELEMENT_COPIES.at(std::countr_zero(static_cast<uint64_t>(elementBytes)));
}

void StridedCopy::Run(const std::byte* from, std::byte* to) const { RunLoop(depth_ - 1, from, to); }

void StridedCopy::RunLoop(size_t level, const std::byte* from, std::byte* to) const {
    if (level == 1) {
        copyPlane_(loops_[0], loops_[1], from, to);
        return;
    }
    const Loop& loop = loops_[level];
    for (int64_t i = 0; i < loop.count; ++i) {
        RunLoop(level - 1, from + i * loop.fromStep, to + i * loop.toStep);
    }
}

}  // namespace foothill::framework
