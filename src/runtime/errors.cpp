#include "runtime/errors.h"

#include <pthread.h>

#include <algorithm>
#include <cstdio>
#include <new>

#include "acl/acl_rt.h"
#include "foothill/foothill.h"
#include "runtime/settings.h"

namespace foothill::runtime {
namespace {

// A program that never reads its messages must not grow without end.
constexpr size_t MAX_OLDER_MESSAGE_BYTES = 8192;

struct ThreadErrors {
    std::string unread;  ///< One message a line, newest first.
    std::string returned;
    aclError lastCode = ACL_SUCCESS;
};

// A thread_local object would be gone by the time that the program's static destructors call us.
const pthread_key_t ERRORS_KEY = [] {
    pthread_key_t key{};
    pthread_key_create(&key, [](void* errors) { delete static_cast<ThreadErrors*>(errors); });
    return key;
}();

ThreadErrors& Errors() {
    auto* errors = static_cast<ThreadErrors*>(pthread_getspecific(ERRORS_KEY));
    if (errors == nullptr) {
        errors = new ThreadErrors;
        pthread_setspecific(ERRORS_KEY, errors);
    }
    return *errors;
}

void AddMessage(const std::string& message) {
    if (Variable("FOOTHILL_PRINT_ERRORS") == "1") {
        PrintToStderr(message);
    }
    std::string& unread = Errors().unread;
    if (unread.size() > MAX_OLDER_MESSAGE_BYTES) {
        unread.resize(std::min(unread.rfind('\n', MAX_OLDER_MESSAGE_BYTES), MAX_OLDER_MESSAGE_BYTES));
    }
    unread = unread.empty() ? message : message + '\n' + unread;
}

aclError Report(const char* function, aclError code, const char* reason) {
    AddMessage(fmt::format("{}: {}", function, reason));
    Errors().lastCode = code;
    return code;
}

aclError CheckLevel(const char* function, aclrtLastErrLevel level) {
    return Guard(function, [&] {
        if (level != ACL_RT_THREAD_LEVEL) {
            throw Error(ACL_ERROR_INVALID_PARAM, "level must be ACL_RT_THREAD_LEVEL, but is {}", int{level});
        }
    });
}

}  // namespace

aclError ReportCurrentException(const char* function) noexcept {
    try {
        try {
            throw;
        } catch (const Error& error) {
            return Report(function, error.Code(), error.what());
        } catch (const std::bad_alloc&) {
            return Report(function, ACL_ERROR_BAD_ALLOC, "the host is out of memory");
        } catch (const std::exception& error) {
            return Report(function, ACL_ERROR_INTERNAL_ERROR, error.what());
        }
    } catch (...) {
        return ACL_ERROR_BAD_ALLOC;  // Not even the message could be kept.
    }
}

void PrintToStderr(const std::string& message) { (void)std::fputs(("foothill: " + message + '\n').c_str(), stderr); }

}  // namespace foothill::runtime

using namespace foothill::runtime;

const char* aclGetRecentErrMsg() {
    ThreadErrors& errors = Errors();
    errors.returned = std::exchange(errors.unread, {});
    return errors.returned.empty() ? nullptr : errors.returned.c_str();
}

aclError aclrtPeekAtLastError(aclrtLastErrLevel level) {
    const aclError refusal = CheckLevel(__func__, level);
    return refusal != ACL_SUCCESS ? refusal : Errors().lastCode;
}

aclError aclrtGetLastError(aclrtLastErrLevel level) {
    const aclError refusal = CheckLevel(__func__, level);
    return refusal != ACL_SUCCESS ? refusal : std::exchange(Errors().lastCode, ACL_SUCCESS);
}

void foothillReportError(const char* message) {
    Guard(__func__, [&] { AddMessage(NotNull("message", message)); });
}
