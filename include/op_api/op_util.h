#pragma once

#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "log/log.h"
#include "register/op_impl_registry.h"

namespace ops {

/// The product of dimensions [begin, end).
inline int64_t GetPartShapeSize(const gert::Shape& shape, size_t begin, size_t end) {
    return gert::Shape(shape.data() + begin, end > begin ? end - begin : 0).GetShapeSize();
}

/// Dimensions count from either end.
template <typename Rank, typename Dim>
bool IsDimValid(Rank rank, Dim dim) {
    return static_cast<int64_t>(dim) >= -static_cast<int64_t>(rank) &&
           static_cast<int64_t>(dim) < static_cast<int64_t>(rank);
}

template <typename... Parts>
std::string ConcatString(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

inline std::string GetAttrValueErrMsg(const std::string& name, const std::string& given, const std::string& valid) {
    return "attribute " + name + " must be " + valid + ", but is " + given;
}

template <typename Rank, typename Dim>
std::string GenInvalidDimMsg(const std::string& name, Rank rank, Dim dim) {
    return ConcatString(name, " must lie in [", -static_cast<int64_t>(rank), ", ", rank, "), but is ", dim);
}

template <typename Rank, typename Dim>
std::string GenInvalidDimMsg(const std::string& name, size_t index, Rank rank, Dim dim) {
    return GenInvalidDimMsg(ConcatString(name, '[', index, ']'), rank, dim);
}

/// Whether its values are at hand.
inline bool IsConstTensor(const gert::Tensor* tensor) {
    return tensor != nullptr && (tensor->GetAddr() != nullptr || tensor->GetShapeSize() == 0);
}

inline std::vector<int64_t> ToVector(const gert::Shape& shape) { return shape; }

}  // namespace ops
