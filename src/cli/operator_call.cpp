#include "cli/operator_call.h"

#include "cli/failure.h"

namespace foothill::cli {
namespace {

void Check(int status) {
    if (status != ACL_SUCCESS) {
        const char* message = aclGetRecentErrMsg();
        throw Failure("{} (error {})", message != nullptr ? message : "the device failed", status);
    }
}

template <typename T>
T* Created(T* handle) {
    Check(handle == nullptr ? ACL_ERROR_FAILURE : ACL_SUCCESS);
    return handle;
}

void* Registered(std::span<std::byte> memory) {
    Check(foothillRegisterHostMemory(memory.data(), memory.size()));
    return memory.data();
}

aclTensor* CreateVector(int64_t length, aclDataType type, void* data) {
    const int64_t stride = 1;
    return Created(aclCreateTensor(&length, 1, type, &stride, 0, ACL_FORMAT_ND, &length, 1, data));
}

aclTensor* CreateView(const Layout& layout, size_t firstAxis, int64_t offset, void* data) {
    const int64_t count = layout.Count();
    const Shape strides = layout.Strides();
    return Created(aclCreateTensor(layout.shape.data() + firstAxis, layout.shape.size() - firstAxis, layout.dtype.code,
                                   strides.data() + firstAxis, offset, ACL_FORMAT_ND, &count, 1, data));
}

}  // namespace

Scalar::Scalar(double value) : handle_(Created(aclCreateScalar(&value, ACL_DOUBLE)), aclDestroyScalar) {}

Scalar::Scalar(int64_t value) : handle_(Created(aclCreateScalar(&value, ACL_INT64)), aclDestroyScalar) {}

FlatTensor::FlatTensor(Array& array)
    : memory_(Registered(array.data.PaddedBytes()), foothillUnregisterHostMemory),
      handle_(CreateVector(array.layout.Count(), array.layout.dtype.code, memory_.get()), aclDestroyTensor) {}

ShapedTensor::ShapedTensor(Array& array)
    : layout_(array.layout),
      memory_(Registered(array.data.PaddedBytes()), foothillUnregisterHostMemory),
      handle_(CreateView(layout_, 0, 0, memory_.get()), aclDestroyTensor) {}

ShapedTensor::ShapedTensor(const ShapedTensor& whole, int64_t index)
    : layout_(whole.layout_),
      memory_(whole.memory_),
      handle_(CreateView(layout_, 1, layout_.Count() == 0 ? 0 : index * layout_.Strides()[0], memory_.get()),
              aclDestroyTensor) {}

void CallOperator(const FirstPhase& plan, SecondPhase run) {
    aclrtStream stream = nullptr;
    Check(aclrtCreateStream(&stream));
    const std::unique_ptr<void, decltype(&aclrtDestroyStream)> streamOwner(stream, aclrtDestroyStream);
    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    Check(plan(&workspaceSize, &executor));
    void* workspace = nullptr;
    if (workspaceSize > 0) {
        Check(aclrtMalloc(&workspace, workspaceSize, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    const std::unique_ptr<void, decltype(&aclrtFree)> workspaceOwner(workspace, aclrtFree);
    Check(run(workspace, workspaceSize, executor, stream));
    Check(aclrtSynchronizeStream(stream));
}

}  // namespace foothill::cli
