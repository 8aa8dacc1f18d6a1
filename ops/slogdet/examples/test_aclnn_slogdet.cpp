// Calls aclnnSlogdet, and compares its results with an LU decomposition on the host.
#include <cstdint>
#include <cstdio>
#include <stdexcept>

#include "acl/acl.h"
#include "aclnnop/aclnn_slogdet.h"
#include "host_slogdet.h"

namespace {

void Check(int status) {
    if (status != ACL_SUCCESS) {
        throw std::runtime_error(aclGetRecentErrMsg());
    }
}

example::Results Compute(const example::Matrices& matrices, aclrtStream stream) {
    const int64_t shape[] = {matrices.batch, matrices.order, matrices.order};
    const int64_t strides[] = {matrices.order * matrices.order, matrices.order, 1};
    const size_t inputBytes = matrices.values.size() * sizeof(float);
    const size_t outputBytes = matrices.batch * sizeof(float);
    void* input = nullptr;
    void* signs = nullptr;
    void* logs = nullptr;
    Check(aclrtMalloc(&input, inputBytes, ACL_MEM_MALLOC_HUGE_FIRST));
    Check(aclrtMalloc(&signs, outputBytes, ACL_MEM_MALLOC_HUGE_FIRST));
    Check(aclrtMalloc(&logs, outputBytes, ACL_MEM_MALLOC_HUGE_FIRST));
    Check(aclrtMemcpy(input, inputBytes, matrices.values.data(), inputBytes, ACL_MEMCPY_HOST_TO_DEVICE));
    aclTensor* self = aclCreateTensor(shape, 3, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 3, input);
    aclTensor* signOut = aclCreateTensor(shape, 1, ACL_FLOAT, &strides[2], 0, ACL_FORMAT_ND, shape, 1, signs);
    aclTensor* logOut = aclCreateTensor(shape, 1, ACL_FLOAT, &strides[2], 0, ACL_FORMAT_ND, shape, 1, logs);

    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    void* workspace = nullptr;
    Check(aclnnSlogdetGetWorkspaceSize(self, signOut, logOut, &workspaceSize, &executor));
    if (workspaceSize > 0) {
        Check(aclrtMalloc(&workspace, workspaceSize, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    Check(aclnnSlogdet(workspace, workspaceSize, executor, stream));
    Check(aclrtSynchronizeStream(stream));

    example::Results results{std::vector<float>(matrices.batch), std::vector<float>(matrices.batch)};
    Check(aclrtMemcpy(results.signs.data(), outputBytes, signs, outputBytes, ACL_MEMCPY_DEVICE_TO_HOST));
    Check(aclrtMemcpy(results.logs.data(), outputBytes, logs, outputBytes, ACL_MEMCPY_DEVICE_TO_HOST));
    for (aclTensor* tensor : {self, signOut, logOut}) {
        Check(aclDestroyTensor(tensor));
    }
    for (void* memory : {input, signs, logs, workspace}) {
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
    const int status =
        example::CheckAgainstHost([&](const example::Matrices& matrices) { return Compute(matrices, stream); });
    Check(aclrtDestroyStream(stream));
    Check(aclrtResetDevice(0));
    Check(aclFinalize());
    return status;
} catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
