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

}  // namespace

Scalar::Scalar(double value) : handle_(Created(aclCreateScalar(&value, ACL_DOUBLE)), aclDestroyScalar) {}

FlatTensor::FlatTensor(Array& array)
    : memory_(Registered(array.data.PaddedBytes()), foothillUnregisterHostMemory),
      handle_(CreateVector(array.layout.Count(), array.layout.dtype.code, memory_.get()), aclDestroyTensor) {}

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
