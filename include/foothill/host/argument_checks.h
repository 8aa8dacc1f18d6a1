// Checks of an aclnn function's arguments. Each reports the argument, the rule and the value, and then runs `leave`.
#pragma once

#include <cstdint>

#include "foothill/host/log.h"
#include "foothill/host/type_rules.h"
#include "opdev/op_errno.h"

#define FOOTHILL_REQUIRE(holds, leave, ...) OP_CHECK(holds, OP_LOGE(ACLNN_ERR_PARAM_INVALID, __VA_ARGS__), leave)
#define FOOTHILL_TEXT(value) ::op::ToString(value).GetString()

#define OP_CHECK_NULL(argument, leave) FOOTHILL_REQUIRE((argument) != nullptr, leave, "%s must not be null", #argument)

inline bool IsNullptr(const void* pointer, const char* name) {
    FOOTHILL_REQUIRE(pointer != nullptr, return true, "%s must not be null", name);
    return false;
}

#define OP_CHECK_COMM_INPUT(workspaceSize, executor)                  \
    do {                                                              \
        OP_CHECK_NULL(workspaceSize, return ACLNN_ERR_PARAM_NULLPTR); \
        OP_CHECK_NULL(executor, return ACLNN_ERR_PARAM_NULLPTR);      \
    } while (false)

#define OP_CHECK_DTYPE_NOT_SUPPORT(tensor, allowed, leave)                                            \
    FOOTHILL_REQUIRE(::op::CheckType((tensor)->GetDataType(), allowed), leave,                        \
                     "%s must have one of the types %s, but has %s", #tensor, FOOTHILL_TEXT(allowed), \
                     FOOTHILL_TEXT((tensor)->GetDataType()))

#define OP_CHECK_DTYPE_NOT_MATCH(tensor, type, leave)                                                       \
    FOOTHILL_REQUIRE((tensor)->GetDataType() == (type), leave, "%s must have type %s, but has %s", #tensor, \
                     FOOTHILL_TEXT(type), FOOTHILL_TEXT((tensor)->GetDataType()))

#define OP_CHECK_DTYPE_NOT_SAME(a, b, leave)                                          \
    FOOTHILL_REQUIRE((a)->GetDataType() == (b)->GetDataType(), leave,                 \
                     "%s and %s must have the same type, but have %s and %s", #a, #b, \
                     FOOTHILL_TEXT((a)->GetDataType()), FOOTHILL_TEXT((b)->GetDataType()))

#define OP_CHECK_RESULT_DTYPE_CAST_FAILED(from, to, leave)                                                         \
    FOOTHILL_REQUIRE(::op::CanCast(from, to), leave,                                                               \
                     "the output's type must be able to hold a result of type %s, but is %s", FOOTHILL_TEXT(from), \
                     FOOTHILL_TEXT(to))

#define OP_CHECK_SHAPE_NOT_EQUAL(a, b, leave)                                          \
    FOOTHILL_REQUIRE((a)->GetViewShape() == (b)->GetViewShape(), leave,                \
                     "%s and %s must have the same shape, but have %s and %s", #a, #b, \
                     FOOTHILL_TEXT((a)->GetViewShape()), FOOTHILL_TEXT((b)->GetViewShape()))

/// A scalar counts as having shape [1].
#define OP_CHECK_SHAPE_AND_SCALAR_EQUAL(a, b, leave)                                                                 \
    FOOTHILL_REQUIRE(                                                                                                \
        ::foothill::host::NotScalar((a)->GetViewShape()) == ::foothill::host::NotScalar((b)->GetViewShape()), leave, \
        "%s and %s must have the same shape, but have %s and %s", #a, #b, FOOTHILL_TEXT((a)->GetViewShape()),        \
        FOOTHILL_TEXT((b)->GetViewShape()))

#define OP_CHECK_TENSORLIST_SIZE_EQUAL(a, b, leave)                                          \
    FOOTHILL_REQUIRE((a)->Size() == (b)->Size(), leave,                                      \
                     "%s and %s must be equally long, but have %zu and %zu tensors", #a, #b, \
                     static_cast<size_t>((a)->Size()), static_cast<size_t>((b)->Size()))

#define OP_CHECK_SHAPE_NOT_EQUAL_WITH_EXPECTED_SIZE(tensor, shape, leave)                                      \
    FOOTHILL_REQUIRE((tensor)->GetViewShape() == (shape), leave, "%s must have shape %s, but has %s", #tensor, \
                     FOOTHILL_TEXT(shape), FOOTHILL_TEXT((tensor)->GetViewShape()))

#define OP_CHECK_BROADCAST_AND_INFER_SHAPE(a, b, broadcast, leave)                                          \
    FOOTHILL_REQUIRE(::op::BroadcastInferShape((a)->GetViewShape(), (b)->GetViewShape(), broadcast), leave, \
                     "%s and %s must broadcast, but have shapes %s and %s", #a, #b,                         \
                     FOOTHILL_TEXT((a)->GetViewShape()), FOOTHILL_TEXT((b)->GetViewShape()))

#define OP_CHECK_BROADCAST(a, b, leave)                                   \
    do {                                                                  \
        ::op::Shape unusedBroadcast;                                      \
        OP_CHECK_BROADCAST_AND_INFER_SHAPE(a, b, unusedBroadcast, leave); \
    } while (false)

#define OP_CHECK_BROADCAST_WITH_SHAPE(tensor, shape, leave)                                        \
    FOOTHILL_REQUIRE(::op::CheckBroadcastShape((tensor)->GetViewShape(), shape), leave,            \
                     "%s must broadcast with %s, but has shape %s", #tensor, FOOTHILL_TEXT(shape), \
                     FOOTHILL_TEXT((tensor)->GetViewShape()))

#define FOOTHILL_REQUIRE_RANK(tensor, relation, words, rank, leave)                                           \
    FOOTHILL_REQUIRE((tensor)->GetViewShape().GetDimNum() relation static_cast<size_t>(rank), leave,          \
                     "%s must have " words "%zu dimensions, but has %zu", #tensor, static_cast<size_t>(rank), \
                     (tensor)->GetViewShape().GetDimNum())
#define OP_CHECK_WRONG_DIMENSION(tensor, rank, leave) FOOTHILL_REQUIRE_RANK(tensor, ==, "", rank, leave)
#define OP_CHECK_MAX_DIM(tensor, rank, leave) FOOTHILL_REQUIRE_RANK(tensor, <=, "at most ", rank, leave)
#define OP_CHECK_MIN_DIM(tensor, rank, leave) FOOTHILL_REQUIRE_RANK(tensor, >=, "at least ", rank, leave)

// Unlike the others, these two take the condition of failure.
#define OP_CHECK_ADD_TO_LAUNCHER_LIST_AICORE(failed, leave, ...) FOOTHILL_REQUIRE(!(failed), leave, __VA_ARGS__)
#define OP_CHECK_INFERSHAPE(failed, leave, ...) FOOTHILL_REQUIRE(!(failed), leave, __VA_ARGS__)

inline bool CheckReduceOutShape(const aclTensor* result, const aclTensor* out) {
    OP_CHECK_SHAPE_AND_SCALAR_EQUAL(result, out, return false);
    return true;
}
