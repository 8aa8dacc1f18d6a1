// Element-wise mathematics.
#pragma once

#include "foothill/high_level/describe.h"

namespace AscendC {

// What dav-3510 takes after isReuseSource.
#define FOOTHILL_CONFIGURED(Name, DEFAULT) (FOOTHILL_REUSE FOOTHILL_AND_ON_3510(const Name##Config& config = DEFAULT))
#if __NPU_ARCH__ == 3510
#define FOOTHILL_ANY_MAGNITUDE(Name) static_cast<float>(config.algo == Name##Algo::RADIAN_REDUCTION)
#else
#define FOOTHILL_ANY_MAGNITUDE(Name) 0
#endif

#define FOOTHILL_UNARY(Name, FUNCTION, TEMPLATE, parameter) \
    FOOTHILL_COUNTED_OR_WHOLE(Name, src, FUNCTION, TEMPLATE, FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(parameter))
FOOTHILL_UNARY(Sin, SIN, FOOTHILL_CONFIGURED(Sin, defaultSinConfig), FOOTHILL_ANY_MAGNITUDE(Sin))
FOOTHILL_UNARY(Cos, COS, FOOTHILL_CONFIGURED(Cos, defaultCosConfig), FOOTHILL_ANY_MAGNITUDE(Cos))
FOOTHILL_UNARY(Tan, TAN, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Asin, ASIN, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Acos, ACOS, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Atan, ATAN, FOOTHILL_CONFIGURED(Atan, defaultAtanConfig), 0)
FOOTHILL_UNARY(Sinh, SINH, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Cosh, COSH, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Tanh, TANH, FOOTHILL_CONFIGURED(Tanh, DEFAULT_TANH_CONFIG), 0)
FOOTHILL_UNARY(Asinh, ASINH, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Acosh, ACOSH, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Atanh, ATANH, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Erf, ERF, FOOTHILL_CONFIGURED(Erf, defaultErfConfig), 0)
FOOTHILL_UNARY(Erfc, ERFC, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Trunc, TRUNC, (FOOTHILL_REUSE), 0)
FOOTHILL_UNARY(Frac, FRAC, (FOOTHILL_REUSE), 0)
#undef FOOTHILL_UNARY
#undef FOOTHILL_ANY_MAGNITUDE

FOOTHILL_COUNTED(Floor, FLOOR, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED(Ceil, CEIL, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED(Round, RINT, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED(Lgamma, LGAMMA, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED(Digamma, DIGAMMA, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED(Exp, EXP, (typename T, uint8_t taylorExpandLevel, bool isReuseSource = false), FOOTHILL_FLOATS,
                 FOOTHILL_ONE_SOURCE(taylorExpandLevel))
FOOTHILL_COUNTED_OR_WHOLE(Sign, src, SIGN, (FOOTHILL_REUSE), (half, float FOOTHILL_AND_ON_3510(int64_t)),
                          FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED_OR_WHOLE(Fmod, src0, FMOD, FOOTHILL_CONFIGURED(Fmod, DEFAULT_FMOD_CONFIG), FOOTHILL_FLOATS,
                          FOOTHILL_TWO_SOURCES)

#define FOOTHILL_POWER(WHOLE, Base, Exponent)                                                                  \
    FOOTHILL_COUNTED_OR_WHOLE(                                                                                 \
        Power, WHOLE, POWER, FOOTHILL_CONFIGURED(Power, defaultPowerConfig),                                   \
        (half, float, int32_t FOOTHILL_AND_ON_3510(bfloat16_t, int8_t, uint8_t, int16_t, uint16_t, uint32_t)), \
        (const Base& src0, const Exponent& src1), ({ArgumentOf<T>(src0), ArgumentOf<T>(src1)}))
FOOTHILL_POWER(src0, LocalTensor<T>, LocalTensor<T>)
FOOTHILL_POWER(src0, LocalTensor<T>, T)
FOOTHILL_POWER(src1, T, LocalTensor<T>)
#undef FOOTHILL_POWER
#undef FOOTHILL_CONFIGURED

#define FOOTHILL_CLAMP(Name, SOURCES)                                                             \
    FOOTHILL_EITHER_SCRATCH(FOOTHILL_ELEMENTWISE, Name, CLAMP, (FOOTHILL_REUSE), FOOTHILL_FLOATS, \
                            (const LocalTensor<T>& src), SOURCES, (const T scalar, uint32_t calCount), calCount)
FOOTHILL_CLAMP(ClampMin, ({ArgumentOf<T>(src), ArgumentOf<T>(scalar)}))
FOOTHILL_CLAMP(ClampMax, ({ArgumentOf<T>(src), {}, ArgumentOf<T>(scalar)}))
#undef FOOTHILL_CLAMP

/// dst += src·scalarValue, which for halves is rounded only once.
template <typename T, typename U, bool isReuseSource = false>
FOOTHILL_INLINE void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, const U scalarValue,
                          const LocalTensor<uint8_t>& sharedTmpBuffer, uint32_t calCount) {
    using namespace foothill::high_level;
    FOOTHILL_REQUIRE_TYPE("Axpy", T, half, float);
    static_assert(foothill::kernel::IS_ONE_OF<U, half, T>, "Axpy takes a src of half, or of the type of dst");
    foothillElementwise(CallOf("Axpy", sharedTmpBuffer), {Function::AXPY,
                                                          calCount,
                                                          ArrayOf(dst),
                                                          {ArgumentOf<U>(src), ArgumentOf<T>(dst)},
                                                          static_cast<float>(scalarValue)});
}

#if __NPU_ARCH__ == 3510
/// The options of a call that has none but a reserved one.
#define FOOTHILL_RESERVED_CONFIG(Name, NAME) \
    struct Name##Config {                    \
        bool isReuseSource;                  \
    };                                       \
    inline constexpr Name##Config DEFAULT_##NAME##_CONFIG{};
#define FOOTHILL_CONFIG_FIRST(Name, NAME) const Name##Config &config = DEFAULT_##NAME##_CONFIG, typename T
#define FOOTHILL_INTEGERS int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, int64_t, uint64_t
#define FOOTHILL_NUMBERS half, bfloat16_t, float, FOOTHILL_INTEGERS

FOOTHILL_RESERVED_CONFIG(Rint, RINT)
FOOTHILL_RESERVED_CONFIG(Fma, FMA)
FOOTHILL_RESERVED_CONFIG(Clamp, CLAMP)
FOOTHILL_RESERVED_CONFIG(SinCos, SINCOS)

FOOTHILL_COUNTED(Rint, RINT, (FOOTHILL_CONFIG_FIRST(Rint, RINT)), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_COUNTED(Fma, FMA, (FOOTHILL_CONFIG_FIRST(Fma, FMA)), FOOTHILL_FLOATS,
                 (const LocalTensor<T>& src0, const LocalTensor<T>& src1, const LocalTensor<T>& src2),
                 ({ArgumentOf<T>(src0), ArgumentOf<T>(src1), ArgumentOf<T>(src2)}))
FOOTHILL_COUNTED_OR_WHOLE(Hypot, src0, HYPOT, (FOOTHILL_REUSE), (half, bfloat16_t, float), FOOTHILL_TWO_SOURCES)
FOOTHILL_ELEMENTWISE(Clamp, CLAMP, (FOOTHILL_CONFIG_FIRST(Clamp, CLAMP), typename U, typename S), (FOOTHILL_NUMBERS),
                     (const LocalTensor<T>& src, const U& min, const S& max),
                     ({ArgumentOf<T>(src), ArgumentOf<T>(min), ArgumentOf<T>(max)}), (uint32_t count), count, (),
                     CallOf("Clamp"))

#define FOOTHILL_SINCOS(Name, Tensor, SCRATCH, CALL)                                               \
    template <FOOTHILL_CONFIG_FIRST(SinCos, SINCOS)>                                               \
    FOOTHILL_INLINE void Name(const Tensor& dst0, const Tensor& dst1, const Tensor& src,           \
                              FOOTHILL_UNWRAP SCRATCH uint32_t count) {                            \
        using namespace foothill::high_level;                                                      \
        FOOTHILL_REQUIRE_TYPE("SinCos", T, half, float);                                           \
        foothillElementwise(CALL, {Function::SIN, count, ArrayOf(dst0), {ArgumentOf<T>(src)}, 1}); \
        foothillElementwise(CALL, {Function::COS, count, ArrayOf(dst1), {ArgumentOf<T>(src)}, 1}); \
    }
FOOTHILL_EITHER_SCRATCH(FOOTHILL_SINCOS, SinCos, LocalTensor<T>)
#undef FOOTHILL_SINCOS
#endif

}  // namespace AscendC
