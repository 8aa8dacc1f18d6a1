// What the l0op functions share.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/host/type_rules.h"
#include "foothill/host/values.h"
#include "framework/errors.h"
#include "framework/plan.h"

namespace foothill::framework {

/// Gives what `body(plan)` does, or null and a report.
template <typename Body>
const aclTensor* Service(const char* name, const aclTensor* x, aclOpExecutor* executor, Body body) {
    return ResultOrNull(name, [&]() -> const aclTensor* {
        NotNull("x", x);
        return body(PlanOf(executor));
    });
}

host::Dims DimsOf(const char* name, const aclIntArray* values);

/// Bit i says that the list names dimension i, from either end. Refuses one that is out of range or named twice.
uint32_t AxesOf(const host::Dims& dims, size_t rank);

/// A view of that shape, with a stride of 0 wherever x is repeated.
aclTensor Broadcast(const aclTensor& x, const op::Shape& shape);

/// A view whose dimension i is dimension order[i] of x.
aclTensor Permuted(const aclTensor& x, const host::Dims& order);

/// A new tensor whose elements all have that value.
const aclTensor* Repeated(Plan& plan, int64_t value, op::DataType type, const op::Shape& shape);

}  // namespace foothill::framework
