#include "framework/service.h"

#include <algorithm>
#include <bit>

#include "framework/copies.h"

namespace foothill::framework {

host::Dims DimsOf(const char* name, const aclIntArray* values) {
    if (NotNull(name, values)->Size() > host::MAX_RANK) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} must have at most {} values, but has {}", name, host::MAX_RANK,
                      values->Size());
    }
    return {values->GetData(), values->Size()};
}

uint32_t AxesOf(const host::Dims& dims, size_t rank) {
    const auto count = static_cast<int64_t>(std::max<size_t>(rank, 1));
    uint32_t axes = 0;
    for (const int64_t dim : dims) {
        axes |= dim >= -count && dim < count ? 1U << (dim + count) % count : 0;
    }
    if (static_cast<size_t>(std::popcount(axes)) != dims.size()) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "dimensions must differ and lie in [{}, {}), but are {}", -count, count,
                      op::ToString(dims).GetString());
    }
    return axes;
}

aclTensor Broadcast(const aclTensor& x, const op::Shape& shape) {
    const op::Shape& own = x.GetViewShape();
    if (op::Shape both; !op::BroadcastInferShape(own, shape, both) || both != shape) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "shape {} does not broadcast to {}", op::ToString(own).GetString(),
                      op::ToString(shape).GetString());
    }
    op::Strides strides(shape.size(), 0);
    for (size_t i = 0; i < own.size(); ++i) {
        strides[shape.size() - own.size() + i] = own[i] == 1 ? 0 : x.GetViewStrides()[i];
    }
    aclTensor view = x;
    SetShape(view, shape);
    view.SetViewStrides(strides);
    return view;
}

aclTensor Permuted(const aclTensor& x, const host::Dims& order) {
    const size_t rank = x.GetViewShape().size();
    AxesOf(order, rank);
    if (order.size() != rank) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "perm must name all {} dimensions, but is {}", rank,
                      op::ToString(order).GetString());
    }
    op::Shape shape;
    op::Strides strides;
    for (const int64_t dim : order) {
        const size_t from = dim < 0 ? dim + rank : dim;
        shape.AppendDim(x.GetViewShape()[from]);
        strides.push_back(x.GetViewStrides()[from]);
    }
    aclTensor view = x;
    SetShape(view, shape);
    view.SetViewStrides(strides);
    return view;
}

const aclTensor* Repeated(Plan& plan, int64_t value, op::DataType type, const op::Shape& shape) {
    aclTensor* element = NewHostTensor(plan, &value, ge::DT_INT64, 1, type);
    SetShape(*element, {});
    return CopyOf(plan, Broadcast(*element, shape));
}

}  // namespace foothill::framework
