// From a call's typed arguments to its description.
#pragma once

#include "foothill/high_level/options.h"
#include "foothill/high_level/row_calls.h"
#include "foothill/kernel/tensor.h"

namespace foothill::high_level {

using Bytes = AscendC::LocalTensor<uint8_t>;

template <typename T>
FOOTHILL_INLINE Array ArrayOf(const AscendC::LocalTensor<T>& tensor) {
    return {tensor.Address(), kernel::TypeOf<T>()};
}

/// A tensor of T, or a scalar that converts to T.
template <typename T>
FOOTHILL_INLINE Argument ArgumentOf(const AscendC::LocalTensor<T>& tensor) {
    return {Argument::Kind::ARRAY, ArrayOf(tensor)};
}
template <typename T, typename Scalar, typename = std::enable_if_t<std::is_convertible_v<Scalar, T>>>
FOOTHILL_INLINE Argument ArgumentOf(const Scalar& scalar) {
    return {Argument::Kind::SCALAR, {nullptr, kernel::TypeOf<T>()}, kernel::BitsOfValue(static_cast<T>(scalar))};
}

/// A tensor of any type, or a scalar as a float.
template <typename T>
FOOTHILL_INLINE Argument FactorOf(const AscendC::LocalTensor<T>& tensor) {
    return ArgumentOf<T>(tensor);
}
FOOTHILL_INLINE Argument FactorOf(float scalar) { return ArgumentOf<float>(scalar); }

template <typename T>
constexpr bool IS_TENSOR = false;
template <typename T>
constexpr bool IS_TENSOR<AscendC::LocalTensor<T>> = true;

/// The length of a row that is padded to whole blocks.
template <typename T>
constexpr uint32_t Padded(uint32_t length) {
    constexpr uint32_t BLOCK = 8 * isa::BLOCK_BYTES / kernel::BITS_OF<T>;
    return (length + BLOCK - 1) / BLOCK * BLOCK;
}

/// Ends a list of parameters whose others all end with a comma.
struct End {};

FOOTHILL_INLINE Call CallOf(const char* name) { return {name}; }
FOOTHILL_INLINE Call CallOf(const char* name, const Bytes& scratch) {
    return {name, true, scratch.Address(), scratch.GetLength()};
}

}  // namespace foothill::high_level

#define FOOTHILL_UNWRAP(...) __VA_ARGS__
#define FOOTHILL_LIST_TEXT(...) FOOTHILL_TEXT_OF(__VA_ARGS__)

/// Declares `FORM(..., PARAMETER, CALL)` with and without a sharedTmpBuffer. PARAMETER is in parentheses, and ends with
/// a comma unless it is empty.
#define FOOTHILL_EITHER_SCRATCH(FORM, Name, ...)                             \
    FORM(Name, __VA_ARGS__, (), ::foothill::high_level::CallOf(#Name))       \
    FORM(Name, __VA_ARGS__, (const LocalTensor<uint8_t>& sharedTmpBuffer, ), \
         ::foothill::high_level::CallOf(#Name, sharedTmpBuffer))

/// Any call with and without a sharedTmpBuffer, which comes between the parameters BEFORE and AFTER. The body knows its
/// description as `call`.
#define FOOTHILL_CALL(Name, TEMPLATE, BEFORE, AFTER, ...) \
    FOOTHILL_EITHER_SCRATCH(FOOTHILL_FORM, Name, TEMPLATE, BEFORE, AFTER, (__VA_ARGS__))
#define FOOTHILL_FORM(Name, TEMPLATE, BEFORE, AFTER, BODY, SCRATCH, CALL)                              \
    template <FOOTHILL_UNWRAP TEMPLATE>                                                                \
    FOOTHILL_INLINE void Name(FOOTHILL_UNWRAP BEFORE, FOOTHILL_UNWRAP SCRATCH FOOTHILL_UNWRAP AFTER) { \
        using namespace foothill::high_level;                                                          \
        const Call call = CALL;                                                                        \
        FOOTHILL_UNWRAP BODY;                                                                          \
    }

/// An element-wise call. OPERANDS are its parameters between dst and sharedTmpBuffer, and SOURCES the description of
/// them, followed by a parameter if there is one.
#define FOOTHILL_ELEMENTWISE(Name, FUNCTION, TEMPLATE, TYPES, OPERANDS, SOURCES, COUNT_PARAMETER, COUNT, SCRATCH, \
                             CALL)                                                                                \
    template <FOOTHILL_UNWRAP TEMPLATE>                                                                           \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, FOOTHILL_UNWRAP OPERANDS,                                \
                              FOOTHILL_UNWRAP SCRATCH FOOTHILL_UNWRAP COUNT_PARAMETER) {                          \
        using namespace foothill::high_level;                                                                     \
        static_assert(foothill::kernel::IS_ONE_OF<T, FOOTHILL_UNWRAP TYPES>,                                      \
                      #Name " on this chip takes only " FOOTHILL_LIST_TEXT TYPES);                                \
        foothillElementwise(CALL, {Function::FUNCTION, COUNT, ArrayOf(dst), FOOTHILL_UNWRAP SOURCES});            \
    }

/// The two forms with a count.
#define FOOTHILL_COUNTED(Name, ...) \
    FOOTHILL_EITHER_SCRATCH(FOOTHILL_ELEMENTWISE, Name, __VA_ARGS__, (uint32_t calCount), calCount)

/// Those, and the two that take all of the tensor WHOLE.
#define FOOTHILL_COUNTED_OR_WHOLE(Name, WHOLE, ...)                                                      \
    FOOTHILL_COUNTED(Name, __VA_ARGS__)                                                                  \
    FOOTHILL_EITHER_SCRATCH(FOOTHILL_ELEMENTWISE, Name, __VA_ARGS__, (::foothill::high_level::End = {}), \
                            WHOLE.GetSize())

#define FOOTHILL_OF(T) const LocalTensor<T>&
#define FOOTHILL_REUSE typename T, bool isReuseSource = false
#define FOOTHILL_FLOATS (half, float)
#define FOOTHILL_ONE_SOURCE(parameter) (const LocalTensor<T>& src), ({ArgumentOf<T>(src)}, parameter)
#define FOOTHILL_TWO_SOURCES \
    (const LocalTensor<T>& src0, const LocalTensor<T>& src1), ({ArgumentOf<T>(src0), ArgumentOf<T>(src1)})
