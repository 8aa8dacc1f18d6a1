// Counts from 1 towards 2 in quarters on the device, and prints the values.
#include <array>
#include <cstdint>
#include <cstdio>

#include "acl/acl.h"
#include "aclnnop/aclnn_arange.h"

#define RETURN_ON_ERROR(call)                                                       \
    if ((call) != ACL_SUCCESS) {                                                    \
        (void)std::fprintf(stderr, "%s failed: %s\n", #call, aclGetRecentErrMsg()); \
        return 1;                                                                   \
    }

int main() {
    constexpr int64_t LENGTH = 4;
    std::array<float, LENGTH> values{};
    aclrtStream stream = nullptr;
    void* memory = nullptr;
    RETURN_ON_ERROR(aclInit(nullptr))
    RETURN_ON_ERROR(aclrtSetDevice(0))
    RETURN_ON_ERROR(aclrtCreateStream(&stream))
    RETURN_ON_ERROR(aclrtMalloc(&memory, sizeof(values), ACL_MEM_MALLOC_HUGE_FIRST))

    double first = 1;
    double bound = 2;
    double distance = 0.25;
    aclScalar* start = aclCreateScalar(&first, ACL_DOUBLE);
    aclScalar* end = aclCreateScalar(&bound, ACL_DOUBLE);
    aclScalar* step = aclCreateScalar(&distance, ACL_DOUBLE);
    const int64_t stride = 1;
    aclTensor* tensor = aclCreateTensor(&LENGTH, 1, ACL_FLOAT, &stride, 0, ACL_FORMAT_ND, &LENGTH, 1, memory);

    // A contiguous tensor needs no workspace.
    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    RETURN_ON_ERROR(aclnnArangeGetWorkspaceSize(start, end, step, tensor, &workspaceSize, &executor))
    RETURN_ON_ERROR(aclnnArange(nullptr, workspaceSize, executor, stream))
    RETURN_ON_ERROR(aclrtSynchronizeStream(stream))
    RETURN_ON_ERROR(aclrtMemcpy(values.data(), sizeof(values), memory, sizeof(values), ACL_MEMCPY_DEVICE_TO_HOST))
    for (const float value : values) {
        std::printf("%.9g\n", value);
    }

    aclDestroyScalar(start);
    aclDestroyScalar(end);
    aclDestroyScalar(step);
    aclDestroyTensor(tensor);
    aclrtFree(memory);
    aclrtDestroyStream(stream);
    aclrtResetDevice(0);
    aclFinalize();
    return values == std::array<float, LENGTH>{1, 1.25F, 1.5F, 1.75F} ? 0 : 1;
}
