// Computes the powers of ten from 0.01 to 1000 on the device, and prints them.
#include <array>
#include <cstdint>
#include <cstdio>

#include "acl/acl.h"
#include "aclnnop/aclnn_logspace.h"

#define RETURN_ON_ERROR(call)                                                       \
    if ((call) != ACL_SUCCESS) {                                                    \
        (void)std::fprintf(stderr, "%s failed: %s\n", #call, aclGetRecentErrMsg()); \
        return 1;                                                                   \
    }

int main() {
    constexpr int64_t STEPS = 6;
    std::array<float, STEPS> powers{};
    aclrtStream stream = nullptr;
    void* memory = nullptr;
    RETURN_ON_ERROR(aclInit(nullptr))
    RETURN_ON_ERROR(aclrtSetDevice(0))
    RETURN_ON_ERROR(aclrtCreateStream(&stream))
    RETURN_ON_ERROR(aclrtMalloc(&memory, sizeof(powers), ACL_MEM_MALLOC_HUGE_FIRST))

    float firstExponent = -2;
    float lastExponent = 3;
    const int64_t stride = 1;
    aclScalar* start = aclCreateScalar(&firstExponent, ACL_FLOAT);
    aclScalar* end = aclCreateScalar(&lastExponent, ACL_FLOAT);
    aclTensor* result = aclCreateTensor(&STEPS, 1, ACL_FLOAT, &stride, 0, ACL_FORMAT_ND, &STEPS, 1, memory);

    // A contiguous result needs no workspace.
    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    RETURN_ON_ERROR(aclnnLogSpaceGetWorkspaceSize(start, end, STEPS, 10.0, result, &workspaceSize, &executor))
    RETURN_ON_ERROR(aclnnLogSpace(nullptr, workspaceSize, executor, stream))
    RETURN_ON_ERROR(aclrtSynchronizeStream(stream))
    RETURN_ON_ERROR(aclrtMemcpy(powers.data(), sizeof(powers), memory, sizeof(powers), ACL_MEMCPY_DEVICE_TO_HOST))
    for (const float power : powers) {
        std::printf("%g\n", power);
    }

    aclDestroyScalar(start);
    aclDestroyScalar(end);
    aclDestroyTensor(result);
    aclrtFree(memory);
    aclrtDestroyStream(stream);
    aclrtResetDevice(0);
    aclFinalize();
    return powers == std::array<float, STEPS>{0.01F, 0.1F, 1, 10, 100, 1000} ? 0 : 1;
}
