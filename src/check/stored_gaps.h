// Undefined bytes that have reached global memory. They are a fault only if they are still there when the launch ends,
// outside its workspace, and no core has read them back to go on with.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

#include "check/extents.h"
#include "check/finding.h"
#include "check/undefined_bytes.h"

namespace foothill::check {

/// `use` is the party that the bytes matter to, and `verb` what it does with them.
void ReportUndefined(const Reporter& reporter, SiteId use, isa::Pipe pipe, const char* verb, const Origin& origin,
                     const std::function<Place()>& place);

/// Safe from several threads.
class StoredGaps {
public:
    struct Store {
        SiteId site;
        uint32_t core;
        Origin origin;
        bool readBack = false;
    };

    [[nodiscard]] bool Any() const { return any_.load(std::memory_order_acquire); }
    void Add(uintptr_t begin, uintptr_t end, const Store& store);
    void Overwrite(uintptr_t begin, uintptr_t end);
    void Read(uintptr_t begin, uintptr_t end, const std::function<void(uintptr_t, uintptr_t, const Origin&)>& visit);
    void Report(const Extents& extents, Findings& findings);

private:
    struct Entry {
        uintptr_t end;
        Store store;
    };
    using Entries = std::map<uintptr_t, Entry>;

    /// Makes an entry start here if one spans the address. Returns the first from there on.
    Entries::iterator Split(uintptr_t address);

    std::atomic<bool> any_ = false;
    std::mutex mutex_;
    Entries entries_;
};

}  // namespace foothill::check
