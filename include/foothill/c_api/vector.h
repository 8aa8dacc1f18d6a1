// The C API's operations on the unified buffer, which only dav-2201 has. Each has a form with a count, the same with
// a barrier after it, and a form with repeats and strides that uses the core's mask.
#pragma once

#include "foothill/c_api/system.h"
#include "foothill/kernel/operands.h"

namespace foothill::c_api {

template <typename>
constexpr bool HAS_MEMORY_CALLS = __NPU_ARCH__ == 2201;

template <typename T>
FOOTHILL_INLINE AscendC::LocalTensor<T> Tensor(const T* address) {
    return AscendC::LocalTensor<T>(kernel::LocalBuffer{kernel::Advance(address, 0), 0, AscendC::TPosition::VECCALC});
}

FOOTHILL_INLINE kernel::Lanes Repeats(uint8_t repeats) { return kernel::Repeats<false>(0, repeats); }

template <typename T>
FOOTHILL_INLINE void Select(T* dst, const T* src0, const T* src1, const kernel::Lanes& lanes,
                            const AscendC::BinaryRepeatParams& strides = {}) {
    const auto at = [](const T* address) { return kernel::Advance(address, 0); };
    foothillSelect({kernel::TypeOf<T>(), false, true, true, lanes.repeats, lanes.mask,
                    isa::Operand{at(dst), strides.dstBlkStride, strides.dstRepStride},
                    isa::Operand{at(src0), strides.src0BlkStride, strides.src0RepStride},
                    isa::Operand{at(src1), strides.src1BlkStride, strides.src1RepStride}, nullptr, 0});
}

template <typename T>
FOOTHILL_INLINE void Gather(T* dst, const T* src, const uint32_t* offsets, const kernel::Lanes& lanes,
                            uint32_t dstRepeatStride = isa::REPEAT_BLOCKS) {
    foothillGather({sizeof(T), lanes.repeats, lanes.mask, isa::Operand{kernel::Advance(dst, 0), 1, dstRepeatStride},
                    kernel::Advance(src, 0), kernel::Advance(offsets, 0)});
}

template <isa::Op OP, typename T, typename... Strides>
FOOTHILL_INLINE void Binary(T* dst, const T* src0, const T* src1, const kernel::Lanes& lanes, Strides... strides) {
    kernel::IssueBinary(OP, Tensor(dst), Tensor(src0), Tensor(src1), lanes, strides...);
}

template <isa::Op OP, typename T>
FOOTHILL_INLINE void Unary(T* dst, const T* src, T value, const kernel::Lanes& lanes, uint16_t dstBlock = 1,
                           uint16_t srcBlock = 1, uint16_t dstRepeat = isa::REPEAT_BLOCKS,
                           uint16_t srcRepeat = isa::REPEAT_BLOCKS) {
    constexpr isa::Type TYPE = kernel::TypeOf<T>();
    foothillVector({OP, TYPE, TYPE, isa::Rounding::NEAREST_EVEN, lanes.repeats, lanes.mask,
                    isa::Operand{kernel::Advance(dst, 0), dstBlock, dstRepeat},
                    isa::Operand{kernel::Advance(src, 0), srcBlock, srcRepeat}, isa::Operand{},
                    kernel::BitsOfValue(value)});
}

}  // namespace foothill::c_api

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOOTHILL_REQUIRE_MEMORY_CALL(name, ...)                                                     \
    using namespace foothill;                                                                       \
    static_assert(c_api::HAS_MEMORY_CALLS<T>, #name " on dav-3510 takes registers, not addresses"); \
    FOOTHILL_REQUIRE_TYPE(#name, T, __VA_ARGS__)

#define FOOTHILL_SYNC(name)                                            \
    template <typename T, typename... Arguments>                       \
    FOOTHILL_INLINE void name##_sync(T* dst, Arguments... arguments) { \
        name(dst, arguments...);                                       \
        asc_sync();                                                    \
    }

#define FOOTHILL_BINARY(name, Issue, ...)                                                                             \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name(T* dst, const T* src0, const T* src1, uint32_t count) {                                 \
        FOOTHILL_REQUIRE_MEMORY_CALL(name, __VA_ARGS__);                                                              \
        c_api::Issue(dst, src0, src1, kernel::Count(count));                                                          \
    }                                                                                                                 \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name(T* dst, const T* src0, const T* src1, uint8_t repeat, uint8_t dstBlock,                 \
                              uint8_t src0Block, uint8_t src1Block, uint8_t dstRepeat, uint8_t src0Repeat,            \
                              uint8_t src1Repeat) {                                                                   \
        FOOTHILL_REQUIRE_MEMORY_CALL(name, __VA_ARGS__);                                                              \
        c_api::Issue(dst, src0, src1, c_api::Repeats(repeat),                                                         \
                     AscendC::BinaryRepeatParams{dstBlock, src0Block, src1Block, dstRepeat, src0Repeat, src1Repeat}); \
    }                                                                                                                 \
    FOOTHILL_SYNC(name)

#define FOOTHILL_UNARY(name, OP, ...)                                                                               \
    template <typename T>                                                                                           \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint32_t count) {                                               \
        FOOTHILL_REQUIRE_MEMORY_CALL(name, __VA_ARGS__);                                                            \
        c_api::Unary<isa::Op::OP>(dst, src, T{}, kernel::Count(count));                                             \
    }                                                                                                               \
    template <typename T>                                                                                           \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint8_t repeat, uint16_t dstBlock, uint16_t srcBlock,           \
                              uint16_t dstRepeat, uint16_t srcRepeat) {                                             \
        FOOTHILL_REQUIRE_MEMORY_CALL(name, __VA_ARGS__);                                                            \
        c_api::Unary<isa::Op::OP>(dst, src, T{}, c_api::Repeats(repeat), dstBlock, srcBlock, dstRepeat, srcRepeat); \
    }                                                                                                               \
    FOOTHILL_SYNC(name)

#define FOOTHILL_WITH_SCALAR(name, OP)                                                                                \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name(T* dst, const T* src, std::common_type_t<T> value, uint32_t count) {                    \
        FOOTHILL_REQUIRE_MEMORY_CALL(name, half, float, int16_t, int32_t);                                            \
        c_api::Unary<isa::Op::OP>(dst, src, value, kernel::Count(count));                                             \
    }                                                                                                                 \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name(T* dst, const T* src, std::common_type_t<T> value, uint8_t repeat, uint16_t dstBlock,   \
                              uint16_t srcBlock, uint16_t dstRepeat, uint16_t srcRepeat) {                            \
        FOOTHILL_REQUIRE_MEMORY_CALL(name, half, float, int16_t, int32_t);                                            \
        c_api::Unary<isa::Op::OP>(dst, src, value, c_api::Repeats(repeat), dstBlock, srcBlock, dstRepeat, srcRepeat); \
    }                                                                                                                 \
    FOOTHILL_SYNC(name)

FOOTHILL_BINARY(asc_add, Binary<isa::Op::ADD>, half, float, int16_t, int32_t)
FOOTHILL_BINARY(asc_sub, Binary<isa::Op::SUB>, half, float, int16_t, int32_t)
FOOTHILL_BINARY(asc_mul, Binary<isa::Op::MUL>, half, float, int16_t, int32_t)
FOOTHILL_BINARY(asc_div, Binary<isa::Op::DIV>, half, float)
FOOTHILL_BINARY(asc_max, Binary<isa::Op::MAX>, half, float, int16_t, int32_t)
FOOTHILL_BINARY(asc_min, Binary<isa::Op::MIN>, half, float, int16_t, int32_t)
/// Every repeat takes `src0` where a bit of the compare register is set.
FOOTHILL_BINARY(asc_select, Select, half, float)
FOOTHILL_UNARY(asc_abs, ABS, half, float)
FOOTHILL_UNARY(asc_relu, RELU, half, float, int32_t)
FOOTHILL_UNARY(asc_exp, EXP, half, float)
FOOTHILL_UNARY(asc_sqrt, SQRT, half, float)
FOOTHILL_UNARY(asc_copy, COPY, int16_t, uint16_t, int32_t, uint32_t)
FOOTHILL_WITH_SCALAR(asc_add_scalar, ADDS)
FOOTHILL_WITH_SCALAR(asc_mul_scalar, MULS)

/// Offsets count bytes.
template <typename T>
FOOTHILL_INLINE void asc_gather(T* dst, const T* src, const uint32_t* offsets, uint32_t count) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_gather, int16_t, uint16_t, half, bfloat16_t, int32_t, uint32_t, float);
    c_api::Gather(dst, src, offsets, kernel::Count(count));
}
template <typename T>
FOOTHILL_INLINE void asc_gather(T* dst, const T* src, const uint32_t* offsets, uint16_t dstRepeat, uint8_t repeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_gather, int16_t, uint16_t, half, bfloat16_t, int32_t, uint32_t, float);
    c_api::Gather(dst, src, offsets, c_api::Repeats(repeat), dstRepeat);
}
FOOTHILL_SYNC(asc_gather)
// NOLINTEND(bugprone-macro-parentheses)

inline void asc_set_mask_count() { AscendC::SetMaskCount(); }
inline void asc_set_mask_norm() { AscendC::SetMaskNorm(); }
inline void asc_set_vector_mask(uint64_t high, uint64_t low) { AscendC::SetVectorMask<uint8_t>(high, low); }
FOOTHILL_INLINE void asc_set_cmp_mask(const void* bits) {
    foothillMoveCompareRegister({true, foothill::kernel::Advance(bits, 0)});
}

#undef FOOTHILL_REQUIRE_MEMORY_CALL
#undef FOOTHILL_SYNC
#undef FOOTHILL_BINARY
#undef FOOTHILL_UNARY
#undef FOOTHILL_WITH_SCALAR
