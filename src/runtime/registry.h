// The contexts, streams and events behind the handles. Use it through ProcessWide<Registry>.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "acl/acl_rt.h"
#include "runtime/process_wide.h"

namespace foothill::runtime {

/// A kernel's failure that no wait has returned yet.
struct PendingFault {
    aclError code = ACL_SUCCESS;
    std::string message;
    bool printed = false;
    bool isFinding = false;  ///< The checker's. The stream goes on working, so that one run finds all there is.
};

struct Context {
    aclrtStream defaultStream = nullptr;
};

struct Stream {
    aclrtContext context = nullptr;
    std::optional<PendingFault> fault;
    uint64_t faultCount = 0;  ///< Lets an event tell the fault that it came after from a later one.

    [[nodiscard]] bool IsStopped() const { return fault && !fault->isFinding; }
};

struct Event {
    struct Record {
        std::chrono::steady_clock::time_point time;
        aclrtStream stream = nullptr;
        uint64_t faultCount = 0;
    };

    aclrtContext context = nullptr;
    std::optional<Record> record;
};

/// Handles are serial numbers, never addresses and never reused, so a stale or made-up one is always recognised.
/// Functions that take a handle throw if it is bad.
class Registry {
public:
    Registry();

    /// The calling thread's context, or the device's default one if it has chosen none.
    aclrtContext CurrentContext();
    static aclrtContext ChosenContext();
    void ChooseContext(aclrtContext context);
    aclrtContext CreateContext();
    void DestroyContext(aclrtContext context);

    /// Makes the default context current. It keeps its streams and events until every use is released.
    void UseDevice();
    void ReleaseDevice(bool everyUse);

    /// Turns null into the default stream.
    aclrtStream Resolve(aclrtStream stream);
    Stream& FindStream(aclrtStream stream);
    aclrtStream CreateStream();
    void DestroyStream(aclrtStream stream);

    Event& FindEvent(const char* argument, aclrtEvent event);
    aclrtEvent CreateEvent();
    void DestroyEvent(aclrtEvent event);

    /// A stream keeps only its first fault. If it was destroyed meanwhile, the fault is printed.
    void AddFault(aclrtStream stream, const PendingFault& fault);
    /// The stream that the event was recorded on, if a fault from before the record is still pending there.
    Stream* FaultedStreamOf(const Event& event);
    /// The three waits. Work has always finished, so all that they do is throw and forget pending faults.
    void WaitForStream(aclrtStream stream);
    void WaitForEvent(aclrtEvent event);
    void WaitForDevice();

    void PrintPendingFaults();
    void ForgiveFindings();

private:
    void* NewHandle();
    Context& FindContext(aclrtContext context);
    aclrtStream AddStream(aclrtContext context);
    void ClearContext(aclrtContext context);

    uintptr_t lastHandle_;
    std::map<aclrtContext, Context> contexts_;
    std::map<aclrtStream, Stream> streams_;
    std::map<aclrtEvent, Event> events_;
    aclrtContext defaultContext_ = nullptr;
    uint64_t deviceUses_ = 0;
};

void CheckDeviceId(int64_t deviceId);
/// In milliseconds; -1 means for ever.
void CheckTimeout(int32_t timeout);

/// Work is done at once, on the calling thread, unless the stream has a pending fault.
template <typename Work>
void Enqueue(aclrtStream stream, const Work& work) {
    const bool faulted = ProcessWide<Registry>()->FindStream(stream).IsStopped();
    if (!faulted) {
        work();
    }
}

}  // namespace foothill::runtime
