// The control register, whose fields are the core's modes of saturation and of atomic copies.
#pragma once

#include "foothill/kernel/element.h"

namespace foothill::kernel {

constexpr uint32_t ATOMIC_TYPE_FIELD = 6;
constexpr uint32_t ATOMIC_OP_FIELD = 9;
constexpr uint32_t KEEP_INFINITY_BIT = 48;
constexpr uint32_t SATURATE_INTEGERS_BIT = 53;
constexpr uint32_t WRAP_CASTS_BIT = 59;
constexpr uint32_t GLOBAL_SATURATION_BIT = 60;
constexpr uint32_t COUNTER_MASK_BIT = 56;
constexpr uint64_t DEFAULT_CONTROL = uint64_t{1} << GLOBAL_SATURATION_BIT;

/// By the type's field, less one.
inline constexpr isa::Type ATOMIC_TYPES[] = {isa::Type::F32, isa::Type::F16, isa::Type::S16,
                                             isa::Type::S32, isa::Type::S8,  isa::Type::BF16};

inline uint64_t ReadControl() {
    const isa::CoreState& core = *foothillCore;
    const auto bit = [](bool set, uint32_t place) { return static_cast<uint64_t>(set) << place; };
    uint64_t control = bit(!core.saturateFloats, KEEP_INFINITY_BIT) |
                       bit(core.saturateIntegers, SATURATE_INTEGERS_BIT) | bit(!core.saturateCasts, WRAP_CASTS_BIT) |
                       bit(core.globalSaturation, GLOBAL_SATURATION_BIT) | bit(core.mask.counter, COUNTER_MASK_BIT) |
                       core.idleAtomicOp;
    for (uint64_t code = 1; core.atomic.op != isa::AtomicOp::NONE && code <= sizeof(ATOMIC_TYPES); ++code) {
        if (ATOMIC_TYPES[code - 1] == core.atomic.type) {
            control = (control & ~uint64_t{core.idleAtomicOp}) | code << ATOMIC_TYPE_FIELD |
                      (static_cast<uint64_t>(core.atomic.op) - 1) << ATOMIC_OP_FIELD;
        }
    }
    return control;
}

FOOTHILL_INLINE void WriteControl(uint64_t control) {
    isa::CoreState& core = *foothillCore;
    const auto has = [control](uint32_t place) { return (control >> place & 1) != 0; };
    const uint64_t type = control >> ATOMIC_TYPE_FIELD & 7;
    const uint64_t op = control >> ATOMIC_OP_FIELD & 3;
    if (type > sizeof(ATOMIC_TYPES) || op == 3) {
        foothillTrap("the control register is given an atomic type or operation that does not exist");
    }
    core.saturateFloats = !has(KEEP_INFINITY_BIT);
    core.saturateIntegers = IS_3510 && has(SATURATE_INTEGERS_BIT);
    core.saturateCasts = !has(WRAP_CASTS_BIT);
    core.globalSaturation = has(GLOBAL_SATURATION_BIT);
    core.mask.counter = has(COUNTER_MASK_BIT);
    core.atomic =
        type == 0 ? isa::AtomicMode{} : isa::AtomicMode{static_cast<isa::AtomicOp>(op + 1), ATOMIC_TYPES[type - 1]};
    core.idleAtomicOp = static_cast<uint16_t>(op << ATOMIC_OP_FIELD);
    if (ReadControl() != control) {
        foothillUnsupported("the control register's bits other than 6 to 10, 48, 53, 56, 59 and 60");
    }
}

template <int FIRST, int LAST>
constexpr uint64_t ControlField() {
    constexpr bool SINGLE = FIRST == LAST && (FIRST == 45 || FIRST == 50 || FIRST == 53 || FIRST == 59 || FIRST == 60);
    static_assert((FIRST == 48 && LAST == 48) || (IS_3510 && (SINGLE || (FIRST >= 6 && FIRST <= LAST && LAST <= 10))),
                  "this chip lets kernels reach no such bits of the control register; bit 48 works on all");
    return ((uint64_t{2} << (LAST - FIRST)) - 1) << FIRST;
}

}  // namespace foothill::kernel

namespace AscendC {

enum class SaturationMode : uint8_t { FLOAT, CAST };

template <SaturationMode mode>
inline void SetSaturationFlag(bool enableSat) {
    (mode == SaturationMode::FLOAT ? foothillCore->saturateFloats : foothillCore->saturateCasts) = enableSat;
}

template <SaturationMode mode>
inline bool GetSaturationFlag() {
    return mode == SaturationMode::FLOAT ? foothillCore->saturateFloats : foothillCore->saturateCasts;
}

template <int8_t startBit, int8_t endBit>
FOOTHILL_INLINE void SetCtrlSpr(int64_t value) {
    using namespace foothill::kernel;
    constexpr uint64_t FIELD = ControlField<startBit, endBit>();
    WriteControl((ReadControl() & ~FIELD) | (static_cast<uint64_t>(value) << startBit & FIELD));
}

template <int8_t startBit, int8_t endBit>
inline int64_t GetCtrlSpr() {
    return static_cast<int64_t>(
        (foothill::kernel::ReadControl() & foothill::kernel::ControlField<startBit, endBit>()) >> startBit);
}

template <int8_t startBit, int8_t endBit>
FOOTHILL_INLINE void ResetCtrlSpr() {
    static_assert(foothill::kernel::IS_3510 || startBit < 0, "only dav-3510 has ResetCtrlSpr");
    SetCtrlSpr<startBit, endBit>(static_cast<int64_t>(foothill::kernel::DEFAULT_CONTROL >> startBit));
}

}  // namespace AscendC
