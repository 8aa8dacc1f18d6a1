#include <fmt/format.h>

#include <algorithm>

#include "foothill/host/tensor.h"

namespace op {

void ToContiguousStrides(const Shape& shape, Strides& strides) {
    strides.resize(shape.size());
    // Unsigned, because an empty or absurd shape may overflow. Nothing is ever addressed with such strides.
    uint64_t stride = 1;
    for (size_t i = shape.size(); i-- > 0;) {
        strides[i] = static_cast<int64_t>(stride & INT64_MAX);
        stride *= static_cast<uint64_t>(std::max<int64_t>(shape[i], 1));
    }
}

bool IsContiguous(const aclTensor* tensor) {
    if (tensor == nullptr || tensor->IsEmpty()) {
        return true;
    }
    const Shape& shape = tensor->GetViewShape();
    uint64_t expected = 1;
    for (size_t i = shape.size(); i-- > 0;) {
        if (shape[i] != 1 && static_cast<uint64_t>(tensor->GetViewStrides()[i]) != expected) {
            return false;
        }
        expected *= static_cast<uint64_t>(shape[i]);
    }
    return true;
}

bool BroadcastInferShape(const Shape& self, const Shape& other, Shape& broadcast) {
    const bool selfIsLonger = self.size() >= other.size();
    const Shape& shorter = selfIsLonger ? other : self;
    Shape result = selfIsLonger ? self : other;
    const size_t skipped = result.size() - shorter.size();
    for (size_t i = 0; i < shorter.size(); ++i) {
        int64_t& dim = result[skipped + i];
        if (dim == 1) {
            dim = shorter[i];
        } else if (shorter[i] != 1 && shorter[i] != dim) {
            return false;
        }
    }
    broadcast = result;
    return true;
}

ge::AscendString ToString(const Strides& dims) { return fmt::format("[{}]", fmt::join(dims, ", ")).c_str(); }

}  // namespace op
