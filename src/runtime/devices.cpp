// Starting up, and the device as a whole.
#include <unistd.h>

#include <atomic>

#include "acl/acl_rt.h"
#include "runtime/checking.h"
#include "runtime/errors.h"
#include "runtime/registry.h"
#include "runtime/settings.h"

using namespace foothill::runtime;

namespace {

enum class Phase : uint8_t { FRESH, INITIALISED, FINALISED };

constinit std::atomic<Phase> phase = Phase::FRESH;

// Most programs print only the code of a failed first call, which would not point anyone to the environment.
void CheckSettingsAloud() {
    static constinit std::atomic<bool> printed = false;
    try {
        CheckSettings();
    } catch (const Error& error) {
        if (!printed.exchange(true)) {
            PrintToStderr(error.what());
        }
        throw;
    }
}

int64_t Attribute(const FoothillChip& chip, aclrtDevAttr attr) {
    switch (attr) {
        case ACL_DEV_ATTR_AICORE_CORE_NUM:
        case ACL_DEV_ATTR_CUBE_CORE_NUM: return chip.cubeCores;
        case ACL_DEV_ATTR_VECTOR_CORE_NUM: return chip.vectorCores;
        case ACL_DEV_ATTR_UBUF_PER_VECTOR_CORE: return chip.reportedUbBytes;
        case ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE: return static_cast<int64_t>(chip.memoryBytes);
        case ACL_DEV_ATTR_L2_CACHE_SIZE: return static_cast<int64_t>(chip.l2Bytes);
        case ACL_DEV_ATTR_NPU_ARCH: return chip.arch;
    }
    throw Error(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "attr {} is not among the attributes that Foothill has", int{attr});
}

aclError ResetDevice(const char* function, int32_t deviceId, bool everyUse) {
    return Guard(function, [&] {
        CheckDeviceId(deviceId);
        NoteWaitForDevice();
        ProcessWide<Registry>()->ReleaseDevice(everyUse);
    });
}

aclError SynchronizeDevice(const char* function, int32_t timeout) {
    return Guard(function, [&] {
        CheckTimeout(timeout);
        NoteWaitForDevice();
        ProcessWide<Registry>()->WaitForDevice();
    });
}

}  // namespace

aclError aclInit(const char* configPath) {
    return Guard(__func__, [&] {
        CheckSettingsAloud();
        if (configPath != nullptr && *configPath != '\0' && access(configPath, R_OK) != 0) {
            throw Error(ACL_ERROR_INVALID_FILE, "configPath must be null or a readable file, but is \"{}\"",
                        configPath);
        }
        if (phase.exchange(Phase::INITIALISED) == Phase::INITIALISED) {
            throw Error(ACL_ERROR_REPEAT_INITIALIZE, "already called, with no aclFinalize since");
        }
    });
}

aclError aclFinalize() {
    return Guard(__func__, [&] {
        if (phase.exchange(Phase::FINALISED) == Phase::FINALISED) {
            throw Error(ACL_ERROR_REPEAT_FINALIZE, "already called, with no aclInit since");
        }
    });
}

const char* aclrtGetSocName() {
    const char* name = nullptr;
    Guard(__func__, [&] { name = Chip().name; });
    return name;
}

aclError aclrtGetDeviceCount(uint32_t* count) {
    return Guard(__func__, [&] { *NotNull("count", count) = 1; });
}

aclError aclrtSetDevice(int32_t deviceId) {
    return Guard(__func__, [&] {
        CheckDeviceId(deviceId);
        CheckSettingsAloud();
        ProcessWide<Registry>()->UseDevice();
    });
}

aclError aclrtGetDevice(int32_t* deviceId) {
    return Guard(__func__, [&] {
        NotNull("deviceId", deviceId);
        Registry::ChosenContext();
        *deviceId = 0;
    });
}

aclError aclrtResetDevice(int32_t deviceId) { return ResetDevice(__func__, deviceId, false); }

aclError aclrtResetDeviceForce(int32_t deviceId) { return ResetDevice(__func__, deviceId, true); }

aclError aclrtSynchronizeDevice() { return SynchronizeDevice(__func__, -1); }

aclError aclrtSynchronizeDeviceWithTimeout(int32_t timeout) { return SynchronizeDevice(__func__, timeout); }

aclError aclrtGetDeviceInfo(uint32_t deviceId, aclrtDevAttr attr, int64_t* value) {
    return Guard(__func__, [&] {
        CheckDeviceId(deviceId);
        *NotNull("value", value) = Attribute(Chip(), attr);
    });
}

aclError aclrtGetRunMode(aclrtRunMode* runMode) {
    return Guard(__func__, [&] { *NotNull("runMode", runMode) = ACL_HOST; });
}

aclError aclrtQueryDeviceStatus(int32_t deviceId, aclrtDeviceStatus* deviceStatus) {
    return Guard(__func__, [&] {
        CheckDeviceId(deviceId);
        *NotNull("deviceStatus", deviceStatus) = ACL_RT_DEVICE_STATUS_NORMAL;
    });
}

aclError aclrtGetDeviceResLimit(int32_t deviceId, aclrtDevResLimitType type, uint32_t* value) {
    return Guard(__func__, [&] {
        CheckDeviceId(deviceId);
        if (type != ACL_RT_DEV_RES_CUBE_CORE && type != ACL_RT_DEV_RES_VECTOR_CORE) {
            throw Error(ACL_ERROR_INVALID_PARAM, "type must be an aclrtDevResLimitType, but is {}", int{type});
        }
        *NotNull("value", value) = type == ACL_RT_DEV_RES_CUBE_CORE ? Chip().cubeCores : Chip().vectorCores;
    });
}

aclError aclrtGetResInCurrentThread(aclrtDevResLimitType type, uint32_t* value) {
    return aclrtGetDeviceResLimit(0, type, value);
}

aclError aclrtSetDeviceSatMode(aclrtFloatOverflowMode mode) {
    return Guard(__func__, [&] {
        if (mode != ACL_RT_OVERFLOW_MODE_INFNAN) {
            throw Error(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
                        "Foothill supports only ACL_RT_OVERFLOW_MODE_INFNAN, but mode is {}", int{mode});
        }
    });
}

aclError aclrtGetDeviceSatMode(aclrtFloatOverflowMode* mode) {
    return Guard(__func__, [&] { *NotNull("mode", mode) = ACL_RT_OVERFLOW_MODE_INFNAN; });
}
