#include "framework/errors.h"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <new>

#include "foothill/foothill.h"
#include "foothill/host/api_scope.h"
#include "foothill/host/log.h"

namespace foothill::host {
namespace {

thread_local const ApiCall* currentCall = nullptr;

}  // namespace

ApiScope::ApiScope(const ApiCall& call) : outer_(currentCall) {
    if (outer_ == nullptr) {
        currentCall = &call;
    }
}

ApiScope::~ApiScope() { currentCall = outer_; }

const ApiCall* ApiScope::Current() { return currentCall; }

void ReportError(const char* subject, const char* format, ...) {
    // Fixed buffers, since this also reports that memory has run out.
    std::array<char, 2048> text{};
    va_list arguments;
    va_start(arguments, format);
    (void)std::vsnprintf(text.data(), text.size(), format, arguments);
    va_end(arguments);

    const auto orEmpty = [](const char* part) { return part == nullptr ? "" : part; };
    const auto colonAfter = [](const char* part) { return part == nullptr ? "" : ": "; };
    const char* api = currentCall == nullptr ? nullptr : currentCall->name;
    std::array<char, 2304> line{};
    (void)std::snprintf(line.data(), line.size(), "%s%s%s%s%s", orEmpty(api), colonAfter(api), orEmpty(subject),
                        colonAfter(subject), text.data());
    foothillReportError(line.data());
}

}  // namespace foothill::host

namespace foothill::framework {

aclnnStatus ReportCurrentException(const char* subject) noexcept {
    try {
        throw;
    } catch (const Refusal& refusal) {
        host::ReportError(subject, "%s", refusal.what());
        return refusal.Status();
    } catch (const std::bad_alloc&) {
        host::ReportError(subject, "the host is out of memory");
    } catch (const std::exception& error) {
        host::ReportError(subject, "%s", error.what());
    } catch (...) {
        host::ReportError(subject, "an exception of unknown type was thrown");
    }
    return ACLNN_ERR_INNER;
}

}  // namespace foothill::framework
