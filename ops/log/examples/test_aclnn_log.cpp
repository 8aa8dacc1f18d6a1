// Replaces four powers of two with their exponents on the device, and prints them.
#include <array>
#include <cstdint>
#include <cstdio>

#include "acl/acl.h"
#include "aclnnop/aclnn_log2.h"

#define RETURN_ON_ERROR(call)                                                       \
    if ((call) != ACL_SUCCESS) {                                                    \
        (void)std::fprintf(stderr, "%s failed: %s\n", #call, aclGetRecentErrMsg()); \
        return 1;                                                                   \
    }

int main() {
    constexpr int64_t LENGTH = 4;
    std::array<float, LENGTH> values{0.125F, 1, 2, 8192};
    aclrtStream stream = nullptr;
    void* memory = nullptr;
    RETURN_ON_ERROR(aclInit(nullptr))
    RETURN_ON_ERROR(aclrtSetDevice(0))
    RETURN_ON_ERROR(aclrtCreateStream(&stream))
    RETURN_ON_ERROR(aclrtMalloc(&memory, sizeof(values), ACL_MEM_MALLOC_HUGE_FIRST))
    RETURN_ON_ERROR(aclrtMemcpy(memory, sizeof(values), values.data(), sizeof(values), ACL_MEMCPY_HOST_TO_DEVICE))
    const int64_t stride = 1;
    aclTensor* tensor = aclCreateTensor(&LENGTH, 1, ACL_FLOAT, &stride, 0, ACL_FORMAT_ND, &LENGTH, 1, memory);

    // A contiguous tensor needs no workspace.
    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    RETURN_ON_ERROR(aclnnInplaceLog2GetWorkspaceSize(tensor, &workspaceSize, &executor))
    RETURN_ON_ERROR(aclnnInplaceLog2(nullptr, workspaceSize, executor, stream))
    RETURN_ON_ERROR(aclrtSynchronizeStream(stream))
    RETURN_ON_ERROR(aclrtMemcpy(values.data(), sizeof(values), memory, sizeof(values), ACL_MEMCPY_DEVICE_TO_HOST))
    for (const float value : values) {
        std::printf("%.9g\n", value);
    }

    aclDestroyTensor(tensor);
    aclrtFree(memory);
    aclrtDestroyStream(stream);
    aclrtResetDevice(0);
    aclFinalize();
    return values == std::array<float, LENGTH>{-3, 0, 1, 13} ? 0 : 1;
}
