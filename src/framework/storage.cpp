#include "framework/storage.h"

#include <algorithm>

#include "framework/errors.h"

namespace foothill::framework {

int64_t Extent(const op::Shape& shape, const op::Strides& strides) {
    const auto refuse = [&](const char* rule) {
        return Refusal(ACLNN_ERR_PARAM_INVALID, "{}, but the shape is {} and the strides are {}", rule,
                       op::ToString(shape).GetString(), op::ToString(strides).GetString());
    };
    if (strides.size() != shape.size()) {
        throw refuse("a view must have one stride for each dimension");
    }
    int64_t extent = 1;
    bool overflowed = false;
    for (size_t i = 0; i < shape.size(); ++i) {
        if (shape[i] < 0 || strides[i] < 0) {
            throw refuse("a view's dimensions and strides must not be negative");
        }
        int64_t reach = 0;
        overflowed |= __builtin_mul_overflow(shape[i] - 1, strides[i], &reach);
        overflowed |= __builtin_add_overflow(extent, reach, &extent);
    }
    const int64_t elements = shape.GetShapeSize();
    if (elements == 0) {
        return 0;
    }
    if (overflowed || elements < 0) {
        throw refuse("a view's size and reach must fit in 63 bits");
    }
    return extent;
}

Operand OperandOf(const aclTensor& tensor, bool written) {
    const op::DataType type = tensor.GetDataType();
    const int64_t extent = Extent(tensor.GetViewShape(), tensor.GetViewStrides());
    const int64_t offset = extent == 0 ? 0 : tensor.GetViewOffset();
    const Operand operand{.storage = tensor.GetStorage(),
                          .offset = ge::GetSizeInBytes(offset, type),
                          .bytes = ge::GetSizeInBytes(extent, type),
                          .written = written};
    if (operand.offset < 0 || operand.bytes < 0 || offset * host::BitsOf(type) % 8 != 0) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} elements of {} at offset {} are no range of bytes", extent,
                      host::NameOf(type), offset);
    }
    if (operand.storage->place == Place::HOST && (written || operand.offset + operand.bytes > operand.storage->bytes)) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "a tensor on the host may only be read, and only within its {} bytes",
                      operand.storage->bytes);
    }
    return operand;
}

void SetShape(aclTensor& tensor, const op::Shape& shape) {
    tensor.SetViewShape(shape);
    tensor.SetStorageShape(shape);
    tensor.SetOriginalShape(shape);
}

bool Overlap(const Operand& a, const Operand& b) {
    if (a.storage != b.storage && (a.storage->address == nullptr || b.storage->address == nullptr)) {
        return false;
    }
    return std::max(a.Address(), b.Address()) < std::min(a.Address() + a.bytes, b.Address() + b.bytes);
}

}  // namespace foothill::framework
