#include "support/device_test.h"

#include <optional>
#include <string>

#include "foothill/foothill.h"
#include "support/device_tensor.h"

namespace foothill::test {
namespace {

std::string TakeMessage() {
    const char* message = aclGetRecentErrMsg();
    return message == nullptr ? "" : message;
}

testing::AssertionResult Failure(aclnnStatus status, const std::string& message) {
    return testing::AssertionFailure() << "returned " << status << " with the message \"" << message << '"';
}

}  // namespace

testing::AssertionResult FailedWith(aclnnStatus status, aclnnStatus expected,
                                    std::initializer_list<std::string_view> words) {
    const std::string message = TakeMessage();
    for (const std::string_view word : words) {
        if (message.find(word) == std::string::npos) {
            return Failure(status, message) << ", which lacks \"" << word << '"';
        }
    }
    return status == expected ? testing::AssertionSuccess() : Failure(status, message);
}

testing::AssertionResult Succeeded(aclnnStatus status) {
    return status == ACLNN_SUCCESS ? testing::AssertionSuccess() : Failure(status, TakeMessage());
}

Planned::~Planned() {
    if (executor_ != nullptr && aclDestroyAclOpExecutor(executor_) != ACLNN_SUCCESS) {
        TakeMessage();  // It has run.
    }
}

testing::AssertionResult Planned::Run(SecondPhase second, aclrtStream stream) const {
    if (status_ != ACLNN_SUCCESS) {
        return Succeeded(status_) << " in the first phase";
    }
    std::optional<DeviceTensor> workspace;
    if (workspaceSize_ != 0) {
        workspace.emplace(ACL_UINT8, View{{static_cast<int64_t>(workspaceSize_)}});
    }
    if (auto result = Succeeded(second(workspace ? workspace->Data() : nullptr, workspaceSize_, executor_, stream));
        !result) {
        return result << " in the second phase";
    }
    if (auto result = Succeeded(aclrtSynchronizeStream(stream)); !result) {
        return result << " from the stream";
    }
    if (workspace && !workspace->IsIntactOutside()) {
        return testing::AssertionFailure() << "bytes around the workspace were overwritten";
    }
    return testing::AssertionSuccess();
}

void DeviceTest::SetUp() {
    [[maybe_unused]] static const aclError INITIALISED = aclInit(nullptr);
    ASSERT_TRUE(Succeeded(aclrtSetDevice(0)));
    chip_ = foothillGetChip()->name;
    threads_ = foothillGetThreads();
    TakeMessage();
}

void DeviceTest::TearDown() {
    if (chip_ != nullptr) {
        EXPECT_TRUE(Succeeded(foothillSetChip(chip_)));
        EXPECT_TRUE(Succeeded(foothillSetThreads(threads_)));
    }
}

}  // namespace foothill::test
