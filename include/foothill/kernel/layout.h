// A layout maps coordinates to offsets: it is a shape and strides, each a tuple whose parts may be tuples again.
#pragma once

#include "foothill/kernel/std.h"

namespace foothill::kernel {

template <typename T>
inline constexpr bool IS_TUPLE = false;
template <typename... Parts>
inline constexpr bool IS_TUPLE<std::tuple<Parts...>> = true;

template <typename T>
constexpr auto PartOf(const T& whole, std::index_sequence<> /*path*/) {
    return whole;
}
template <size_t FIRST, size_t... REST, typename T>
constexpr auto PartOf(const T& whole, std::index_sequence<FIRST, REST...> /*path*/) {
    return PartOf(std::get<FIRST>(whole), std::index_sequence<REST...>());
}

template <typename T>
constexpr int64_t ProductOf(const T& shape) {
    if constexpr (IS_TUPLE<T>) {
        return std::apply([](const auto&... parts) { return (int64_t{1} * ... * ProductOf(parts)); }, shape);
    } else {
        return static_cast<int64_t>(shape);
    }
}

/// One number stands for the coordinates of a nested shape, the first fastest.
template <size_t AXIS = 0, typename Coord, typename Shape, typename Stride>
constexpr int64_t OffsetOf(const Coord& coord, const Shape& shape, const Stride& stride) {
    if constexpr (!IS_TUPLE<Shape>) {
        return static_cast<int64_t>(coord) * static_cast<int64_t>(stride);
    } else if constexpr (AXIS == std::tuple_size_v<Shape>) {
        return 0;
    } else if constexpr (IS_TUPLE<Coord>) {
        return OffsetOf(std::get<AXIS>(coord), std::get<AXIS>(shape), std::get<AXIS>(stride)) +
               OffsetOf<AXIS + 1>(coord, shape, stride);
    } else {
        const auto index = static_cast<int64_t>(coord);
        const int64_t length = ProductOf(std::get<AXIS>(shape));
        const int64_t here = AXIS + 1 == std::tuple_size_v<Shape> ? index : index % length;
        return OffsetOf(here, std::get<AXIS>(shape), std::get<AXIS>(stride)) +
               OffsetOf<AXIS + 1>(index / length, shape, stride);
    }
}

}  // namespace foothill::kernel

namespace AscendC {

#define FOOTHILL_TUPLE(Name)                                     \
    template <typename... Parts>                                 \
    using Name = std::tuple<Parts...>;                           \
    template <typename... Parts>                                 \
    constexpr Name<Parts...> Make##Name(const Parts&... parts) { \
        return {parts...};                                       \
    }
FOOTHILL_TUPLE(Shape)
FOOTHILL_TUPLE(Stride)
FOOTHILL_TUPLE(Coord)
#undef FOOTHILL_TUPLE

template <typename ShapeType, typename StrideType>
class Layout {
public:
    // NOLINTNEXTLINE(google-explicit-constructor)
    constexpr Layout(const ShapeType& shape = {}, const StrideType& stride = {}) : shape_(shape), stride_(stride) {}

    constexpr const Layout& layout() const { return *this; }
    template <size_t... I>
    constexpr auto GetShape() const {
        return foothill::kernel::PartOf(shape_, std::index_sequence<I...>());
    }
    template <size_t... I>
    constexpr auto GetStride() const {
        return foothill::kernel::PartOf(stride_, std::index_sequence<I...>());
    }
    template <typename CoordType>
    constexpr int64_t operator()(const CoordType& coord) const {
        return foothill::kernel::OffsetOf(coord, shape_, stride_);
    }

private:
    ShapeType shape_;
    StrideType stride_;
};

template <typename ShapeType, typename StrideType>
constexpr Layout<ShapeType, StrideType> MakeLayout(const ShapeType& shape, const StrideType& stride) {
    return {shape, stride};
}

template <typename T>
struct is_layout : std::false_type {};
template <typename ShapeType, typename StrideType>
struct is_layout<Layout<ShapeType, StrideType>> : std::true_type {};
template <typename T>
constexpr bool is_layout_v = is_layout<T>::value;

template <typename CoordType, typename ShapeType, typename StrideType>
constexpr int64_t Crd2Idx(const CoordType& coord, const ShapeType& shape, const StrideType& stride) {
    return foothill::kernel::OffsetOf(coord, shape, stride);
}
template <typename CoordType, typename ShapeType, typename StrideType>
constexpr int64_t Crd2Idx(const CoordType& coord, const Layout<ShapeType, StrideType>& layout) {
    return layout(coord);
}

}  // namespace AscendC
