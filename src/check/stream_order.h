// Happens-before among the host and its streams. Work is done here as soon as it is submitted, but on the chip it stays
// in flight until something waits for it.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "check/finding.h"
#include "check/ledger.h"

namespace foothill::check {

/// Bytes that a host call touches.
struct HostAccess {
    SiteId site;
    Kind kind;
    uintptr_t begin;
    uintptr_t end;
};

/// The host is one party: what any of its threads has waited for comes before all that is submitted later.
class StreamOrder {
public:
    /// It leaves the ledger empty.
    void Launch(const void* stream, SharedLedger& memory, Findings& findings,
                const std::function<void(uintptr_t begin, uintptr_t end)>& onWrite);
    void Submit(const void* stream, std::span<const HostAccess> accesses, Findings& findings);
    /// For a call that waits for no stream. Returns a stream that it should have waited for, if any.
    const void* Touch(const HostAccess& access, Findings& findings);
    /// For memory that is freed.
    void Forget(uintptr_t begin, uintptr_t end);

    void RecordEvent(const void* event, const void* stream);
    void StreamWaitsForEvent(const void* stream, const void* event);
    void WaitForEvent(const void* event);
    void WaitForStream(const void* stream);
    void WaitForDevice() { *this = {}; }

private:
    /// For each stream, how many of its tasks have finished.
    using Progress = std::vector<uint64_t>;

    uint32_t IndexOf(const void* stream);
    uint32_t BeginTask(const void* stream);
    const void* Compare(uint64_t page, uint32_t begin, uint32_t end, const Party& party, Kind kind,
                        const Progress& known, Findings& findings);
    void Wait(const Progress& progress);

    std::vector<const void*> streams_;
    std::vector<Progress> tails_;  ///< What each stream's next task follows.
    std::map<const void*, Progress> events_;
    Progress host_;
    std::unordered_map<uint64_t, Page> pages_;
};

}  // namespace foothill::check
