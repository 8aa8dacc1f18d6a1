#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// The same memory under another format's name, which must suit its rank. With no executor, x itself is changed.
FOOTHILL_API const aclTensor* ReFormat(const aclTensor* x, const op::Format& format, aclOpExecutor* executor = nullptr);

/// Gives x if it has the format already. Foothill does not support converting one.
FOOTHILL_API const aclTensor* TransData(const aclTensor* x, op::Format format, int64_t groups, aclOpExecutor* executor);
inline const aclTensor* TransDataSpecial(const aclTensor* x, op::Format format, int64_t groups,
                                         aclOpExecutor* executor) {
    return TransData(x, format, groups, executor);
}

}  // namespace l0op
