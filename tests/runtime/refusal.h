#pragma once

#include <gtest/gtest.h>

#include <string>

#include "acl/acl.h"

namespace foothill::test {

inline std::string RecentMessage() {
    const char* message = aclGetRecentErrMsg();
    return message == nullptr ? "" : message;
}

/// Whether a call returned `code` and left a message that contains `words`.
inline testing::AssertionResult Refused(aclError status, aclError code, const std::string& words) {
    const std::string message = RecentMessage();
    if (status == code && message.find(words) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "returned " << status << " with the message \"" << message << '"';
}

}  // namespace foothill::test
