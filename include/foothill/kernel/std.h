// The part of the standard library that kernels have, and the older traits beside it.
#pragma once

#include <tuple>
#include <utility>

#include "foothill/kernel/element.h"

namespace AscendC {
namespace Std {

// clang-format off
// NOLINTBEGIN(misc-unused-using-decls)
using std::add_const, std::add_const_t, std::add_cv, std::add_cv_t, std::add_lvalue_reference,
    std::add_lvalue_reference_t, std::add_pointer, std::add_pointer_t, std::add_rvalue_reference,
    std::add_rvalue_reference_t, std::add_volatile, std::add_volatile_t, std::bool_constant, std::conditional,
    std::conditional_t, std::decay, std::decay_t, std::declval, std::enable_if, std::enable_if_t, std::false_type,
    std::forward, std::forward_as_tuple, std::get, std::index_sequence, std::index_sequence_for,
    std::integer_sequence, std::integral_constant, std::is_array, std::is_array_v, std::is_base_of, std::is_base_of_v,
    std::is_const, std::is_const_v, std::is_convertible, std::is_convertible_v, std::is_integral, std::is_integral_v,
    std::is_lvalue_reference, std::is_lvalue_reference_v, std::is_pointer, std::is_pointer_v, std::is_reference,
    std::is_reference_v, std::is_rvalue_reference, std::is_rvalue_reference_v, std::is_same, std::is_same_v,
    std::is_void, std::is_void_v, std::make_index_sequence, std::make_integer_sequence, std::make_tuple, std::move,
    std::remove_const, std::remove_const_t, std::remove_cv, std::remove_cv_t, std::remove_pointer,
    std::remove_pointer_t, std::remove_reference, std::remove_reference_t, std::remove_volatile,
    std::remove_volatile_t, std::tie, std::true_type, std::tuple, std::tuple_element, std::tuple_size,
    std::tuple_size_v;
// NOLINTEND(misc-unused-using-decls)
// clang-format on

template <typename T>
struct is_floating_point
    : bool_constant<std::is_floating_point_v<T> || foothill::kernel::IS_ONE_OF<remove_cv_t<T>, half, bfloat16_t>> {};
template <typename T>
constexpr bool is_floating_point_v = is_floating_point<T>::value;

template <typename T, typename... Types>
struct is_one_of : bool_constant<foothill::kernel::IS_ONE_OF<T, Types...>> {};
template <typename T, typename... Types>
constexpr bool is_one_of_v = is_one_of<T, Types...>::value;

template <size_t value>
using Int = integral_constant<size_t, value>;

template <typename T, typename U>
constexpr T min(T src0, U src1) {
    static_assert(is_same_v<T, U>, "Std::min takes two values of one type");
    return src0 < src1 ? src0 : src1;
}

template <typename T, typename U>
constexpr T max(T src0, U src1) {
    static_assert(is_same_v<T, U>, "Std::max takes two values of one type");
    return src0 > src1 ? src0 : src1;
}

template <typename T>
constexpr T abs(T src) {
    return static_cast<T>(src > T{0} ? src : T{0} - src);
}

/// An integer's root is rounded down.
template <typename T>
inline T sqrt(T src) {
    return static_cast<T>(__builtin_sqrtl(src));
}

template <typename T, typename U>
constexpr auto ceil_division(T value, U divisor) {
    return (value + divisor - 1) / divisor;
}

template <typename T, typename U>
constexpr auto ceil_align(T value, U unit) {
    return ceil_division(value, unit) * unit;
}

}  // namespace Std

template <bool condition, typename IfTrue, typename IfFalse>
using Conditional = std::conditional<condition, IfTrue, IfFalse>;

template <typename T, typename U>
using IsSameType = std::is_same<T, U>;

template <typename T, typename... Types>
constexpr bool SupportType() {
    return foothill::kernel::IS_ONE_OF<T, Types...>;
}

/// Groups types for SupportType.
template <typename... Types>
struct Tuple {};

}  // namespace AscendC
