// The high-level calls as the headers describe them. The library expands each into basic instructions, which all take
// the entry's return address as their source location.
#pragma once

#include "foothill/isa/core.h"

namespace foothill::high_level {

/// Adjacent elements in the unified buffer.
struct Array {
    uint8_t* address = nullptr;
    isa::Type type = isa::Type::F32;
};

/// An array, or one value that stands for every element.
struct Argument {
    enum class Kind : uint8_t { ABSENT, ARRAY, SCALAR, FIRST_ELEMENT };

    Kind kind = Kind::ABSENT;
    Array array;
    uint64_t scalar = 0;  ///< The bits of a value of the array's type.
};

/// What every call has: its name for messages, and its sharedTmpBuffer, if it was given one.
struct Call {
    const char* name;
    bool hasScratch = false;
    uint8_t* scratch = nullptr;
    uint32_t scratchBytes = 0;
};

// clang-format off
enum class Function : uint8_t {
    FLOOR, CEIL, RINT, TRUNC, FRAC, SIGN,
    SIN, COS, TAN, ASIN, ACOS, ATAN, SINH, COSH, TANH, ASINH, ACOSH, ATANH,
    EXP, ERF, ERFC, LGAMMA, DIGAMMA, POWER, FMOD, HYPOT, FMA, AXPY, CLAMP,
    SIGMOID, SWISH, GELU, FASTER_GELU, FASTER_GELU_V2, GEGLU, SWIGLU, REGLU,
    AND, OR, XOR, NOT, LOGICAL_AND, LOGICAL_OR, LOGICAL_XOR, LOGICAL_NOT, WHERE, IS_NAN, IS_INF, IS_FINITE,
};
// clang-format on

/// dst[i] = function(sources[0][i], ...)
struct Elementwise {
    Function function;
    uint32_t count;
    Array dst;
    Argument sources[3];
    /// Swish's β, Exp's number of terms, or 1 for a sine or cosine of any magnitude.
    float parameter = 0;
};

}  // namespace foothill::high_level

extern "C" {

FOOTHILL_API void foothillElementwise(const foothill::high_level::Call& call,
                                      const foothill::high_level::Elementwise& operands);
}
