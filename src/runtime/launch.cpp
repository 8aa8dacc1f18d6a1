// Putting kernels and host functions on a stream.
#include "device/launch.h"

#include "acl/acl_rt.h"
#include "foothill/foothill.h"
#include "runtime/errors.h"
#include "runtime/registry.h"
#include "runtime/settings.h"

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

void CheckLaunch(const device::Launch& launch) {
    const FoothillKernel& kernel = *NotNull("kernel", launch.kernel);
    NotNull("kernel->name", kernel.name);
    NotNull("kernel->entry", kernel.entry);
    if (launch.argumentBytes != 0) {
        NotNull("arguments", launch.arguments);
    }
    if (launch.blocks < 1 || launch.blocks > MAX_BLOCKS) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "blocks must be from 1 to {}, but is {} for kernel {}", MAX_BLOCKS,
                    launch.blocks, kernel.name);
    }
    if (kernel.arch != launch.chip->arch) {
        throw Error(ACL_ERROR_RT_SOC_VERSION,
                    "kernel {} was compiled for dav-{}, but the chip, {}, is a dav-{}; FOOTHILL_SOC chooses the chip",
                    kernel.name, kernel.arch, launch.chip->name, launch.chip->arch);
    }
}

}  // namespace

int foothillLaunch(const FoothillKernel* kernel, uint32_t blocks, const void* arguments, size_t argumentBytes,
                   void* stream) {
    return Guard(__func__, [&] {
        CheckSettings();
        const device::Launch launch{.chip = &Chip(),
                                    .kernel = kernel,
                                    .blocks = blocks,
                                    .arguments = arguments,
                                    .argumentBytes = argumentBytes,
                                    .threads = Threads()};
        CheckLaunch(launch);
        Enqueue(stream, [&] {
            if (const auto fault = device::Run(launch)) {
                ProcessWide<Registry>()->AddFault(stream, {.code = CodeOf(fault->kind), .message = fault->message});
            }
        });
    });
}

int foothillLaunchHostTask(void (*task)(void* data), void* data, void* stream) {
    return Guard(__func__, [&] {
        NotNull("task", task);
        Enqueue(stream, [&] { task(data); });
    });
}

aclError aclrtLaunchHostFunc(aclrtStream stream, aclrtHostFunc fn, void* args) {
    return Guard(__func__, [&] {
        NotNull("fn", fn);
        Enqueue(stream, [&] { fn(args); });
    });
}
