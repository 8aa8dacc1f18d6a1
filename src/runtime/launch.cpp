// Putting kernels and host functions on a stream.
#include "device/launch.h"

#include <exception>
#include <filesystem>
#include <optional>
#include <utility>

#include "acl/acl_rt.h"
#include "foothill/foothill.h"
#include "foothill/isa/core.h"
#include "foothill/program.h"
#include "runtime/checking.h"
#include "runtime/errors.h"
#include "runtime/registry.h"
#include "runtime/settings.h"
#include "runtime/simulation.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

constexpr uint32_t MAX_BLOCKS = 65535;

aclError CodeOf(device::FaultKind kind) {
    switch (kind) {
        case device::FaultKind::TRAP: return ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
        case device::FaultKind::HANG: return ACL_ERROR_RT_VECTOR_CORE_TIMEOUT;
        case device::FaultKind::UNSUPPORTED: return ACL_ERROR_RT_FEATURE_NOT_SUPPORT;
    }
    return ACL_ERROR_RT_INTERNAL_ERROR;
}

std::string Describe(const device::Fault& fault) {
    const auto location = fault.site == nullptr ? std::nullopt : device::FindUserLine(fault.stack.Frames());
    // A failed assertion names its own line.
    if (!location || fault.message.find(std::filesystem::path(location->Text()).filename()) != std::string::npos) {
        return fault.message;
    }
    return location->Text() + ": " + fault.message;
}

void CheckBlocks(int64_t blocks, const FoothillKernel& kernel) {
    if (blocks < 1 || blocks > MAX_BLOCKS) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "blocks must be from 1 to {}, but is {} for kernel {}", MAX_BLOCKS,
                    blocks, kernel.name);
    }
}

void CheckLaunch(const device::Launch& launch) {
    const FoothillKernel& kernel = *NotNull("kernel", launch.kernel);
    NotNull("kernel->name", kernel.name);
    NotNull("kernel->entry", kernel.entry);
    if (launch.argumentBytes != 0) {
        NotNull("arguments", launch.arguments);
    }
    CheckBlocks(launch.blocks, kernel);
    if (kernel.arch != launch.chip->arch) {
        throw Error(ACL_ERROR_RT_SOC_VERSION,
                    "kernel {} was compiled for dav-{}, but the chip, {}, is a dav-{}; FOOTHILL_SOC chooses the chip",
                    kernel.name, kernel.arch, launch.chip->name, launch.chip->arch);
    }
}

std::optional<device::Fault> RunInMode(const device::Launch& launch, aclrtStream stream) {
    switch (Mode()) {
        case FOOTHILL_MODE_CHECK: return RunChecked(launch, stream);
        case FOOTHILL_MODE_SIM: return RunSimulated(launch);
        case FOOTHILL_MODE_RUN: break;
    }
    return device::Run(launch);
}

std::optional<PendingFault> RunKernel(const FoothillKernel* kernel, uint32_t blocks, const void* arguments,
                                      size_t argumentBytes, aclrtStream stream) {
    CheckSettings();
    const device::Launch launch{.chip = &Chip(),
                                .kernel = kernel,
                                .blocks = blocks,
                                .arguments = arguments,
                                .argumentBytes = argumentBytes,
                                .threads = Threads(),
                                .timeoutSeconds = TimeoutSeconds(),
                                .overbooksUb = SlackBytes() != 0};
    CheckLaunch(launch);
    std::optional<PendingFault> result;
    Enqueue(stream, [&] {
        const bool checks = Mode() == FOOTHILL_MODE_CHECK;
        if (const auto fault = RunInMode(launch, stream)) {
            result = {.code = CodeOf(fault->kind),
                      .message = Describe(*fault),
                      .printed = checks && fault->kind != device::FaultKind::UNSUPPORTED};
        }
    });
    return result;
}

thread_local FoothillPendingLaunch* innermostLaunch = nullptr;

/// Takes the configuration of the `<<<>>>` that called a kernel's function.
const FoothillPendingLaunch& TakePendingLaunch(const FoothillKernel& kernel) {
    if (innermostLaunch == nullptr) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "it was called like a function; write {}<<<blocks, 0, stream>>>(...)",
                    kernel.name);
    }
    innermostLaunch->taken = 1;
    return *std::exchange(innermostLaunch, innermostLaunch->outer);
}

void CheckDynamicUb(int64_t bytes) {
    if (bytes < 0 || bytes > Chip().ubBytes) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "it asks for {} bytes of dynamic UB, but UB has {}", bytes,
                    Chip().ubBytes);
    }
}

/// For `<<<>>>`, which has no status.
void PrintAndKeep(aclrtStream stream, PendingFault fault) {
    if (!std::exchange(fault.printed, true)) {
        PrintToStderr(fault.message);
    }
    ProcessWide<Registry>()->AddFault(stream, fault);
}

}  // namespace

int foothillLaunch(const FoothillKernel* kernel, uint32_t blocks, const void* arguments, size_t argumentBytes,
                   void* stream) {
    return Guard(__func__, [&] {
        if (const auto fault = RunKernel(kernel, blocks, arguments, argumentBytes, stream)) {
            ProcessWide<Registry>()->AddFault(stream, *fault);
        }
    });
}

void foothillBeginLaunch(FoothillPendingLaunch* launch) {
    if (foothillCore != nullptr) {
        foothillUnsupported("a launch from inside a kernel");
    }
    launch->outer = std::exchange(innermostLaunch, launch);
    launch->exceptions = std::uncaught_exceptions();
}

void foothillEndLaunch(FoothillPendingLaunch* launch) {
    if (launch->taken != 0) {
        return;
    }
    innermostLaunch = launch->outer;
    if (launch->exceptions == std::uncaught_exceptions()) {
        Guard("<<<>>>", [&] {
            PrintAndKeep(launch->stream, {.code = ACL_ERROR_RT_PARAM_INVALID,
                                          .message = "<<<>>> called a function that is not a __global__ kernel "
                                                     "compiled by foothill-cc, so it ran once, on the host"});
        });
    }
}

int foothillEnterKernel(const FoothillKernel* kernel, const void* arguments, size_t argumentBytes) {
    if (foothillCore != nullptr) {
        kernel->entry(arguments);  // One kernel calls another as a function.
        return ACL_SUCCESS;
    }
    return Guard("<<<>>>", [&] {
        aclrtStream stream = nullptr;
        try {
            const FoothillPendingLaunch& launch = TakePendingLaunch(*kernel);
            stream = launch.stream;
            CheckBlocks(launch.blocks, *kernel);
            CheckDynamicUb(launch.dynamicUbBytes);
            if (const auto fault = RunKernel(kernel, launch.blocks, arguments, argumentBytes, stream)) {
                PrintAndKeep(stream, *fault);
            }
        } catch (const Error& error) {
            PrintAndKeep(stream,
                         {.code = error.Code(),
                          .message = fmt::format("kernel {} was not launched: {}", kernel->name, error.what())});
            throw;
        }
    });
}

int foothillLaunchHostTask(void (*task)(void* data), void* data, void* stream) {
    return Guard(__func__, [&] {
        NotNull("task", task);
        Enqueue(stream, [&] {
            NoteHostTask(stream);
            task(data);
        });
    });
}

aclError aclrtLaunchHostFunc(aclrtStream stream, aclrtHostFunc fn, void* args) {
    return Guard(__func__, [&] {
        NotNull("fn", fn);
        Enqueue(stream, [&] { fn(args); });
    });
}
