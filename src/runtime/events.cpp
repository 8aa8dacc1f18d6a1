#include "acl/acl_rt.h"
#include "runtime/checking.h"
#include "runtime/errors.h"
#include "runtime/registry.h"

using namespace foothill::runtime;

namespace {

constexpr uint32_t EVENT_FLAGS = ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS | ACL_EVENT_TIME_LINE |
                                 ACL_EVENT_DEVICE_USE_ONLY | ACL_EVENT_EXTERNAL | ACL_EVENT_IPC;

aclError CreateEvent(const char* function, aclrtEvent* event, uint32_t flag) {
    return Guard(function, [&] {
        NotNull("event", event);
        if ((flag & ~EVENT_FLAGS) != 0) {
            throw Error(ACL_ERROR_INVALID_PARAM, "flag must be made of ACL_EVENT_* bits, but is {:#x}", flag);
        }
        *event = ProcessWide<Registry>()->CreateEvent();
    });
}

aclError SynchronizeEvent(const char* function, aclrtEvent event, int32_t timeout) {
    return Guard(function, [&] {
        CheckTimeout(timeout);
        NoteWaitForEvent(event);
        ProcessWide<Registry>()->WaitForEvent(event);
    });
}

std::chrono::steady_clock::time_point RecordedTime(const char* argument, aclrtEvent event) {
    const auto record = ProcessWide<Registry>()->FindEvent(argument, event).record;
    if (!record) {
        throw Error(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID, "{} must have been recorded, but {} was not", argument,
                    event);
    }
    return record->time;
}

}  // namespace

aclError aclrtCreateEvent(aclrtEvent* event) { return CreateEvent(__func__, event, 0); }

aclError aclrtCreateEventWithFlag(aclrtEvent* event, uint32_t flag) { return CreateEvent(__func__, event, flag); }

aclError aclrtCreateEventExWithFlag(aclrtEvent* event, uint32_t flag) { return CreateEvent(__func__, event, flag); }

aclError aclrtDestroyEvent(aclrtEvent event) {
    return Guard(__func__, [&] { ProcessWide<Registry>()->DestroyEvent(event); });
}

aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
    return Guard(__func__, [&] {
        NoteEventRecord(event, stream);
        const ProcessWide<Registry> registry;
        registry->FindEvent("event", event).record = {.time = std::chrono::steady_clock::now(),
                                                      .stream = registry->Resolve(stream),
                                                      .faultCount = registry->FindStream(stream).faultCount};
    });
}

aclError aclrtResetEvent(aclrtEvent event, aclrtStream stream) {
    return Guard(__func__, [&] {
        const ProcessWide<Registry> registry;
        registry->FindStream(stream);
        registry->FindEvent("event", event).record.reset();
    });
}

aclError aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus* status) {
    return Guard(__func__, [&] {
        ProcessWide<Registry>()->FindEvent("event", event);
        *NotNull("status", status) = ACL_EVENT_RECORDED_STATUS_COMPLETE;
        NoteWaitForEvent(event);
    });
}

aclError aclrtSynchronizeEvent(aclrtEvent event) { return SynchronizeEvent(__func__, event, -1); }

aclError aclrtSynchronizeEventWithTimeout(aclrtEvent event, int32_t timeout) {
    return SynchronizeEvent(__func__, event, timeout);
}

aclError aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event) {
    return Guard(__func__, [&] {
        NoteStreamWaitForEvent(stream, event);
        const ProcessWide<Registry> registry;
        registry->FindStream(stream);
        // What the waiting stream does next depends on work that failed.
        if (const Stream* faulted = registry->FaultedStreamOf(registry->FindEvent("event", event))) {
            registry->AddFault(stream, *faulted->fault);
        }
    });
}

aclError aclrtEventElapsedTime(float* ms, aclrtEvent startEvent, aclrtEvent endEvent) {
    return Guard(__func__, [&] {
        NotNull("ms", ms);
        const auto start = RecordedTime("startEvent", startEvent);
        const auto end = RecordedTime("endEvent", endEvent);
        *ms = std::chrono::duration<float, std::milli>(end - start).count();
    });
}

aclError aclrtQueryEvent(aclrtEvent event, aclrtEventStatus* status) {
    return Guard(__func__, [&] {
        ProcessWide<Registry>()->FindEvent("event", event);
        *NotNull("status", status) = ACL_EVENT_STATUS_COMPLETE;
    });
}

aclError aclrtEventGetTimestamp(aclrtEvent event, uint64_t* timestamp) {
    return Guard(__func__, [&] {
        const auto time = RecordedTime("event", event).time_since_epoch();
        *NotNull("timestamp", timestamp) = std::chrono::duration_cast<std::chrono::microseconds>(time).count();
    });
}
