// Unpacking the attributes and shapes of operators on images.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "log/log.h"

namespace Ops::Math {

template <size_t N>
using Unpacked = std::tuple<ge::graphStatus, std::array<int64_t, N>>;

/// The list has N values, and each is valid.
template <size_t N, typename IsValid>
Unpacked<N> UnpackFixedDimListIntAttr(const foothill::host::NodeContext* context, const char* name,
                                      const gert::TypedContinuousVector<int64_t>* list, IsValid isValid,
                                      const char* rule) {
    std::array<int64_t, N> values{};
    if (list == nullptr || list->GetSize() != N) {
        OP_LOGE(context, "%s must have %zu values, but has %zu", name, N, list == nullptr ? 0 : list->GetSize());
        return {ge::GRAPH_FAILED, values};
    }
    for (size_t i = 0; i < N; ++i) {
        values[i] = list->GetData()[i];
        if (!isValid(values[i])) {
            OP_LOGE(context, "%s[%zu] cannot be %ld: %s", name, i, values[i], rule);
            return {ge::GRAPH_FAILED, values};
        }
    }
    return {ge::GRAPH_SUCCESS, values};
}

/// The same, but one value may stand for all N.
template <size_t N, typename IsValid>
Unpacked<N> UnpackAdaptDimListIntAttr(const foothill::host::NodeContext* context, const char* name,
                                      const gert::TypedContinuousVector<int64_t>* list, IsValid isValid,
                                      const char* rule) {
    if (list == nullptr || list->GetSize() != 1) {
        return UnpackFixedDimListIntAttr<N>(context, name, list, isValid, rule);
    }
    std::array<int64_t, N> values{};
    values.fill(list->GetData()[0]);
    const gert::TypedContinuousVector<int64_t> repeated(values.data(), N);
    return UnpackFixedDimListIntAttr<N>(context, name, &repeated, isValid, rule);
}

inline Unpacked<4> GetImgDataDimsByNCHWOrder(const foothill::host::NodeContext* context, const char* name,
                                             const gert::Shape& shape, ge::Format format) {
    if (shape.GetDimNum() != 4 || (format != ge::FORMAT_NCHW && format != ge::FORMAT_NHWC)) {
        OP_LOGE(context, "%s must be NCHW or NHWC, but is %s with shape %s", name, foothill::host::NameOf(format),
                Base::ToString(shape).c_str());
        return {ge::GRAPH_FAILED, {}};
    }
    if (format == ge::FORMAT_NHWC) {
        return {ge::GRAPH_SUCCESS, {shape[0], shape[3], shape[1], shape[2]}};
    }
    return {ge::GRAPH_SUCCESS, {shape[0], shape[1], shape[2], shape[3]}};
}

}  // namespace Ops::Math
