// Error reports from an operator's host code. They reach the caller through aclGetRecentErrMsg.
#pragma once

#include <string>

#include "foothill/branch_hints.h"
#include "foothill/host/node.h"
#include "foothill/host/report.h"

namespace foothill::host {

// OP_LOGE starts with a status code in op_api code, and with a context or a name in op_host code.
inline const char* SubjectOf(int /*status*/) { return nullptr; }
inline const char* SubjectOf(std::nullptr_t) { return nullptr; }
inline const char* SubjectOf(const char* name) { return name; }
inline const char* SubjectOf(const std::string& name) { return name.c_str(); }
inline const char* SubjectOf(const NodeContext* context) {
    return context == nullptr ? nullptr : context->GetNodeName();
}

}  // namespace foothill::host

#define OP_LOGE(subject, ...) ::foothill::host::ReportError(::foothill::host::SubjectOf(subject), __VA_ARGS__)
#define OP_LOGE_WITHOUT_REPORT(...) OP_LOGE(__VA_ARGS__)

// Lesser messages go nowhere, and their arguments are not evaluated.
#define OP_LOGD(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)
#define OP_LOGI(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)
#define OP_LOGW(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)
#define OP_EVENT(...) FOOTHILL_UNEVALUATED(__VA_ARGS__)

#define OP_CHECK_IF(failed, log, leave) \
    do {                                \
        if (failed) {                   \
            log;                        \
            leave;                      \
        }                               \
    } while (false)
#define OP_CHECK(holds, log, leave) OP_CHECK_IF(!(holds), log, leave)
#define CHECK_RET(holds, result) OP_CHECK_IF(!(holds), , return result)
#define CHECK_COND(holds, status, ...) OP_CHECK_IF(!(holds), OP_LOGE(status, __VA_ARGS__), return status)
#define OP_CHECK_NO_RETURN(holds, log) OP_CHECK_IF(!(holds), log, )
#define OP_CHECK_NOTNULL(pointer) \
    CHECK_COND((pointer) != nullptr, ACLNN_ERR_INNER_NULLPTR, "%s must not be null", #pointer)
#define CHECK_RET_CODE(call, ...)                                     \
    do {                                                              \
        const int32_t foothillStatus = (call);                        \
        CHECK_COND(foothillStatus == 0, foothillStatus, __VA_ARGS__); \
    } while (false)
#define OP_CHECK_NULL_WITH_CONTEXT(context, pointer) \
    OP_CHECK_IF((pointer) == nullptr, OP_LOGE(context, "%s must not be null", #pointer), return ::ge::GRAPH_FAILED)
