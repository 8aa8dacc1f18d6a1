// The executor, in which an operator's first phase records what its second phase runs.
#pragma once

#include <cstdint>
#include <utility>

#include "aclnn/aclnn_base.h"
#include "foothill/host/log.h"
#include "foothill/host/tensor.h"
#include "foothill/host/values.h"
#include "opdev/op_errno.h"

/// All that it allocates lives as long as it does. A function that fails gives null and reports why.
struct FOOTHILL_API aclOpExecutor {
public:
    aclOpExecutor(const aclOpExecutor&) = delete;
    aclOpExecutor& operator=(const aclOpExecutor&) = delete;

    /// A tensor in the workspace.
    aclTensor* AllocTensor(const op::Shape& shape, op::DataType type, op::Format format = op::Format::FORMAT_ND);
    aclTensor* AllocTensor(const op::Shape& storageShape, const op::Shape& originShape, op::DataType type,
                           op::Format storageFormat, op::Format originFormat);
    /// One whose shape INFER_SHAPE is to find.
    aclTensor* AllocTensor(op::DataType type, op::Format storageFormat, op::Format originFormat);

    /// Another view of the same storage. The offset counts elements from the storage's start.
    aclTensor* CreateView(const aclTensor* tensor, const op::Shape& shape, int64_t offset);
    aclTensor* CreateView(const aclTensor* tensor, const op::Shape& shape, const op::Shape& storageShape,
                          const op::Strides& strides, int64_t offset);

    aclIntArray* AllocIntArray(const int64_t* values, uint64_t size);
    aclFloatArray* AllocFloatArray(const float* values, uint64_t size);
    aclBoolArray* AllocBoolArray(const bool* values, uint64_t size);
    aclTensorList* AllocTensorList(const aclTensor* const* tensors, uint64_t size);
    aclScalarList* AllocScalarList(const aclScalar* const* scalars, uint64_t size);
    aclScalar* AllocScalar(const void* value, op::DataType type);
    template <typename T>
    aclScalar* AllocScalar(T value) {
        return AllocScalar(&value, foothill::host::DataTypeOf<T>());
    }

    /// A 1-D tensor on the host, holding the values converted to `type`. Tiling and kernels can both read it.
    const aclTensor* ConvertToTensor(const aclScalar* scalar, op::DataType type);
    template <typename T>
    const aclTensor* ConvertToTensor(const T* values, uint64_t size, op::DataType type) {
        return HostTensor(values, foothill::host::DataTypeOf<T>(), size, type);
    }
    template <typename T>
    const aclTensor* ConvertToTensor(const aclArray<T>* array, op::DataType type) {
        return array == nullptr ? nullptr : ConvertToTensor(array->GetData(), array->Size(), type);
    }

    template <typename T>
    aclTensor* AllocHostTensor(const T* values, uint64_t size, op::DataType type) {
        return const_cast<aclTensor*>(ConvertToTensor(values, size, type));
    }
    /// Zeros, until they are written through GetData.
    aclTensor* AllocHostTensor(const op::Shape& shape, op::DataType type, op::Format format = op::Format::FORMAT_ND);

    uint64_t GetWorkspaceSize() const;
    /// No executor is ever taken from a cache.
    void AbandonCache(bool /*disableRepeat*/ = false) {}

protected:
    aclOpExecutor() = default;
    ~aclOpExecutor() = default;

private:
    const aclTensor* HostTensor(const void* values, op::DataType from, uint64_t size, op::DataType to);
};

/// Owns a new executor until the first phase has succeeded.
class FOOTHILL_API UniqueExecutor {
public:
    /// Holds null if too many executors are alive.
    explicit UniqueExecutor(const char* function);
    UniqueExecutor(const UniqueExecutor&) = delete;
    UniqueExecutor& operator=(const UniqueExecutor&) = delete;
    ~UniqueExecutor();

    aclOpExecutor* get() const { return executor_; }
    aclOpExecutor* operator->() const { return executor_; }

    void ReleaseTo(aclOpExecutor** executor) {
        if (executor != nullptr) {
            *executor = std::exchange(executor_, nullptr);
        }
    }

private:
    aclOpExecutor* executor_;
};

#define CREATE_EXECUTOR() UniqueExecutor(__func__)

/// An operator's second phase. A run frees an executor that is not repeatable; a refusal leaves it as it was.
FOOTHILL_API aclnnStatus CommonOpExecutorRun(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                             aclrtStream stream);
