#include "acl/acl_rt.h"
#include "runtime/checking.h"
#include "runtime/errors.h"
#include "runtime/registry.h"
#include "runtime/settings.h"

using namespace foothill::runtime;

namespace {

constexpr uint32_t STREAM_FLAGS = ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC | ACL_STREAM_PERSISTENT |
                                  ACL_STREAM_HUGE | ACL_STREAM_CPU_SCHEDULE | ACL_STREAM_DEVICE_USE_ONLY;

aclError CreateStream(const char* function, aclrtStream* stream, uint32_t flag) {
    return Guard(function, [&] {
        NotNull("stream", stream);
        if ((flag & ~STREAM_FLAGS) != 0) {
            throw Error(ACL_ERROR_INVALID_PARAM, "flag must be made of ACL_STREAM_* bits, but is {:#x}", flag);
        }
        CheckSettings();
        *stream = ProcessWide<Registry>()->CreateStream();
    });
}

aclError DestroyStream(const char* function, aclrtStream stream) {
    return Guard(function, [&] {
        NoteWaitForStream(NotNull("stream", stream));
        ProcessWide<Registry>()->DestroyStream(stream);
    });
}

aclError SynchronizeStream(const char* function, aclrtStream stream, int32_t timeout) {
    return Guard(function, [&] {
        CheckTimeout(timeout);
        NoteWaitForStream(stream);
        ProcessWide<Registry>()->WaitForStream(stream);
    });
}

}  // namespace

aclError aclrtCreateStream(aclrtStream* stream) { return CreateStream(__func__, stream, 0); }

// Work never queues, so a priority has nothing to reorder.
aclError aclrtCreateStreamWithConfig(aclrtStream* stream, uint32_t /*priority*/, uint32_t flag) {
    return CreateStream(__func__, stream, flag);
}

aclError aclrtDestroyStream(aclrtStream stream) { return DestroyStream(__func__, stream); }

aclError aclrtDestroyStreamForce(aclrtStream stream) { return DestroyStream(__func__, stream); }

aclError aclrtSynchronizeStream(aclrtStream stream) { return SynchronizeStream(__func__, stream, -1); }

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t timeout) {
    return SynchronizeStream(__func__, stream, timeout);
}

aclError aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus* status) {
    return Guard(__func__, [&] {
        ProcessWide<Registry>()->FindStream(stream);
        *NotNull("status", status) = ACL_STREAM_STATUS_COMPLETE;
        NoteWaitForStream(stream);
    });
}

aclError aclrtStreamGetId(aclrtStream stream, int32_t* streamId) {
    return Guard(__func__, [&] {
        const ProcessWide<Registry> registry;
        registry->FindStream(stream);
        *NotNull("streamId", streamId) = reinterpret_cast<uintptr_t>(registry->Resolve(stream)) & INT32_MAX;
    });
}

aclError aclrtSetStreamFailureMode(aclrtStream stream, uint64_t mode) {
    return Guard(__func__, [&] {
        ProcessWide<Registry>()->FindStream(stream);
        if (mode != ACL_CONTINUE_ON_FAILURE && mode != ACL_STOP_ON_FAILURE) {
            throw Error(ACL_ERROR_INVALID_PARAM,
                        "mode must be ACL_CONTINUE_ON_FAILURE or ACL_STOP_ON_FAILURE, but is {}", mode);
        }
    });
}
