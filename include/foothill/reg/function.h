// Vector functions. The chip finishes one's accesses before the next one's, so an observer is told where each lies.
#pragma once

#include "foothill/isa/core.h"
#include "foothill/isa/registers.h"
#include "foothill/kernel/qualifiers.h"

namespace foothill::reg {

FOOTHILL_INLINE void Order(isa::RegisterOrdering ordering) {
    if (__builtin_expect(foothillCore->observed, 0)) {
        foothillRegisterOrdering(ordering);
    }
}

/// Lasts as long as a vector function. One within another marks nothing.
class FunctionScope {
public:
    FOOTHILL_INLINE FunctionScope() : outermost_(!foothillCore->inVectorFunction) { Mark(true); }
    FOOTHILL_INLINE ~FunctionScope() { Mark(false); }
    FunctionScope(const FunctionScope&) = delete;
    FunctionScope& operator=(const FunctionScope&) = delete;

private:
    FOOTHILL_INLINE void Mark(bool inside) const {
        if (outermost_) {
            foothillCore->inVectorFunction = inside;
            Order({inside ? isa::RegisterStep::FUNCTION_BEGIN : isa::RegisterStep::FUNCTION_END});
        }
    }

    bool outermost_;
};

}  // namespace foothill::reg

#ifdef __FOOTHILL_CC__
// foothill-cc starts the body of such a function with a FunctionScope.
#undef __simd_vf__
#define __simd_vf__ __simd_vf__
#endif
/// Makes the block that follows a vector function.
#define __VEC_SCOPE__                                                \
    if (const ::foothill::reg::FunctionScope foothillScope; false) { \
    } else
#ifndef __local_mem__
#define __local_mem__
#endif

template <auto function, typename... Arguments>
FOOTHILL_INLINE void asc_vf_call(Arguments&&... arguments) {
    static_assert(!std::is_member_function_pointer_v<decltype(function)>,
                  "asc_vf_call takes a free function or a static member function");
    const foothill::reg::FunctionScope scope;
    function(arguments...);
}
