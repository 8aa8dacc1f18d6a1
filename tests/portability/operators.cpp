#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <numeric>

#include "acl/acl.h"
#include "aclnnop/aclnn_arange.h"
#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_log10.h"
#include "aclnnop/aclnn_log2.h"
#include "aclnnop/aclnn_logspace.h"
#include "aclnnop/aclnn_slogdet.h"
#include "aclnnop/aclnn_zero.h"
#include "fingerprints.h"
#include "foothill/foothill.h"

namespace foothill::test {
namespace {

constexpr double INFINITE = std::numeric_limits<double>::infinity();

class Tensor {
public:
    Tensor(aclDataType type, const std::vector<int64_t>& shape, const void* values = nullptr)
        : bytes_(std::accumulate(shape.begin(), shape.end(), aclDataTypeSize(type), std::multiplies())) {
        Require(aclrtMalloc(&memory_, bytes_, ACL_MEM_MALLOC_HUGE_FIRST));
        Require(values == nullptr ? 0 : aclrtMemcpy(memory_, bytes_, values, bytes_, ACL_MEMCPY_HOST_TO_DEVICE));
        handle_ = aclCreateTensor(shape.data(), shape.size(), type, nullptr, 0, ACL_FORMAT_ND, nullptr, 0, memory_);
    }
    Tensor(const Tensor&) = delete;
    Tensor& operator=(const Tensor&) = delete;
    ~Tensor() {
        aclDestroyTensor(handle_);
        aclrtFree(memory_);
    }

    operator aclTensor*() const { return handle_; }

    void Print(const std::string& name) const {
        std::vector<std::byte> bytes(bytes_);
        Require(aclrtMemcpy(bytes.data(), bytes_, memory_, bytes_, ACL_MEMCPY_DEVICE_TO_HOST));
        PrintFingerprint(name + " on " + aclrtGetSocName(), bytes);
    }

private:
    size_t bytes_;
    void* memory_ = nullptr;
    aclTensor* handle_ = nullptr;
};

auto Scalar(double value) {
    return std::unique_ptr<aclScalar, decltype(&aclDestroyScalar)>(aclCreateScalar(&value, ACL_DOUBLE),
                                                                   aclDestroyScalar);
}

void Call(auto plan, auto run, const auto&... arguments) {
    uint64_t bytes = 0;
    aclOpExecutor* executor = nullptr;
    void* workspace = nullptr;
    Require(plan(arguments..., &bytes, &executor));
    Require(aclrtMalloc(&workspace, bytes + 1, ACL_MEM_MALLOC_HUGE_FIRST));
    Require(run(workspace, bytes, executor, nullptr));
    Require(aclrtSynchronizeStream(nullptr));
    Require(aclrtFree(workspace));
}

std::string Named(const char* name, int64_t number) { return name + (' ' + std::to_string(number)); }

void TryLogSpace() {
    const auto run = [](const std::string& name, aclDataType type, double start, double end, int64_t steps,
                        double base) {
        const Tensor out(type, {steps});
        Call(aclnnLogSpaceGetWorkspaceSize, aclnnLogSpace, Scalar(start).get(), Scalar(end).get(), steps, base, out);
        out.Print(name);
    };
    for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_BF16, ACL_INT8, ACL_INT32}) {
        run(Named("LogSpace of type", type), type, -46, 40, 100003, 10);
    }
    const std::vector<float> values = RandomFloats(60, 6, 1);
    for (size_t at = 0; at < values.size(); at += 3) {
        run(Named("LogSpace, case", at), ACL_FLOAT, values[at], values[at + 1], 1 + at * at * 7,
            std::abs(values[at + 2]));
    }
    run("LogSpace to infinity", ACL_FLOAT, 0, INFINITE, 9, 2);
    run("LogSpace between infinities", ACL_FLOAT16, -INFINITE, INFINITE, 9, 2);
}

void TrySlogdet() {
    for (const auto& [batch, n] :
         {std::pair<int64_t, int64_t>{999, 2}, {999, 4}, {99, 16}, {9, 50}, {1, 150}, {2, 260}}) {
        std::vector<float> values = RandomFloats(batch * n * n, 3, n);
        if (batch > 2) {
            values[0] = std::numeric_limits<float>::infinity();
            values[n * n] = std::numeric_limits<float>::quiet_NaN();
            std::fill_n(&values[2 * n * n], 2 * n, 1.0F);
        }
        const Tensor signs(ACL_FLOAT, {batch});
        const Tensor logs(ACL_FLOAT, {batch});
        Call(aclnnSlogdetGetWorkspaceSize, aclnnSlogdet, Tensor(ACL_FLOAT, {batch, n, n}, values.data()), signs, logs);
        signs.Print(Named("Slogdet's signs, n =", n));
        logs.Print(Named("Slogdet's logarithms, n =", n));
    }
}

void TryLogAndArange() {
    constexpr int64_t COUNT = 70001;
    const std::vector<uint32_t> bits = RandomWords(2 * COUNT, 1);
    for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_BF16, ACL_INT32, ACL_INT64}) {
        const bool isInteger = type == ACL_INT32 || type == ACL_INT64;
        const Tensor self(type, {COUNT}, bits.data());
        const Tensor out(isInteger ? ACL_FLOAT : type, {COUNT});
        Call(aclnnLogGetWorkspaceSize, aclnnLog, self, out);
        out.Print(Named("Log of type", type));
        Call(aclnnLog2GetWorkspaceSize, aclnnLog2, self, out);
        out.Print(Named("Log2 of type", type));
        Call(aclnnLog10GetWorkspaceSize, aclnnLog10, self, out);
        out.Print(Named("Log10 of type", type));
        const double step = isInteger ? 3 : 0.7;
        Call(aclnnArangeGetWorkspaceSize, aclnnArange, Scalar(-99).get(), Scalar((COUNT - 0.5) * step - 99).get(),
             Scalar(step).get(), self);
        self.Print(Named("Arange of type", type));
    }
}

}  // namespace

void FingerprintOperators() {
    TryLogSpace();
    TrySlogdet();
    TryLogAndArange();
    const Tensor dirty(ACL_INT8, {1000003});
    Call(aclnnInplaceZeroGetWorkspaceSize, aclnnInplaceZero, dirty);
    dirty.Print("ZerosLike");
    Require(foothillSetChip("Ascend950PR_9599"));
    TryLogAndArange();
}

}  // namespace foothill::test
