#include "foothill/host/shape_inference.h"

#include <algorithm>

#include "foothill/host/log.h"
#include "foothill/host/tensor.h"
#include "util/const_util.h"

ge::graphStatus foothill::host::ReduceShape(const gert::Shape& x, Span<const int64_t> axes, bool keepDims,
                                            gert::Shape& reduced) {
    const auto rank = static_cast<int64_t>(x.size());
    for (const int64_t axis : axes) {
        OP_CHECK(Ops::Base::CheckAxisBounds(rank, axis),
                 OP_LOGE(nullptr, "shape %s has no axis %ld", op::ToString(x).GetString(), axis),
                 return ge::GRAPH_FAILED);
    }
    gert::Shape result;
    for (int64_t i = 0; i < rank; ++i) {
        const bool isReduced = std::ranges::any_of(axes, [&](int64_t axis) { return axis == i || axis == i - rank; });
        if (!isReduced || keepDims) {
            result.AppendDim(isReduced ? 1 : x[i]);
        }
    }
    reduced = result;
    return ge::GRAPH_SUCCESS;
}

namespace Ops::Base {

bool IsUnknownShape(const gert::Shape& shape) { return std::ranges::find(shape, ge::UNKNOWN_DIM) != shape.end(); }

bool BroadcastShape(const gert::Shape* a, const gert::Shape* b, gert::Shape* broadcast) {
    if (a == nullptr || b == nullptr || broadcast == nullptr) {
        return false;
    }
    if (IsUnknownRank(*a) || IsUnknownRank(*b)) {
        SetUnknownRank(*broadcast);
        return true;
    }
    // An unknown dimension can only be 1 or the other's.
    gert::Shape left = *a;
    gert::Shape right = *b;
    for (size_t back = 1; back <= std::min(left.size(), right.size()); ++back) {
        int64_t& one = left[left.size() - back];
        int64_t& other = right[right.size() - back];
        one = one == ge::UNKNOWN_DIM && other != 1 ? other : one;
        other = other == ge::UNKNOWN_DIM && one != 1 ? one : other;
    }
    OP_CHECK(op::BroadcastInferShape(left, right, *broadcast),
             OP_LOGE(nullptr, "shapes %s and %s do not broadcast", op::ToString(*a).GetString(),
                     op::ToString(*b).GetString()),
             return false);
    return true;
}

ge::graphStatus InferShape4Elewise(gert::InferShapeContext* context) {
    const gert::Shape* input = context->GetInputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, input);
    for (size_t i = 0; i < context->GetComputeNodeOutputNum(); ++i) {
        *context->GetOutputShape(i) = *input;
    }
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context, size_t inputs) {
    std::vector<const gert::Shape*> shapes(inputs);
    for (size_t i = 0; i < inputs; ++i) {
        shapes[i] = context->GetInputShape(i);
    }
    return BroadcastShape(shapes, context->GetOutputShape(0)) ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
}

ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context) { return InferShape4Broadcast(context, 2); }

ge::graphStatus InferShape4Reduce(gert::InferShapeContext* context) {
    const gert::Shape* input = context->GetInputShape(0);
    gert::Shape* output = context->GetOutputShape(0);
    const bool* keepDims = context->GetAttrs()->GetBool(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, input);
    OP_CHECK_NULL_WITH_CONTEXT(context, output);
    OP_CHECK_NULL_WITH_CONTEXT(context, keepDims);
    gert::Shape axes;
    if (!GetConstIntToShape(context, 1, axes)) {
        return ge::GRAPH_FAILED;
    }
    return foothill::host::ReduceShape(*input, {axes.data(), axes.size()}, *keepDims, *output);
}

}  // namespace Ops::Base
