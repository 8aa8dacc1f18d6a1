#include "cli/convert.h"

#include <cmath>
#include <cstring>

#include "cli/failure.h"
#include "foothill/narrow_float.h"

namespace foothill::cli {
namespace {

template <typename T>
Array Rounded(const Array& array) {
    Array result(
        {.dtype = ParseDtype("float32"), .shape = array.layout.shape, .fortranOrder = array.layout.fortranOrder});
    const int64_t count = array.layout.Count();
    for (int64_t index = 0; index < count; ++index) {
        T value{};
        std::memcpy(static_cast<void*>(&value), array.Element(index), sizeof(T));
        const auto rounded = static_cast<float>(value);
        if (std::isinf(rounded) && !std::isinf(static_cast<double>(value))) {
            throw Failure("the array holds {}, which is beyond the range of float32", static_cast<double>(value));
        }
        std::memcpy(&result.data.Bytes()[index * sizeof(float)], &rounded, sizeof(float));
    }
    fmt::print(stderr, "foothill: note: converted {} to float32\n", array.layout.dtype.name);
    return result;
}

}  // namespace

Array ToFloat32(Array array) {
    switch (array.layout.dtype.code) {
        case ACL_FLOAT: return array;
        case ACL_DOUBLE: return Rounded<double>(array);
        case ACL_FLOAT16: return Rounded<half>(array);
        case ACL_BF16: return Rounded<bfloat16_t>(array);
        case ACL_INT8: return Rounded<int8_t>(array);
        case ACL_BOOL:
        case ACL_UINT8: return Rounded<uint8_t>(array);
        case ACL_INT16: return Rounded<int16_t>(array);
        case ACL_UINT16: return Rounded<uint16_t>(array);
        case ACL_INT32: return Rounded<int32_t>(array);
        case ACL_INT64: return Rounded<int64_t>(array);
        default: throw Failure("the array must be real, but is {}", array.layout.dtype.name);
    }
}

}  // namespace foothill::cli
