// Zeroes the middle two columns of a 3 x 4 matrix on the device, and prints the matrix.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_zero.h"

namespace {

void Check(bool succeeded) {
    if (!succeeded) {
        const char* message = aclGetRecentErrMsg();
        (void)std::fprintf(stderr, "%s\n", message == nullptr ? "a call failed" : message);
        std::exit(EXIT_FAILURE);
    }
}

void Check(int status) { Check(status == ACL_SUCCESS); }

}  // namespace

int main() {
    Check(aclInit(nullptr));
    Check(aclrtSetDevice(0));
    aclrtStream stream = nullptr;
    Check(aclrtCreateStream(&stream));

    std::vector<float> matrix = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    const size_t bytes = matrix.size() * sizeof(float);
    void* data = nullptr;
    Check(aclrtMalloc(&data, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
    Check(aclrtMemcpy(data, bytes, matrix.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE));

    const int64_t shape[] = {3, 2};
    const int64_t strides[] = {4, 1};
    const int64_t storageShape[] = {3, 4};
    aclTensor* columns =
        aclCreateTensor(shape, 2, ACL_FLOAT, strides, /*offset=*/1, ACL_FORMAT_ND, storageShape, 2, data);
    Check(columns != nullptr);

    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    Check(aclnnInplaceZeroGetWorkspaceSize(columns, &workspaceSize, &executor));
    void* workspace = nullptr;
    if (workspaceSize > 0) {
        Check(aclrtMalloc(&workspace, workspaceSize, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    Check(aclnnInplaceZero(workspace, workspaceSize, executor, stream));
    Check(aclrtSynchronizeStream(stream));

    Check(aclrtMemcpy(matrix.data(), bytes, data, bytes, ACL_MEMCPY_DEVICE_TO_HOST));
    for (size_t i = 0; i < matrix.size(); ++i) {
        std::printf("%3g%s", matrix[i], i % 4 == 3 ? "\n" : " ");
    }

    Check(aclDestroyTensor(columns));
    if (workspace != nullptr) {
        Check(aclrtFree(workspace));
    }
    Check(aclrtFree(data));
    Check(aclrtDestroyStream(stream));
    Check(aclrtResetDevice(0));
    Check(aclFinalize());
    return matrix == std::vector<float>{1, 0, 0, 4, 5, 0, 0, 8, 9, 0, 0, 12} ? EXIT_SUCCESS : EXIT_FAILURE;
}
