// Kernel tests in the vendor's CPU-debug style, in which a kernel is a plain function that any C++ compiler builds.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>

#include "acl/acl_rt.h"
#include "foothill/foothill.h"
#include "foothill/kernel/language.h"
#include "foothill/kernel/tiling.h"
#include "foothill/program.h"
#include "foothill/standard_headers.h"
#include "securec.h"

namespace foothill::cpu_debug {

/// These calls have no status, so they throw. A test framework then fails that test, and goes on to the next.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// That of `foothill run` for a kernel that faults.
constexpr int FAILURE_STATUS = 3;

[[noreturn]] inline void Exit(const char* message) {
    (void)std::fprintf(stderr, "foothill: %s\n", message);
    (void)std::fflush(nullptr);
    std::_Exit(FAILURE_STATUS);
}

#ifdef __cpp_exceptions
/// A failure that nothing catches ends the program with its message, and no core dump.
[[noreturn]] inline void Fail(const char* message) {
    static const std::terminate_handler OUTER = std::set_terminate([] {
        try {
            if (const std::exception_ptr exception = std::current_exception()) {
                std::rethrow_exception(exception);
            }
        } catch (const Failure& failure) {
            Exit(failure.what());
        } catch (...) {
            // It is the outer handler's to report.
        }
        OUTER();
    });
    throw Failure(message);
}
#else
[[noreturn]] inline void Fail(const char* message) { Exit(message); }
#endif

inline void Require(aclError status) {
    if (status != ACL_SUCCESS) {
        const char* message = aclGetRecentErrMsg();
        Fail(message != nullptr ? message : "the device refused a call");
    }
}

/// Before any call can choose the chip.
inline const bool TARGET_ANNOUNCED = [] {
    foothillSetProgramDefaults(__NPU_ARCH__, "run");
#ifdef FOOTHILL_PROGRAM_CHIP
    foothillSetProgramChip(FOOTHILL_PROGRAM_CHIP);
#endif
    return true;
}();

/// Holds the tiling key, and no bytes: the tiling data is an argument like any other.
inline KernelArguments tiling = {};
inline bool onCubeCores = false;

template <typename Body>
void Enter(const void* body) {
    kernel::operatorArguments = &tiling;
    (*static_cast<const Body*>(body))();
}

template <typename Kernel, typename... Arguments>
void Run(const char* name, uint32_t blocks, const Kernel& kernel, Arguments... arguments) {
    if (onCubeCores) {
        Fail("Foothill does not support kernels that use Cube cores (KernelMode::AIC_MODE)");
    }
    const auto body = [=] { kernel(arguments...); };
    const FoothillKernel descriptor = {name, Enter<decltype(body)>, __NPU_ARCH__, 1};
    Require(foothillLaunch(&descriptor, blocks, &body, sizeof(body), nullptr));
    Require(aclrtSynchronizeStream(nullptr));
}

}  // namespace foothill::cpu_debug

enum class KernelMode : uint8_t { MIX_MODE, AIC_MODE, AIV_MODE };

namespace AscendC {

using ::KernelMode;

/// Device memory that the host may also read and write. Like the fresh file that the vendor maps, it holds zeros.
inline void* GmAlloc(size_t size) {
    void* memory = nullptr;
    size = std::max<size_t>(size, 1);
    foothill::cpu_debug::Require(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST));
    foothill::cpu_debug::Require(aclrtMemset(memory, size, 0, size));
    return memory;
}

inline void GmFree(void* ptr) {
    if (ptr != nullptr) {
        foothill::cpu_debug::Require(aclrtFree(ptr));
    }
}

/// MIX_MODE, the default, is what a vector kernel's test gets if it does not ask. It runs a block on each vector core.
inline void SetKernelMode(KernelMode mode) { foothill::cpu_debug::onCubeCores = mode == KernelMode::AIC_MODE; }

}  // namespace AscendC

#define ICPU_SET_TILING_KEY(key) static_cast<void>(::foothill::cpu_debug::tiling.tilingKey = (key))

// The lambda lets a kernel be overloaded, as one named `sin` is, or have its template arguments deduced.
#define ICPU_RUN_KF(func, numBlocks, ...) \
    ::foothill::cpu_debug::Run(           \
        #func, numBlocks, [&](auto... foothillArguments) { func(foothillArguments...); }, ##__VA_ARGS__)
