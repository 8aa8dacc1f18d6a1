// A tensor during a run.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "foothill/host/tensor.h"
#include "graph/tensor.h"

namespace foothill::graph {

template <auto RELEASE>
struct Releaser {
    template <typename T>
    void operator()(T* resource) const {
        RELEASE(resource);
    }
};

using DeviceMemory = std::unique_ptr<void, Releaser<aclrtFree>>;

/// Null for no bytes.
DeviceMemory AllocateOnDevice(size_t bytes);

class Value {
public:
    Value() = default;
    /// It has no memory yet, so its shape may be unknown and its type undefined.
    explicit Value(const ge::TensorDesc& desc);

    aclTensor* Tensor() const { return tensor_.get(); }
    void* Address() const { return memory_.get(); }
    ge::TensorDesc Desc() const;

    void Allocate(const std::string& subject);
    /// Also copies in the elements, which may be on the host or on the device.
    void AllocateFrom(const void* data, const std::string& subject);
    ge::Tensor Download() const;

private:
    DeviceMemory memory_;
    size_t bytes_ = 0;
    std::unique_ptr<aclTensor, Releaser<aclDestroyTensor>> tensor_;
};

/// By ValueId.
using Values = std::vector<Value>;

}  // namespace foothill::graph
