#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "cli/buffer.h"
#include "cli/dtype.h"

namespace foothill::cli {

using Shape = std::vector<int64_t>;

/// As Python writes a tuple: (), (4,) or (2, 3).
std::string ShapeText(const Shape& shape);

/// What a .npy header says.
struct Layout {
    Dtype dtype;
    Shape shape;
    bool fortranOrder = false;
    bool bigEndian = false;  ///< In the file. In memory, elements are always in the host's order.

    /// Throws if the shape is beyond NumPy's limits; the other functions rely on its having passed.
    [[nodiscard]] size_t Bytes() const;
    [[nodiscard]] int64_t Count() const { return static_cast<int64_t>(Bytes() / dtype.bytes); }
    /// In elements.
    [[nodiscard]] Shape Strides() const;
};

struct Array {
    // Not an aggregate: GCC 12 would destroy a braced layout twice when the buffer cannot be had.
    explicit Array(Layout described) : layout(std::move(described)), data(layout.Bytes()) {}
    Array(Layout described, Buffer elements) : layout(std::move(described)), data(std::move(elements)) {}

    /// `offset` counts elements from the start of the data.
    [[nodiscard]] const std::byte* Element(int64_t offset) const { return &data.Bytes()[offset * layout.dtype.bytes]; }

    Layout layout;
    Buffer data;
};

}  // namespace foothill::cli
