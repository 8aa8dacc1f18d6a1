#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "acl/acl.h"
#include "aclnn/acl_meta.h"

namespace foothill::test {

/// In elements. With no strides it is row-major.
struct View {
    std::vector<int64_t> shape;
    std::vector<int64_t> strides = {};
    int64_t offset = 0;
};

/// A view of dirty device memory between two guard bands. Reading it fails the test if a byte outside it has changed.
class DeviceTensor {
public:
    static constexpr std::byte DIRTY{0x5B};

    DeviceTensor(aclDataType type, View view, aclFormat format = ACL_FORMAT_ND);
    /// The values are in row-major order.
    template <typename T>
    DeviceTensor(aclDataType type, const View& view, const std::vector<T>& values) : DeviceTensor(type, view) {
        Write(std::as_bytes(std::span(values)));
    }

    operator aclTensor*() const { return tensor_.get(); }
    /// The start of the storage.
    void* Data() const;

    template <typename T>
    std::vector<T> Read() const {
        const std::vector<std::byte> bytes = ReadBytes();
        std::vector<T> values(bytes.size() / sizeof(T));
        if (!values.empty()) {
            std::memcpy(values.data(), bytes.data(), bytes.size());
        }
        return values;
    }

    bool IsIntactOutside() const;
    /// Whether every byte is as it was at the start.
    bool IsUnchanged() const { return Download() == image_; }

private:
    void Write(std::span<const std::byte> values);
    std::vector<std::byte> ReadBytes() const;
    std::vector<std::byte> Download() const;
    void Upload() const;
    /// Calls `visit(position in the image, bytes)` for each run of the view, in row-major order.
    template <typename Visit>
    void ForEachRun(Visit visit) const;

    View view_;
    size_t elementBytes_;
    std::vector<std::byte> image_;
    std::unique_ptr<void, aclError (*)(void*)> memory_{nullptr, aclrtFree};
    std::unique_ptr<aclTensor, aclnnStatus (*)(const aclTensor*)> tensor_{nullptr, aclDestroyTensor};
};

}  // namespace foothill::test
