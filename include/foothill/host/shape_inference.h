// Shape inference that many operators share. A dimension of -1 is unknown, and so is the rank of the shape [-2].
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "foothill/host/infer_context.h"
#include "foothill/kernel_descriptor.h"

namespace foothill::host {

FOOTHILL_API ge::graphStatus ReduceShape(const gert::Shape& x, Span<const int64_t> axes, bool keepDims,
                                         gert::Shape& reduced);

}  // namespace foothill::host

namespace Ops::Base {

inline void SetUnknownRank(gert::Shape& shape) { shape = {ge::UNKNOWN_DIM_NUM}; }
inline bool IsUnknownRank(const gert::Shape& shape) { return shape == gert::Shape{ge::UNKNOWN_DIM_NUM}; }
inline void SetUnknownShape(int64_t rank, gert::Shape& shape) {
    shape.SetScalar();
    shape.resize(rank, ge::UNKNOWN_DIM);
}
FOOTHILL_API bool IsUnknownShape(const gert::Shape& shape);

/// A scalar counts as having one dimension.
template <typename Rank, typename Axis>
bool CheckAxisBounds(Rank rank, Axis axis) {
    const int64_t count = rank == 0 ? 1 : static_cast<int64_t>(rank);
    return static_cast<int64_t>(axis) >= -count && static_cast<int64_t>(axis) < count;
}

FOOTHILL_API bool BroadcastShape(const gert::Shape* a, const gert::Shape* b, gert::Shape* broadcast);

inline bool BroadcastShape(const std::vector<const gert::Shape*>& shapes, gert::Shape* broadcast) {
    gert::Shape all;
    for (const gert::Shape* shape : shapes) {
        if (!BroadcastShape(shape, &all, &all)) {
            return false;
        }
    }
    return BroadcastShape(&all, &all, broadcast);
}

/// Every output has the shape of the first input.
FOOTHILL_API ge::graphStatus InferShape4Elewise(gert::InferShapeContext* context);
/// The first output has the broadcast shape of the first inputs.
FOOTHILL_API ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context, size_t inputs);
FOOTHILL_API ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context);
/// The second input holds the axes, and the first attribute says whether they are kept.
FOOTHILL_API ge::graphStatus InferShape4Reduce(gert::InferShapeContext* context);

template <typename T>
ge::graphStatus ReduceDimsWithKeepDims(const gert::Shape* x, const T* axes, int32_t count, gert::Shape* reduced) {
    const std::vector<int64_t> wide(axes, axes + count);
    return foothill::host::ReduceShape(*x, {wide.data(), wide.size()}, true, *reduced);
}

template <typename T>
ge::graphStatus ReduceDimsWithoutKeepDims(const gert::Shape* x, const T* axes, int32_t count, gert::Shape* reduced) {
    const std::vector<int64_t> wide(axes, axes + count);
    return foothill::host::ReduceShape(*x, {wide.data(), wide.size()}, false, *reduced);
}

template <typename T>
ge::graphStatus ReduceDims(const gert::Shape* x, const gert::Tensor* axes, int32_t count, bool keepDims,
                           gert::Shape* reduced) {
    if (count > 0 && axes->GetAddr() == nullptr) {
        return ge::GRAPH_FAILED;
    }
    return (keepDims ? ReduceDimsWithKeepDims<T> : ReduceDimsWithoutKeepDims<T>)(x, axes->GetData<T>(), count, reduced);
}

}  // namespace Ops::Base
