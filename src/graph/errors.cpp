#include "graph/errors.h"

#include <cstdio>

#include "acl/acl.h"
#include "foothill/foothill.h"
#include "ge/ge_api.h"

namespace foothill::graph {
namespace {

// A program that never reads its warnings must not grow without end.
constexpr size_t MAX_WARNING_BYTES = 8192;

thread_local std::string warnings;
thread_local bool hasFailed = false;

}  // namespace

void Check(int status) {
    if (status != 0) {
        const char* cause = aclGetRecentErrMsg();
        throw cause == nullptr ? Failure("status {}", status) : Failure("{}", cause);
    }
}

void Report(const char* function, const char* cause) {
    hasFailed = true;
    foothillReportError(fmt::format("{}: {}", function, cause).c_str());
}

void Warn(const std::string& message) {
    if (warnings.size() < MAX_WARNING_BYTES && warnings.find(message) == std::string::npos) {
        warnings = warnings.empty() ? message : message + '\n' + warnings;
    }
}

void PrintUnreadErrors() {
    if (std::exchange(hasFailed, false)) {
        if (const ge::AscendString unread = aclGetRecentErrMsg(); unread.GetLength() > 0) {
            (void)std::fprintf(stderr, "foothill: %s\n", unread.GetString());
            foothillReportError(unread.GetString());
        }
    }
}

}  // namespace foothill::graph

namespace ge {

AscendString GEGetErrorMsgV2() { return aclGetRecentErrMsg(); }

AscendString GEGetWarningMsgV2() { return std::exchange(foothill::graph::warnings, {}).c_str(); }

}  // namespace ge
