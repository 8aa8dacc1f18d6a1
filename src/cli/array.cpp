#include "cli/array.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/failure.h"

namespace foothill::cli {
namespace {

constexpr size_t MAX_RANK = 64;

}  // namespace

std::string ShapeText(const Shape& shape) {
    return fmt::format("({}{})", fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
}

size_t Layout::Bytes() const {
    if (shape.size() > MAX_RANK) {
        throw Failure("the shape has {} dimensions, but may have at most {}", shape.size(), MAX_RANK);
    }
    auto bytes = static_cast<int64_t>(dtype.bytes);
    for (const int64_t length : shape) {
        if (__builtin_mul_overflow(bytes, std::max<int64_t>(length, 1), &bytes)) {
            throw Failure("the shape {} is too large for any array", ShapeText(shape));
        }
    }
    return std::ranges::count(shape, 0) > 0 ? 0 : bytes;
}

Shape Layout::Strides() const {
    Shape strides(shape.size());
    int64_t stride = 1;
    for (size_t i = 0; i < shape.size(); ++i) {
        const size_t axis = fortranOrder ? i : shape.size() - 1 - i;
        strides[axis] = stride;
        stride *= shape[axis];
    }
    return strides;
}

}  // namespace foothill::cli
