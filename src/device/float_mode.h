#pragma once

#if defined(__x86_64__)
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace foothill::device {

/// Gives the thread the chip's arithmetic for a scope, whatever the program has set: round to nearest, subnormals
/// kept, no traps.
class ChipFloatMode {
public:
    ChipFloatMode(const ChipFloatMode&) = delete;
    ChipFloatMode& operator=(const ChipFloatMode&) = delete;

#if defined(__x86_64__)
    // <cfenv> would also save the x87 state, at a hundred times the cost.
    ChipFloatMode() : saved_(_mm_getcsr()) { _mm_setcsr(_MM_MASK_MASK); }
    ~ChipFloatMode() { _mm_setcsr(saved_); }

private:
    unsigned saved_;
#else
    ChipFloatMode() {
        std::fegetenv(&saved_);
        std::fesetenv(FE_DFL_ENV);
    }
    ~ChipFloatMode() { std::fesetenv(&saved_); }

private:
    std::fenv_t saved_{};
#endif
};

}  // namespace foothill::device
