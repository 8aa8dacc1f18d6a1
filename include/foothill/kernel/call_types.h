// The element types that each vector call takes. The table in docs/kernel-api.md is tested against this one.
#pragma once

#include "foothill/kernel/element.h"

// X(call, (on both chips), (added by dav-3510), (added by dav-3510 to the form with a count))
// clang-format off
#define FOOTHILL_CALL_TYPES(X) \
    X(Add, (half, float, int16_t, int32_t), (bfloat16_t, uint16_t, uint32_t), \
      (int8_t, uint8_t, int64_t, uint64_t, complex32, complex64)) \
    X(Sub, (half, float, int16_t, int32_t), (bfloat16_t, uint16_t, uint32_t), \
      (int8_t, uint8_t, int64_t, uint64_t, complex32, complex64)) \
    X(Mul, (half, float, int16_t, int32_t), (bfloat16_t, uint16_t, uint32_t), \
      (int64_t, uint64_t, complex32, complex64)) \
    X(Div, (half, float), (int16_t, uint16_t, int32_t, uint32_t), (int64_t, uint64_t, complex32, complex64)) \
    X(Max, (half, float, int16_t, int32_t), (bfloat16_t, uint16_t, uint32_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Min, (half, float, int16_t, int32_t), (bfloat16_t, uint16_t, uint32_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Adds, (half, float, int16_t, int32_t), (bfloat16_t), (int8_t, uint8_t, int64_t, uint64_t, complex32, complex64)) \
    X(Muls, (half, float, int16_t, int32_t), (bfloat16_t), (int64_t, uint64_t, complex32, complex64)) \
    X(Maxs, (half, float, int16_t, int32_t), (bfloat16_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Mins, (half, float, int16_t, int32_t), (bfloat16_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Subs, (), (half, bfloat16_t, float, int16_t, int32_t), (int64_t, uint64_t, complex32, complex64)) \
    X(Divs, (), (half, float), (int64_t, uint64_t, complex32, complex64)) \
    X(Exp, (half, float), (), ()) \
    X(Ln, (half, float), (), ()) \
    X(Sqrt, (half, float), (), ()) \
    X(Rsqrt, (half, float), (), ()) \
    X(LeakyRelu, (half, float), (), ()) \
    X(Reciprocal, (half, float), (), (int64_t, uint64_t)) \
    X(MulAddDst, (half, float), (), (int64_t, uint64_t)) \
    X(MulAddRelu, (half, float), (), (int64_t, uint64_t)) \
    X(Abs, (half, float), (int16_t, int32_t), (int8_t, int64_t)) \
    X(Neg, (), (), (half, float, int8_t, int16_t, int32_t, int64_t)) \
    X(Relu, (half, float, int32_t), (), (int64_t)) \
    X(AddRelu, (half, float, int16_t), (), (int64_t, uint64_t)) \
    X(SubRelu, (half, float, int16_t), (), (int64_t, uint64_t)) \
    X(Axpy, (half, float), (bfloat16_t), (int64_t, uint64_t)) \
    X(FusedMulAdd, (half, float), (bfloat16_t), (int64_t, uint64_t)) \
    X(Prelu, (), (), (half, float)) \
    X(AbsSub, (), (), (half, float)) \
    X(ExpSub, (), (), (half, float)) \
    X(Mull, (), (), (int32_t, uint32_t)) \
    X(Truncate, (), (), (half, bfloat16_t, float)) \
    X(BilinearInterpolation, (half), (), ()) \
    X(And, (int16_t, uint16_t), (int32_t, uint32_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Or, (int16_t, uint16_t), (int32_t, uint32_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Ands, (), (int16_t, uint16_t), (int64_t, uint64_t)) \
    X(Ors, (), (int16_t, uint16_t), (int64_t, uint64_t)) \
    X(Not, (int16_t, uint16_t), (half, float, int32_t, uint32_t), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(ShiftLeft, (int16_t, uint16_t, int32_t, uint32_t), (), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(ShiftRight, (int16_t, uint16_t, int32_t, uint32_t), (), (int8_t, uint8_t, int64_t, uint64_t)) \
    X(Compare, (half, float, int32_t), (bfloat16_t, int16_t, uint16_t, uint32_t), \
      (int8_t, uint8_t, int64_t, uint64_t, double)) \
    X(Select, (half, float), (bfloat16_t, int16_t, uint16_t, int32_t, uint32_t), \
      (int8_t, uint8_t, int64_t, uint64_t, complex32, complex64)) \
    X(Duplicate, (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t), (), \
      (bool, int8_t, uint8_t, int64_t, uint64_t, FOOTHILL_FLOAT8, FOOTHILL_FLOAT4, complex32, complex64)) \
    X(Copy, (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t), \
      (int8_t, uint8_t, int64_t, uint64_t, FOOTHILL_FLOAT8, FOOTHILL_FLOAT4), ()) \
    X(Brcb, (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t), (int8_t, uint8_t, int64_t, uint64_t), ()) \
    X(CreateVecIndex, (half, float, int16_t, int32_t), (), (int8_t, int64_t)) \
    X(Gather, (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t), (int64_t, uint64_t), (int8_t, uint8_t)) \
    X(Gatherb, (uint16_t, uint32_t), \
      (half, bfloat16_t, float, int16_t, int32_t, int8_t, uint8_t, int64_t, uint64_t), ()) \
    X(GatherMask, (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t), (int8_t, uint8_t), ()) \
    X(Scatter, (), (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t, int64_t, uint64_t), \
      (int8_t, uint8_t)) \
    X(Interleave, (), (), \
      (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t, int8_t, uint8_t, int64_t, uint64_t)) \
    X(DeInterleave, (), (), \
      (half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t, int8_t, uint8_t, int64_t, uint64_t)) \
    X(ReduceSum, (half, float), (int32_t, uint32_t), (int64_t, uint64_t)) \
    X(ReduceMax, (half, float), (int16_t, uint16_t, int32_t, uint32_t), (int64_t, uint64_t)) \
    X(ReduceMin, (half, float), (int16_t, uint16_t, int32_t, uint32_t), (int64_t, uint64_t)) \
    X(ReduceRepeat, (half, float), (int16_t, uint16_t, int32_t, uint32_t), ()) \
    X(ReduceDataBlock, (half, float), (), ()) \
    X(ReducePairElem, (half, float), (), ()) \
    X(Sort32, (half, float), (), ()) \
    X(MrgSort, (half, float), (), ()) \
    X(TransDataTo5HD, (half, float, int16_t, uint16_t, int32_t, uint32_t, int8_t, uint8_t), (bfloat16_t), ())
// clang-format on

namespace foothill::kernel {

/// The parameters of a function type are the list.
template <typename T, typename List>
inline constexpr bool IS_LISTED = false;
template <typename T, typename... Types>
inline constexpr bool IS_LISTED<T, void(Types...)> = IS_ONE_OF<T, Types...>;

/// `takes::Add<T, COUNTED>()` does not compile unless the chip has that form of the call for T.
namespace takes {

#if __NPU_ARCH__ == 3510
#define FOOTHILL_TAKES(Name, BOTH, ADDED, ADDED_COUNTED)                                                          \
    template <typename T, bool COUNTED = false>                                                                   \
    FOOTHILL_INLINE constexpr void Name() {                                                                       \
        static_assert(                                                                                            \
            IS_LISTED<T, void BOTH> || IS_LISTED<T, void ADDED> || (COUNTED && IS_LISTED<T, void ADDED_COUNTED>), \
            #Name " on this chip takes only " #BOTH " and " #ADDED ", and with a count " #ADDED_COUNTED);         \
    }
#else
#define FOOTHILL_TAKES(Name, BOTH, ADDED, ADDED_COUNTED)                                                            \
    template <typename T, bool COUNTED = false>                                                                     \
    FOOTHILL_INLINE constexpr void Name() {                                                                         \
        constexpr bool EXISTS = !std::is_same_v<void BOTH, void()> || sizeof(T) == 0;                               \
        static_assert(EXISTS, "only dav-3510 has " #Name);                                                          \
        static_assert(!EXISTS || IS_LISTED<T, void BOTH>, #Name " on this chip takes only " FOOTHILL_TEXT_OF BOTH); \
    }
#endif
FOOTHILL_CALL_TYPES(FOOTHILL_TAKES)
#undef FOOTHILL_TAKES

}  // namespace takes
}  // namespace foothill::kernel
