// Calling an aclnn operator on arrays, as any client of the library would.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include "cli/array.h"
#include "foothill/foothill.h"

namespace foothill::cli {

class Scalar {
public:
    explicit Scalar(double value);
    explicit Scalar(int64_t value);
    [[nodiscard]] aclScalar* Handle() const { return handle_.get(); }

private:
    std::unique_ptr<aclScalar, decltype(&aclDestroyScalar)> handle_;
};

/// An array's elements, in the order of memory, as a vector that kernels work on in place.
class FlatTensor {
public:
    explicit FlatTensor(Array& array);
    [[nodiscard]] aclTensor* Handle() const { return handle_.get(); }

private:
    std::unique_ptr<void, decltype(&foothillUnregisterHostMemory)> memory_;
    std::unique_ptr<aclTensor, decltype(&aclDestroyTensor)> handle_;
};

/// An array with its shape and strides, or the part of it under one index of its first axis.
class ShapedTensor {
public:
    explicit ShapedTensor(Array& array);
    ShapedTensor(const ShapedTensor& whole, int64_t index);
    [[nodiscard]] aclTensor* Handle() const { return handle_.get(); }

private:
    const Layout& layout_;
    std::shared_ptr<void> memory_;
    std::unique_ptr<aclTensor, decltype(&aclDestroyTensor)> handle_;
};

using SecondPhase = aclnnStatus (*)(void* workspace, uint64_t workspaceSize, aclOpExecutor*, aclrtStream);
using FirstPhase = std::function<aclnnStatus(uint64_t* workspaceSize, aclOpExecutor** executor)>;

/// Runs both phases and waits. Bind the operands to `plan` with std::bind_front.
void CallOperator(const FirstPhase& plan, SecondPhase run);

}  // namespace foothill::cli
