// CANN's system log, on which repositories build their own macros. Errors reach the caller as those of OP_LOGE do, and
// lesser messages go nowhere.
#pragma once

#include <cstdarg>
#include <cstdint>
#include <cstdio>

#include "foothill/host/report.h"

// NOLINTBEGIN(modernize-macro-to-enum,cert-dcl50-cpp): as CANN has them.
#define DLOG_DEBUG 0
#define DLOG_INFO 1
#define DLOG_WARN 2
#define DLOG_ERROR 3
#define DLOG_NULL 4
#define DLOG_EVENT 16
#define MSG_LENGTH 1024

enum : uint8_t { DLOG_TYPE_DEBUG, DLOG_TYPE_RUN };
/// The module that operators log as.
enum : uint8_t { OP = 63 };

inline int32_t CheckLogLevel(int32_t /*moduleId*/, int32_t level) { return level == DLOG_ERROR ? 1 : 0; }
inline int32_t AlogCheckDebugLevel(uint32_t /*moduleId*/, int32_t level) { return CheckLogLevel(OP, level); }

__attribute__((format(printf, 4, 5))) inline int32_t AlogRecord(uint32_t moduleId, uint32_t /*logType*/, int32_t level,
                                                                const char* format, ...) {
    if (AlogCheckDebugLevel(moduleId, level) == 1) {
        char text[MSG_LENGTH];
        va_list arguments;
        va_start(arguments, format);
        static_cast<void>(std::vsnprintf(text, sizeof(text), format, arguments));
        va_end(arguments);
        foothill::host::ReportError(nullptr, "%s", text);
    }
    return 0;
}
// NOLINTEND(modernize-macro-to-enum,cert-dcl50-cpp)

#define DlogRecord(moduleId, level, ...) AlogRecord(moduleId, DLOG_TYPE_DEBUG, level, __VA_ARGS__)
#define dlog_error(moduleId, ...) DlogRecord(moduleId, DLOG_ERROR, __VA_ARGS__)
#define dlog_warn(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)
#define dlog_info(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)
#define dlog_debug(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)

// Labels that the build of an operators' repository gives its log macros.
#ifndef OPS_UTILS_LOG_SUB_MOD_NAME
#define OPS_UTILS_LOG_SUB_MOD_NAME "OP"
#endif
#ifndef OPS_UTILS_LOG_PACKAGE_TYPE
#define OPS_UTILS_LOG_PACKAGE_TYPE ""
#endif
