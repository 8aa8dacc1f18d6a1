// Element-wise logic: on bits, on truth values, and on the classes of floating-point numbers.
#pragma once

#include "foothill/high_level/math.h"

namespace AscendC {

FOOTHILL_COUNTED_OR_WHOLE(Xor, src0, XOR, (FOOTHILL_REUSE), (int16_t, uint16_t), FOOTHILL_TWO_SOURCES)

#if __NPU_ARCH__ == 3510
#define FOOTHILL_BITWISE(Name, FUNCTION, ...)                                                                    \
    FOOTHILL_RESERVED_CONFIG(Name, BITWISE_##FUNCTION)                                                           \
    FOOTHILL_ELEMENTWISE(Name, FUNCTION, (FOOTHILL_CONFIG_FIRST(Name, BITWISE_##FUNCTION)), (FOOTHILL_INTEGERS), \
                         __VA_ARGS__, (uint32_t count), count, (), CallOf(#Name))
FOOTHILL_BITWISE(BitwiseAnd, AND, FOOTHILL_TWO_SOURCES)
FOOTHILL_BITWISE(BitwiseOr, OR, FOOTHILL_TWO_SOURCES)
FOOTHILL_BITWISE(BitwiseXor, XOR, FOOTHILL_TWO_SOURCES)
FOOTHILL_BITWISE(BitwiseNot, NOT, FOOTHILL_ONE_SOURCE(0))
#undef FOOTHILL_BITWISE

#define FOOTHILL_LOGICAL(Name, FUNCTION, OPERANDS, SOURCES)                                                     \
    FOOTHILL_RESERVED_CONFIG(Name, FUNCTION)                                                                    \
    FOOTHILL_ELEMENTWISE(Name, FUNCTION, (FOOTHILL_CONFIG_FIRST(Name, FUNCTION), typename U), (bool), OPERANDS, \
                         SOURCES, (uint32_t count), count, (), CallOf(#Name))
#define FOOTHILL_LOGICAL_PAIR(Name, FUNCTION)                                                  \
    FOOTHILL_LOGICAL(Name, FUNCTION, (const LocalTensor<U>& src0, const LocalTensor<U>& src1), \
                     ({ArgumentOf<U>(src0), ArgumentOf<U>(src1)}))
FOOTHILL_LOGICAL_PAIR(LogicalAnd, LOGICAL_AND)
FOOTHILL_LOGICAL_PAIR(LogicalOr, LOGICAL_OR)
FOOTHILL_LOGICAL_PAIR(LogicalXor, LOGICAL_XOR)
FOOTHILL_LOGICAL(LogicalNot, LOGICAL_NOT, (const LocalTensor<U>& src), ({ArgumentOf<U>(src)}))
#undef FOOTHILL_LOGICAL_PAIR
#undef FOOTHILL_LOGICAL

/// One source is a scalar. Of two tensors, that at `scalarIndex` gives its first element.
#define FOOTHILL_LOGICAL_SCALAR(Name, FUNCTION)                                                               \
    struct Name##Config {                                                                                     \
        bool isReuseSource;                                                                                   \
        int8_t scalarIndex;                                                                                   \
    };                                                                                                        \
    inline constexpr Name##Config DEFAULT_##FUNCTION##S_CONFIG{false, 1};                                     \
    template <FOOTHILL_CONFIG_FIRST(Name, FUNCTION##S), typename U, typename S>                               \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const U& src0, const S& src1, uint32_t count) {      \
        using namespace foothill::high_level;                                                                 \
        FOOTHILL_REQUIRE_TYPE(#Name, T, bool);                                                                \
        static_assert(IS_TENSOR<U> || IS_TENSOR<S>, #Name " takes at least one tensor");                      \
        static_assert(config.scalarIndex == 0 || config.scalarIndex == 1, "scalarIndex is 0 or 1");           \
        using Element = typename std::conditional_t<IS_TENSOR<U>, U, S>::PrimType;                            \
        Elementwise operands{                                                                                 \
            Function::FUNCTION, count, ArrayOf(dst), {ArgumentOf<Element>(src0), ArgumentOf<Element>(src1)}}; \
        if constexpr (IS_TENSOR<U> && IS_TENSOR<S>) {                                                         \
            operands.sources[config.scalarIndex].kind = Argument::Kind::FIRST_ELEMENT;                        \
        }                                                                                                     \
        foothillElementwise(CallOf(#Name), operands);                                                         \
    }
FOOTHILL_LOGICAL_SCALAR(LogicalAnds, LOGICAL_AND)
FOOTHILL_LOGICAL_SCALAR(LogicalOrs, LOGICAL_OR)
#undef FOOTHILL_LOGICAL_SCALAR

template <typename T, typename U, typename S, typename V>
FOOTHILL_INLINE void Where(const LocalTensor<T>& dst, const U& src0, const S& src1, const LocalTensor<V>& condition,
                           uint32_t count) {
    using namespace foothill::high_level;
    FOOTHILL_REQUIRE_TYPE("Where", T, bool, FOOTHILL_NUMBERS);
    FOOTHILL_REQUIRE_TYPE("Where's condition", V, bool);
    foothillElementwise(
        CallOf("Where"),
        {Function::WHERE, count, ArrayOf(dst), {ArgumentOf<T>(src0), ArgumentOf<T>(src1), ArgumentOf<V>(condition)}});
}

#define FOOTHILL_CLASSIFY(Name, FUNCTION, TEMPLATE, Dst, Src, TYPES, SCRATCH, CALL)                                 \
    template <FOOTHILL_UNWRAP TEMPLATE, typename U>                                                                 \
    FOOTHILL_INLINE void Name(const LocalTensor<Dst>& dst, const LocalTensor<Src>& src,                             \
                              FOOTHILL_UNWRAP SCRATCH uint32_t count) {                                             \
        using namespace foothill::high_level;                                                                       \
        FOOTHILL_REQUIRE_TYPE(#Name, Src, FOOTHILL_UNWRAP TYPES);                                                   \
        static_assert(foothill::kernel::IS_ONE_OF<Dst, bool, Src>, #Name " takes a dst of bool, or of src's type"); \
        foothillElementwise(CALL, {Function::FUNCTION, count, ArrayOf(dst), {ArgumentOf<Src>(src)}});               \
    }
FOOTHILL_RESERVED_CONFIG(IsNan, IS_NAN)
FOOTHILL_RESERVED_CONFIG(IsInf, IS_INF)
FOOTHILL_EITHER_SCRATCH(FOOTHILL_CLASSIFY, IsNan, IS_NAN, (FOOTHILL_CONFIG_FIRST(IsNan, IS_NAN)), T, U, FOOTHILL_FLOATS)
FOOTHILL_EITHER_SCRATCH(FOOTHILL_CLASSIFY, IsInf, IS_INF, (FOOTHILL_CONFIG_FIRST(IsInf, IS_INF)), T, U, FOOTHILL_FLOATS)
FOOTHILL_CLASSIFY(IsFinite, IS_FINITE, (typename T), U, T, (half, bfloat16_t, float), (), CallOf("IsFinite"))
#undef FOOTHILL_CLASSIFY
#endif

}  // namespace AscendC
