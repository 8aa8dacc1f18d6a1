// Errors that the caller reads with aclGetRecentErrMsg.
#pragma once

#include "foothill/host/report.h"

#define REPORT_INNER_ERR_MSG(code, ...) ::foothill::host::ReportError(code, __VA_ARGS__)
#define REPORT_INNER_ERROR(...) REPORT_INNER_ERR_MSG(__VA_ARGS__)
#define REPORT_CALL_ERROR(...) REPORT_INNER_ERR_MSG(__VA_ARGS__)
