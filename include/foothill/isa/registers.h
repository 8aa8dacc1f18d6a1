// What dav-3510's vector functions ask of the library. Arithmetic between registers touches no memory and is not
// observed.
#pragma once

#include "foothill/isa/instruction.h"
#include "foothill/kernel_descriptor.h"

namespace foothill::isa {

constexpr uint32_t REGISTER_BYTES = 256;

/// A load or a store of adjacent bytes of the unified buffer. Gathers and strided moves are several.
struct RegisterAccess {
    const char* call;
    bool write;
    const void* address;
    uint32_t bytes;
    uint32_t alignment;
    const void* reg;  ///< Tells registers apart: the chip keeps one register's accesses in order.
    /// Null, or 256 bits in equal groups, one group for each element: those whose lowest bit is set take part.
    const uint64_t* mask = nullptr;
    uint32_t elementBytes = 1;
};

enum class RegisterStep : uint8_t { FUNCTION_BEGIN, FUNCTION_END, BARRIER };

/// Kinds of access that a barrier within a vector function orders.
enum class AccessKind : uint8_t { VEC_STORE, VEC_LOAD, SCALAR_STORE, SCALAR_LOAD, VEC_ALL, SCALAR_ALL };

struct RegisterOrdering {
    RegisterStep step;
    AccessKind before = AccessKind::VEC_ALL;
    AccessKind after = AccessKind::VEC_ALL;
};

/// FMA adds a·b to the destination and rounds once.
enum class RegisterOp : uint8_t {
    ADD,
    SUB,
    MUL,
    DIV,
    MAX,
    MIN,
    SQRT,
    EXP,
    LN,
    LOG2,
    LOG10,
    FMA,
    AND,
    OR,
    XOR,
    NOT,
    ABS,
    NEG
};

/// An operation up to FMA on every lane of a floating-point register.
struct RegisterMath {
    RegisterOp op;
    Type type;
    bool flushSubnormals;  ///< In the sources and in the result.
    void* dst;
    const void* a;
    const void* b;
};

/// What a conversion does beyond its result's range. KEEP gives an integer's low bits, or a float's infinity. FIXED is
/// for those with no choice: integers saturate, and floats do not.
enum class Overflow : uint8_t { FIXED, KEEP, SATURATE };

/// Converts the active lanes of a register, and clears the rest of another. Equal types round to whole numbers.
struct RegisterCast {
    Type from;
    Type to;
    Rounding rounding;
    Overflow overflow;
    uint8_t part;  ///< Which of each group of lanes the register with more lanes uses. 4-bit elements go in pairs.
    uint16_t dstBytes;
    uint16_t srcBytes;
    void* dst;
    const void* src;
    const uint64_t* mask;
};

}  // namespace foothill::isa

extern "C" {

/// Checks an access that the inline test did not pass; the caller then makes it.
FOOTHILL_API void foothillRegisterAccess(const foothill::isa::RegisterAccess& access);
/// For observers only: call it when `observed` is set.
FOOTHILL_API void foothillRegisterOrdering(foothill::isa::RegisterOrdering ordering);
FOOTHILL_API void foothillRegisterMath(const foothill::isa::RegisterMath& math);
FOOTHILL_API void foothillRegisterCast(const foothill::isa::RegisterCast& cast);
}
