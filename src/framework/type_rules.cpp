#include "foothill/host/type_rules.h"

#include <string>
#include <utility>

namespace op {
namespace {

using foothill::host::BitsOf;

enum class Category : uint8_t { BOOL, INTEGER, FLOAT, COMPLEX, OTHER };

Category CategoryOf(DataType type) {
    if (type == ge::DT_BOOL) {
        return Category::BOOL;
    }
    if (IsIntegralType(type)) {
        return Category::INTEGER;
    }
    if (IsFloatingType(type)) {
        return Category::FLOAT;
    }
    return IsComplexType(type) ? Category::COMPLEX : Category::OTHER;
}

bool IsWideUnsigned(DataType type) { return CheckType(type, {ge::DT_UINT16, ge::DT_UINT32, ge::DT_UINT64}); }

/// The narrowest complex type whose parts hold a floating-point type.
DataType ComplexFor(DataType type) {
    switch (type) {
        case ge::DT_FLOAT16: return ge::DT_COMPLEX32;
        case ge::DT_DOUBLE: return ge::DT_COMPLEX128;
        default: return ge::DT_COMPLEX64;
    }
}

DataType Wider(DataType a, DataType b) { return BitsOf(a) >= BitsOf(b) ? a : b; }

}  // namespace

bool CanCast(DataType from, DataType to) {
    if (CategoryOf(from) == Category::OTHER || CategoryOf(to) == Category::OTHER) {
        return from == to;
    }
    return CategoryOf(from) <= CategoryOf(to);
}

DataType PromoteType(DataType a, DataType b) {
    if (a == b) {
        return a;
    }
    const auto [low, high] = CategoryOf(a) <= CategoryOf(b) ? std::pair(a, b) : std::pair(b, a);
    const Category category = CategoryOf(high);
    if (category == Category::OTHER || ((IsWideUnsigned(a) || IsWideUnsigned(b)) && category != Category::FLOAT)) {
        return ge::DT_UNDEFINED;
    }
    if (CategoryOf(low) != category) {
        return category == Category::COMPLEX && IsFloatingType(low) ? Wider(high, ComplexFor(low)) : high;
    }
    if (BitsOf(a) == BitsOf(b)) {  // Either int8 and uint8, or float16 and bfloat16.
        return category == Category::INTEGER ? ge::DT_INT16 : ge::DT_FLOAT;
    }
    return Wider(a, b);
}

ge::AscendString ToString(const std::initializer_list<DataType>& types) {
    std::string text;
    for (const DataType type : types) {
        text += (text.empty() ? "" : ", ") + std::string(foothill::host::NameOf(type));
    }
    return ('[' + text + ']').c_str();
}

}  // namespace op
