// Compares MyOperator with the same formula on the host. It passes by returning 0.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "acl/acl.h"
#include "aclnn_my_operator.h"

namespace {

constexpr float SCALE = 0.5F;

float Expected(float x, float y) { return SCALE * x + y; }

void Check(int status) {
    if (status != ACL_SUCCESS) {
        const char* message = aclGetRecentErrMsg();
        std::printf("error %d: %s\n", status, message == nullptr ? "" : message);
        std::exit(EXIT_FAILURE);
    }
}

/// A tensor of float32 or float16 in the device's memory.
class Tensor {
public:
    Tensor(const std::vector<float>& values, aclDataType type)
        : length_(static_cast<int64_t>(values.size())), type_(type), bytes_(values.size() * aclDataTypeSize(type)) {
        std::vector<aclFloat16> halves(values.size());
        for (size_t i = 0; i < values.size(); ++i) {
            halves[i] = aclFloatToFloat16(values[i]);
        }
        const void* host = type == ACL_FLOAT ? static_cast<const void*>(values.data()) : halves.data();
        Check(aclrtMalloc(&memory_, bytes_, ACL_MEM_MALLOC_HUGE_FIRST));
        Check(aclrtMemcpy(memory_, bytes_, host, bytes_, ACL_MEMCPY_HOST_TO_DEVICE));
        tensor_ = aclCreateTensor(&length_, 1, type, nullptr, 0, ACL_FORMAT_ND, &length_, 1, memory_);
    }
    Tensor(const Tensor&) = delete;
    Tensor& operator=(const Tensor&) = delete;
    ~Tensor() {
        aclDestroyTensor(tensor_);
        aclrtFree(memory_);
    }

    aclTensor* Get() const { return tensor_; }

    std::vector<float> Values() const {
        std::vector<float> values(length_);
        std::vector<aclFloat16> halves(length_);
        void* host = type_ == ACL_FLOAT ? static_cast<void*>(values.data()) : halves.data();
        Check(aclrtMemcpy(host, bytes_, memory_, bytes_, ACL_MEMCPY_DEVICE_TO_HOST));
        for (size_t i = 0; i < values.size() && type_ != ACL_FLOAT; ++i) {
            values[i] = aclFloat16ToFloat(halves[i]);
        }
        return values;
    }

private:
    int64_t length_;
    aclDataType type_;
    size_t bytes_;
    void* memory_ = nullptr;
    aclTensor* tensor_ = nullptr;
};

void Run(const Tensor& x, const Tensor& y, const Tensor& z, aclrtStream stream) {
    uint64_t bytes = 0;
    aclOpExecutor* executor = nullptr;
    Check(aclnnMyOperatorGetWorkspaceSize(x.Get(), y.Get(), SCALE, z.Get(), &bytes, &executor));
    void* workspace = nullptr;
    if (bytes > 0) {
        Check(aclrtMalloc(&workspace, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    Check(aclnnMyOperator(workspace, bytes, executor, stream));
    Check(aclrtSynchronizeStream(stream));
    if (bytes > 0) {
        Check(aclrtFree(workspace));
    }
}

bool Passes(aclDataType type, size_t length, aclrtStream stream) {
    std::vector<float> x(length);
    std::vector<float> y(length);
    for (size_t i = 0; i < length; ++i) {
        x[i] = static_cast<float>(i % 101) - 50;
        y[i] = static_cast<float>(i % 37) / 4;
    }
    const Tensor z(std::vector<float>(length, NAN), type);
    Run(Tensor(x, type), Tensor(y, type), z, stream);

    const char* name = type == ACL_FLOAT ? "float32" : "float16";
    const float tolerance = type == ACL_FLOAT ? 1e-6F : 1e-3F;
    const std::vector<float> got = z.Values();
    for (size_t i = 0; i < length; ++i) {
        const float expected = Expected(x[i], y[i]);
        if (!(std::fabs(got[i] - expected) <= tolerance * (1 + std::fabs(expected)))) {
            std::printf("%s, length %zu: z[%zu] is %g, but should be %g\n", name, length, i, got[i], expected);
            return false;
        }
    }
    std::printf("%s, length %zu: passed\n", name, length);
    return true;
}

}  // namespace

int main() {
    aclrtStream stream = nullptr;
    Check(aclInit(nullptr));
    Check(aclrtSetDevice(0));
    Check(aclrtCreateStream(&stream));
    bool passed = true;
    for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16}) {
        // Less than a block of 32 bytes, one tile exactly, and several tiles for each core with a ragged end.
        for (const size_t length : {3, 4096, 1000003}) {
            passed = Passes(type, length, stream) && passed;
        }
    }
    Check(aclrtDestroyStream(stream));
    Check(aclrtResetDevice(0));
    Check(aclFinalize());
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
