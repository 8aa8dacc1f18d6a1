#include "runtime/registry.h"

#include <utility>

#include "runtime/errors.h"

namespace foothill::runtime {
namespace {

// Far from the small integers and the real addresses that a confused program might pass.
constexpr uintptr_t HANDLE_BASE = 0xF007'0000'0000'0000;

constinit thread_local aclrtContext chosenContext = nullptr;

void Print(const PendingFault& fault) {
    if (!fault.printed) {
        PrintToStderr(fmt::format("error {} was never waited for: {}", fault.code, fault.message));
    }
}

void PrintFault(Stream& stream) {
    if (const auto fault = std::exchange(stream.fault, std::nullopt)) {
        Print(*fault);
    }
}

void ThrowFault(Stream& stream) {
    if (const auto fault = std::exchange(stream.fault, std::nullopt)) {
        throw Error(fault->code, "{}", fault->message);
    }
}

[[gnu::destructor]] void PrintFaultsAtExit() { ProcessWide<Registry>()->PrintPendingFaults(); }

}  // namespace

Registry::Registry() : lastHandle_(HANDLE_BASE) { defaultContext_ = CreateContext(); }

void* Registry::NewHandle() { return reinterpret_cast<void*>(++lastHandle_); }

Context& Registry::FindContext(aclrtContext context) {
    const auto found = contexts_.find(NotNull("context", context));
    if (found == contexts_.end()) {
        throw Error(ACL_ERROR_RT_CONTEXT_NULL, "context {} was destroyed or never created", context);
    }
    return found->second;
}

aclrtContext Registry::CurrentContext() {
    aclrtContext context = chosenContext != nullptr ? chosenContext : defaultContext_;
    FindContext(context);  // Another thread may have destroyed it.
    return context;
}

aclrtContext Registry::ChosenContext() {
    if (chosenContext == nullptr) {
        throw Error(ACL_ERROR_RT_CONTEXT_NULL, "this thread has no context: call aclrtSetDevice first");
    }
    return chosenContext;
}

void Registry::ChooseContext(aclrtContext context) {
    FindContext(context);
    chosenContext = context;
}

aclrtContext Registry::CreateContext() {
    aclrtContext context = NewHandle();
    contexts_[context].defaultStream = AddStream(context);
    return context;
}

void Registry::ClearContext(aclrtContext context) {
    for (auto& [handle, stream] : streams_) {
        if (stream.context == context) {
            PrintFault(stream);
        }
    }
    const auto belongs = [&](const auto& entry) { return entry.second.context == context; };
    std::erase_if(streams_, belongs);
    std::erase_if(events_, belongs);
    if (chosenContext == context) {
        chosenContext = nullptr;
    }
}

void Registry::DestroyContext(aclrtContext context) {
    FindContext(context);
    if (context == defaultContext_) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID,
                    "context must come from aclrtCreateContext, but {} is the device's default one", context);
    }
    ClearContext(context);
    contexts_.erase(context);
}

void Registry::UseDevice() {
    ++deviceUses_;
    chosenContext = defaultContext_;
}

void Registry::ReleaseDevice(bool everyUse) {
    deviceUses_ = everyUse || deviceUses_ == 0 ? 0 : deviceUses_ - 1;
    if (deviceUses_ == 0) {
        ClearContext(defaultContext_);
        contexts_[defaultContext_].defaultStream = AddStream(defaultContext_);
    }
}

aclrtStream Registry::Resolve(aclrtStream stream) {
    return stream != nullptr ? stream : contexts_[CurrentContext()].defaultStream;
}

Stream& Registry::FindStream(aclrtStream stream) {
    const auto found = streams_.find(Resolve(stream));
    if (found == streams_.end()) {
        throw Error(ACL_ERROR_RT_INVALID_HANDLE, "stream {} was destroyed or never created", stream);
    }
    return found->second;
}

aclrtStream Registry::AddStream(aclrtContext context) {
    aclrtStream stream = NewHandle();
    streams_[stream].context = context;
    return stream;
}

aclrtStream Registry::CreateStream() { return AddStream(CurrentContext()); }

void Registry::DestroyStream(aclrtStream stream) {
    Stream& doomed = FindStream(NotNull("stream", stream));
    if (contexts_[doomed.context].defaultStream == stream) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID,
                    "stream must come from aclrtCreateStream, but {} is a context's default one", stream);
    }
    PrintFault(doomed);
    streams_.erase(stream);
}

Event& Registry::FindEvent(const char* argument, aclrtEvent event) {
    const auto found = events_.find(NotNull(argument, event));
    if (found == events_.end()) {
        throw Error(ACL_ERROR_RT_INVALID_HANDLE, "{} {} was destroyed or never created", argument, event);
    }
    return found->second;
}

aclrtEvent Registry::CreateEvent() {
    aclrtContext context = CurrentContext();
    aclrtEvent event = NewHandle();
    events_[event].context = context;
    return event;
}

void Registry::DestroyEvent(aclrtEvent event) {
    FindEvent("event", event);
    events_.erase(event);
}

void Registry::AddFault(aclrtStream stream, const PendingFault& fault) {
    const auto found = streams_.find(Resolve(stream));
    if (found == streams_.end()) {
        Print(fault);
    } else if (!found->second.fault || (found->second.fault->isFinding && !fault.isFinding)) {
        found->second.fault = fault;
        ++found->second.faultCount;
    }
}

Stream* Registry::FaultedStreamOf(const Event& event) {
    const auto found = event.record ? streams_.find(event.record->stream) : streams_.end();
    if (found == streams_.end() || !found->second.fault || found->second.faultCount != event.record->faultCount) {
        return nullptr;
    }
    return &found->second;
}

void Registry::WaitForStream(aclrtStream stream) { ThrowFault(FindStream(stream)); }

void Registry::WaitForEvent(aclrtEvent event) {
    if (Stream* stream = FaultedStreamOf(FindEvent("event", event))) {
        ThrowFault(*stream);
    }
}

void Registry::WaitForDevice() {
    std::optional<PendingFault> all;
    for (auto& [handle, stream] : streams_) {
        if (!stream.fault) {
            continue;
        }
        if (all) {
            all->message += '\n' + stream.fault->message;
        } else {
            all = stream.fault;
        }
        stream.fault.reset();
    }
    if (all) {
        throw Error(all->code, "{}", all->message);
    }
}

void Registry::PrintPendingFaults() {
    for (auto& [handle, stream] : streams_) {
        PrintFault(stream);
    }
}

void Registry::ForgiveFindings() {
    for (auto& [handle, stream] : streams_) {
        if (!stream.IsStopped()) {
            stream.fault.reset();
        }
    }
}

void CheckDeviceId(int64_t deviceId) {
    if (deviceId != 0) {
        throw Error(ACL_ERROR_RT_INVALID_DEVICEID, "deviceId must be 0, the only device, but is {}", deviceId);
    }
}

void CheckTimeout(int32_t timeout) {
    if (timeout < -1) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "timeout must be -1 or a number of milliseconds, but is {}", timeout);
    }
}

}  // namespace foothill::runtime
