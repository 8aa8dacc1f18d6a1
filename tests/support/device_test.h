// A fixture with a device, and ways to run an operator's two phases on it.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string_view>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#include "opdev/op_errno.h"

namespace foothill::test {

using SecondPhase = aclnnStatus (*)(void*, uint64_t, aclOpExecutor*, aclrtStream);

/// Whether a call returned `expected` and left a message that contains all the words.
testing::AssertionResult FailedWith(aclnnStatus status, aclnnStatus expected,
                                    std::initializer_list<std::string_view> words);
/// Shows the message if it did not.
testing::AssertionResult Succeeded(aclnnStatus status);

/// The outcome of a first phase. An executor that has not run is destroyed with it.
class Planned {
public:
    template <typename FirstPhase, typename... Arguments>
    explicit Planned(const FirstPhase& first, const Arguments&... arguments)
        : status_(first(arguments..., &workspaceSize_, &executor_)) {}
    Planned(const Planned&) = delete;
    Planned& operator=(const Planned&) = delete;
    ~Planned();

    aclnnStatus Status() const { return status_; }
    uint64_t WorkspaceSize() const { return workspaceSize_; }
    aclOpExecutor* Executor() const { return executor_; }

    /// Runs the second phase with a dirty, guarded workspace, and waits for it.
    testing::AssertionResult Run(SecondPhase second, aclrtStream stream = nullptr) const;

private:
    uint64_t workspaceSize_ = 0;
    aclOpExecutor* executor_ = nullptr;
    aclnnStatus status_;
};

/// EXPECT_TRUE(RunOperator(aclnnXGetWorkspaceSize, aclnnX, arguments...))
template <typename FirstPhase, typename... Arguments>
testing::AssertionResult RunOperator(const FirstPhase& first, SecondPhase second, const Arguments&... arguments) {
    return Planned(first, arguments...).Run(second);
}

/// EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_INVALID, {"steps", "-1"}, aclnnXGetWorkspaceSize, arguments...))
template <typename FirstPhase, typename... Arguments>
testing::AssertionResult Refuses(aclnnStatus expected, std::initializer_list<std::string_view> words,
                                 const FirstPhase& first, const Arguments&... arguments) {
    return FailedWith(Planned(first, arguments...).Status(), expected, words);
}

class Scalar {
public:
    template <typename T>
    Scalar(T value, aclDataType type) : scalar_(aclCreateScalar(&value, type), aclDestroyScalar) {}

    operator aclScalar*() const { return scalar_.get(); }

private:
    std::unique_ptr<aclScalar, aclnnStatus (*)(const aclScalar*)> scalar_;
};

/// Sets device 0, and afterwards puts back the chip and the thread count.
class DeviceTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

private:
    const char* chip_ = nullptr;
    uint32_t threads_ = 0;
};

}  // namespace foothill::test
