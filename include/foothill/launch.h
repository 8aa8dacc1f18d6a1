// What foothill-cc turns kernels and `<<<>>>` launches into. It includes this in every C++ file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "foothill/kernel/qualifiers.h"
#include "foothill/kernel/ub_scope.h"
#include "foothill/program.h"

namespace foothill::launch {

/// What stands between the angle brackets. It waits, while the arguments are evaluated, for the kernel's function.
class Configuration {
public:
    /// The second value is a number of bytes of dynamic UB, or in older programs a pointer that the chip ignores.
    template <typename Blocks, typename Second = int>
    explicit Configuration(const Blocks& blocks, const Second& second = 0, void* stream = nullptr) {
        pending_.blocks = static_cast<int64_t>(blocks);
        pending_.stream = stream;
        if constexpr (std::is_integral_v<Second>) {
            pending_.dynamicUbBytes = static_cast<int64_t>(second);
        }
        foothillBeginLaunch(&pending_);
    }
    template <typename Grid, typename Block, typename Bytes, typename Stream>
    Configuration(const Grid& /*grid*/, const Block& /*block*/, const Bytes& /*bytes*/, const Stream& /*stream*/) {
        static_assert(sizeof(Grid) == 0, "Foothill does not support SIMT (a launch with four values in <<<>>>)");
    }
    Configuration(const Configuration&) = delete;
    Configuration& operator=(const Configuration&) = delete;
    ~Configuration() { foothillEndLaunch(&pending_); }

private:
    FoothillPendingLaunch pending_{};
};

/// Each core gets its own copy of the arguments.
template <typename Body>
void RunBody(const void* arguments) {
    Body body = *static_cast<const Body*>(arguments);
    body();
}

/// Why this thread's latest launch was refused, or 0.
inline thread_local int refusal = 0;

template <uint32_t arch, bool autoSync, typename Body>
void EnterKernel(const char* name, const Body& body) {
    static const FoothillKernel KERNEL = {name, RunBody<Body>, arch, autoSync};
    refusal = foothillEnterKernel(&KERNEL, &body, sizeof(body));
}

/// The body of a function that needs something which Foothill lacks.
[[noreturn]] FOOTHILL_INLINE void Refuse(const char* feature, const char* file = __builtin_FILE(),
                                         int line = __builtin_LINE()) {
    if (foothillCore != nullptr) {
        foothillUnsupported(feature);
    }
    foothillRefuseOnHost(feature, file, line);
}

// The rest serves the older launch convention.

inline uint32_t Status() { return refusal; }

template <typename T>
void SplitWorkspace(T* __restrict__& workspace) {
    workspace = static_cast<T*>(foothillSplitWorkspace(workspace));
}

/// The host passes a class by its address.
template <typename Parameter, typename Argument>
Parameter FromHost(Argument argument) {
    if constexpr (std::is_pointer_v<Parameter>) {
        return reinterpret_cast<Parameter>(reinterpret_cast<uintptr_t>(argument));
    } else if constexpr (std::is_pointer_v<Argument>) {
        return *static_cast<const Parameter*>(argument);
    } else {
        return static_cast<Parameter>(argument);
    }
}

template <typename Parameter, typename Argument>
bool IsMissing([[maybe_unused]] Argument argument) {
    if constexpr (std::is_pointer_v<Argument> && !std::is_pointer_v<Parameter>) {
        return argument == nullptr;
    }
    return false;
}

template <typename... Parameters, typename... Arguments>
uint32_t LaunchFromHost(void (*kernel)(Parameters...), const char* name, uint32_t blocks, void* stream,
                        Arguments... arguments) {
    if ((IsMissing<Parameters>(arguments) || ...)) {
        return foothillRefuseNullArgument(name);
    }
    const Configuration configuration(blocks, 0, stream);
    kernel(FromHost<Parameters>(arguments)...);
    return Status();
}

}  // namespace foothill::launch
