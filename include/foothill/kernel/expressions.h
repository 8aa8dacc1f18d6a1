// The operator forms, such as `dst = a + b`. Arithmetic covers all of `dst`, and a comparison all of `a`.
#pragma once

#include "foothill/kernel/arithmetic.h"
#include "foothill/kernel/choice.h"
#include "foothill/kernel/elementary.h"

namespace foothill::kernel {

/// Nothing happens until it is assigned to a tensor.
template <typename Operation, typename T>
struct [[nodiscard]] Expression {
    template <typename Dst>
    FOOTHILL_INLINE void StoreIn(const AscendC::LocalTensor<Dst>& dst) const {
        Operation::Run(dst, left, right);
    }

    AscendC::LocalTensor<T> left;
    AscendC::LocalTensor<T> right;
};

}  // namespace foothill::kernel

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOOTHILL_OPERATOR(symbol, Name, call)                                                                          \
    namespace foothill::kernel {                                                                                       \
    struct Name {                                                                                                      \
        template <typename Dst, typename Src>                                                                          \
        FOOTHILL_INLINE static void Run(const Dst& dst, const Src& a, const Src& b) {                                  \
            AscendC::call;                                                                                             \
        }                                                                                                              \
    };                                                                                                                 \
    }                                                                                                                  \
    namespace AscendC {                                                                                                \
    template <typename T>                                                                                              \
    FOOTHILL_INLINE foothill::kernel::Expression<foothill::kernel::Name, T> operator symbol(const LocalTensor<T>& a,   \
                                                                                            const LocalTensor<T>& b) { \
        return {a, b};                                                                                                 \
    }                                                                                                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define FOOTHILL_ARITHMETIC(symbol, Call) \
    FOOTHILL_OPERATOR(symbol, Call##Operator, Call(dst, a, b, static_cast<int32_t>(dst.GetSize())))
#define FOOTHILL_COMPARISON(symbol, MODE) \
    FOOTHILL_OPERATOR(symbol, Operator##MODE, Compare(dst, a, b, AscendC::CMPMODE::MODE, a.GetSize()))

FOOTHILL_ARITHMETIC(+, Add)
FOOTHILL_ARITHMETIC(-, Sub)
FOOTHILL_ARITHMETIC(*, Mul)
FOOTHILL_ARITHMETIC(/, Div)
FOOTHILL_ARITHMETIC(&, And)
FOOTHILL_ARITHMETIC(|, Or)
FOOTHILL_COMPARISON(<, LT)
FOOTHILL_COMPARISON(>, GT)
FOOTHILL_COMPARISON(==, EQ)
FOOTHILL_COMPARISON(<=, LE)
FOOTHILL_COMPARISON(>=, GE)
FOOTHILL_COMPARISON(!=, NE)

#undef FOOTHILL_OPERATOR
#undef FOOTHILL_ARITHMETIC
#undef FOOTHILL_COMPARISON
