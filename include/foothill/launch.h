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

template <uint32_t arch, bool autoSync, typename Body>
void EnterKernel(const char* name, const Body& body) {
    static const FoothillKernel KERNEL = {name, RunBody<Body>, arch, autoSync};
    foothillEnterKernel(&KERNEL, &body, sizeof(body));
}

}  // namespace foothill::launch
