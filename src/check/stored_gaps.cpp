#include "check/stored_gaps.h"

#include <fmt/core.h>

namespace foothill::check {
namespace {

// A kernel that has stored this many has made its point.
constexpr size_t MAX_ENTRIES = size_t{1} << 18;

struct Explanation {
    const char* what;
    const char* source;
    const char* fix;
};

Explanation Explain(const Origin& origin) {
    switch (origin.cause) {
        case Origin::Cause::NEVER_WRITTEN:
            return {
                origin.site == NO_SITE ? "bytes that nothing has written" : "results of bytes that nothing has written",
                "read them",
                "compute or fill them first, or use fewer; a repeat count or a stride over 255 wraps, and so "
                "leaves output unwritten"};
        case Origin::Cause::FILLER:
        case Origin::Cause::PADDING:
            return {"padding, or results of it, as if it were data", "padded a row to whole 32-byte blocks",
                    "in UB each row starts on a 32-byte boundary: step by the padded length and leave the padding out, "
                    "or give it a value with isPad and rightPadding"};
        case Origin::Cause::OVERREAD: break;
    }
    return {"results of bytes from beyond a buffer's end", "read past its buffer",
            "make that buffer as long as the call's count, mask and strides need"};
}

}  // namespace

void ReportUndefined(const Reporter& reporter, SiteId use, isa::Pipe pipe, const char* verb, const Origin& origin,
                     const std::function<Place()>& place) {
    const Rule rule = origin.cause == Origin::Cause::OVERREAD ? Rule::UB_OVERRUN : Rule::UNDEFINED_DATA;
    reporter.Add(rule, use, origin.site, [&] {
        const Explanation explanation = Explain(origin);
        Finding finding{
            .parties = {reporter.At(use, fmt::format("{} {} {}", SiteOf(use).call, verb, explanation.what), pipe)},
            .place = place(),
            .fix = explanation.fix};
        if (origin.site != NO_SITE) {
            finding.parties.push_back({origin.site, fmt::format("{} {} here, at UB offset {}", SiteOf(origin.site).call,
                                                                explanation.source, origin.offset)});
        }
        return finding;
    });
}

StoredGaps::Entries::iterator StoredGaps::Split(uintptr_t address) {
    const auto after = entries_.lower_bound(address);
    if (after == entries_.begin() || std::prev(after)->second.end <= address) {
        return after;
    }
    Entry& spanning = std::prev(after)->second;
    const auto rest = entries_.emplace_hint(after, address, spanning);
    spanning.end = address;
    return rest;
}

void StoredGaps::Add(uintptr_t begin, uintptr_t end, const Store& store) {
    Overwrite(begin, end);
    const std::lock_guard lock(mutex_);
    if (entries_.size() < MAX_ENTRIES) {
        entries_.emplace(begin, Entry{end, store});
        any_.store(true, std::memory_order_release);
    }
}

void StoredGaps::Overwrite(uintptr_t begin, uintptr_t end) {
    const std::lock_guard lock(mutex_);
    Split(end);
    const auto first = Split(begin);
    entries_.erase(first, entries_.lower_bound(end));
    any_.store(!entries_.empty(), std::memory_order_release);
}

void StoredGaps::Read(uintptr_t begin, uintptr_t end,
                      const std::function<void(uintptr_t, uintptr_t, const Origin&)>& visit) {
    const std::lock_guard lock(mutex_);
    Split(end);
    for (auto entry = Split(begin); entry != entries_.end() && entry->first < end; ++entry) {
        entry->second.store.readBack = true;
        visit(entry->first, entry->second.end, entry->second.store.origin);
    }
}

void StoredGaps::Report(const Extents& extents, Findings& findings) {
    for (const auto& item : entries_) {
        const uintptr_t begin = item.first;
        const Entry& entry = item.second;
        const auto extent = extents.Find(begin);
        // What lies past the end has been reported as such.
        if (entry.store.readBack || !extent || begin >= extent->end ||
            (extent->operand != nullptr && extent->operand->isWorkspace != 0)) {
            continue;
        }
        ReportUndefined({findings, entry.store.core}, entry.store.site, isa::Pipe::MTE3, "stores", entry.store.origin,
                        [&] { return extents.PlaceOf(begin, entry.end - begin); });
    }
}

}  // namespace foothill::check
