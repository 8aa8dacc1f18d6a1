// The registers and modes of AscendC::Reg, and the calls that make masks.
#pragma once

#include "foothill/kernel/cast.h"
#include "foothill/kernel/choice.h"
#include "foothill/kernel/elementary.h"
#include "foothill/kernel/reduce.h"
#include "foothill/reg/register.h"

namespace AscendC {

constexpr uint32_t VECTOR_REG_WIDTH = foothill::isa::REGISTER_BYTES;
constexpr uint32_t VECTOR_REG_WIDTH_2XVL = 2 * VECTOR_REG_WIDTH;
constexpr uint32_t GetVecLen() { return VECTOR_REG_WIDTH; }

enum class SpecialPurposeReg : uint8_t { AR };

namespace Reg {

struct RegTrait {
    int REG_NUM = 1;
};
inline constexpr RegTrait RegTraitNumOne{1};
inline constexpr RegTrait RegTraitNumTwo{2};

template <typename T, const RegTrait& regTrait = RegTraitNumOne>
struct RegTensor : foothill::reg::Register<T, regTrait.REG_NUM> {
    FOOTHILL_REQUIRE_TYPE("RegTensor", T, bool, int4b_t, FOOTHILL_REG_CODES, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32,
                          FOOTHILL_B64, FOOTHILL_COMPLEX);
    static_assert(regTrait.REG_NUM == 1 || sizeof(T) == 8 || std::is_same_v<T, complex32>,
                  "RegTraitNumTwo takes only complex32 and 64-bit types");
    using ActualT = T;
    static constexpr RegTrait trait = regTrait;
    static constexpr int REG_NUM = regTrait.REG_NUM;
};

using MaskReg = foothill::reg::Mask;
using AddrReg = foothill::reg::AddressRegister;

/// Stands for the element type of a call's registers.
struct DefaultType {};

using MaskPattern = foothill::reg::Pattern;
using MemType = foothill::isa::AccessKind;
using ReduceType = AscendC::ReduceType;
enum class MaskMergeMode : uint8_t { UNKNOWN, MERGING, ZEROING };
enum class HighLowPart : uint8_t { LOWEST, HIGHEST };
enum class RegLayout : int8_t { UNKNOWN = -1, ZERO, ONE, TWO, THREE };
enum class PostLiteral : uint8_t { POST_MODE_NORMAL, POST_MODE_UPDATE };

template <typename T, const RegTrait& regTrait = RegTraitNumOne>
FOOTHILL_INLINE MaskReg UpdateMask(uint32_t& scalarValue) {
    return foothill::reg::TakeLanes<RegTensor<T, regTrait>::STEP>(scalarValue);
}

template <typename T, MaskPattern mode = MaskPattern::ALL, const RegTrait& regTrait = RegTraitNumOne>
FOOTHILL_INLINE MaskReg CreateMask() {
    return foothill::reg::PatternMask<RegTensor<T, regTrait>::STEP>(mode);
}

/// The mask that SetVectorMask set.
template <typename T>
FOOTHILL_INLINE MaskReg MoveMask() {
    static_assert(sizeof(T) == 2 || sizeof(T) == 4, "Reg::MoveMask takes only 16-bit and 32-bit types");
    return foothill::reg::CoreMask<sizeof(T)>();
}

/// Takes an index and a stride for each loop, the outermost first. Strides count elements.
template <typename T, typename... Inner>
FOOTHILL_INLINE AddrReg CreateAddrReg(uint16_t index0, uint32_t stride0, Inner... inner) {
    static_assert(sizeof...(Inner) <= 6, "Reg::CreateAddrReg follows at most four loops");
    AddrReg offset{0, stride0 * uint32_t{sizeof(T)}};
    if constexpr (sizeof...(Inner) != 0) {
        offset = CreateAddrReg<T>(inner...);
    }
    offset.bytes += index0 * stride0 * uint32_t{sizeof(T)};
    return offset;
}

/// Accesses finish in order here, so a barrier matters only to an observer.
template <MemType src, MemType dst>
FOOTHILL_INLINE void LocalMemBar() {
    constexpr auto IS_SCALAR = [](MemType type) {
        return type == MemType::SCALAR_STORE || type == MemType::SCALAR_LOAD || type == MemType::SCALAR_ALL;
    };
    constexpr auto IS_LOAD = [](MemType type) { return type == MemType::VEC_LOAD || type == MemType::SCALAR_LOAD; };
    static_assert(!(IS_SCALAR(src) && IS_SCALAR(dst)) && !(IS_LOAD(src) && IS_LOAD(dst)) &&
                      (src >= MemType::VEC_ALL) == (dst >= MemType::VEC_ALL),
                  "the chip has no LocalMemBar between these kinds of access");
    foothill::reg::Order({foothill::isa::RegisterStep::BARRIER, src, dst});
}

}  // namespace Reg

namespace MicroAPI = Reg;

}  // namespace AscendC

/// `T` is a call's optional template argument, and `R` the type of its registers.
#define FOOTHILL_REQUIRE_ELEMENT(name, T, R)                                                          \
    static_assert(::foothill::kernel::IS_ONE_OF<T, ::AscendC::Reg::DefaultType, typename R::Element>, \
                  "Reg::" name " is given a type that differs from its register's")
#define FOOTHILL_REQUIRE_REG(name, T, R, ...) \
    FOOTHILL_REQUIRE_ELEMENT(name, T, R);     \
    FOOTHILL_REQUIRE_TYPE("Reg::" name, typename R::Element, __VA_ARGS__)
#define FOOTHILL_REQUIRE_SINGLE(name, R) static_assert(R::REG_NUM == 1, "Reg::" name " takes only RegTraitNumOne")
#define FOOTHILL_REQUIRE_ZEROING(name, mode) \
    static_assert((mode) == ::AscendC::Reg::MaskMergeMode::ZEROING, "Reg::" name " takes only MaskMergeMode::ZEROING")
#define FOOTHILL_REG_NUMBERS FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32, FOOTHILL_B64
