// Prints the signs and log-determinants of three 2 x 2 matrices, and compares them with ad - bc.
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <stdexcept>

#include "acl/acl.h"
#include "aclnnop/aclnn_slogdet.h"

namespace {

constexpr int64_t BATCH = 3;
constexpr std::array<float, 4 * BATCH> MATRICES = {1, 2, 3, 4, 1e8F, 0, 0, 1, 1, 2, 2, 4};

void Check(int status) {
    if (status != ACL_SUCCESS) {
        throw std::runtime_error(aclGetRecentErrMsg());
    }
}

/// The signs, then the logarithms.
std::array<float, 2 * BATCH> Compute(aclrtStream stream) {
    std::array<float, 2 * BATCH> results{};
    void* input = nullptr;
    void* output = nullptr;
    Check(aclrtMalloc(&input, sizeof(MATRICES), ACL_MEM_MALLOC_HUGE_FIRST));
    Check(aclrtMalloc(&output, sizeof(results), ACL_MEM_MALLOC_HUGE_FIRST));
    Check(aclrtMemcpy(input, sizeof(MATRICES), MATRICES.data(), sizeof(MATRICES), ACL_MEMCPY_HOST_TO_DEVICE));
    const int64_t shape[] = {BATCH, 2, 2};
    const int64_t strides[] = {4, 2, 1};
    const int64_t resultCount = results.size();
    aclTensor* self = aclCreateTensor(shape, 3, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 3, input);
    aclTensor* signs = aclCreateTensor(shape, 1, ACL_FLOAT, &strides[2], 0, ACL_FORMAT_ND, &resultCount, 1, output);
    aclTensor* logs = aclCreateTensor(shape, 1, ACL_FLOAT, &strides[2], BATCH, ACL_FORMAT_ND, &resultCount, 1, output);

    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    void* workspace = nullptr;
    Check(aclnnSlogdetGetWorkspaceSize(self, signs, logs, &workspaceSize, &executor));
    if (workspaceSize > 0) {
        Check(aclrtMalloc(&workspace, workspaceSize, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    Check(aclnnSlogdet(workspace, workspaceSize, executor, stream));
    Check(aclrtSynchronizeStream(stream));
    Check(aclrtMemcpy(results.data(), sizeof(results), output, sizeof(results), ACL_MEMCPY_DEVICE_TO_HOST));

    for (aclTensor* tensor : {self, signs, logs}) {
        Check(aclDestroyTensor(tensor));
    }
    for (void* memory : {input, output, workspace}) {
        Check(memory != nullptr ? aclrtFree(memory) : ACL_SUCCESS);
    }
    return results;
}

}  // namespace

int main() try {
    aclrtStream stream = nullptr;
    Check(aclInit(nullptr));
    Check(aclrtSetDevice(0));
    Check(aclrtCreateStream(&stream));
    const std::array<float, 2 * BATCH> results = Compute(stream);
    Check(aclrtDestroyStream(stream));
    Check(aclrtResetDevice(0));
    Check(aclFinalize());

    bool agree = true;
    for (size_t index = 0; index < BATCH; ++index) {
        const float* m = &MATRICES[4 * index];
        const double expected = double{m[0]} * m[3] - double{m[1]} * m[2];
        const double sign = results[index];
        const double log = results[BATCH + index];
        std::printf("sign %2g  log %9g  determinant %g\n", sign, log, expected);
        agree = agree && std::abs(sign * std::exp(log) - expected) <= 1e-4 * std::abs(expected);
    }
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
