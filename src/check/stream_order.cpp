#include "check/stream_order.h"

#include <fmt/core.h>

#include "check/core_order.h"
#include "check/extents.h"

namespace foothill::check {
namespace {

void Join(std::vector<uint64_t>& progress, const std::vector<uint64_t>& other) {
    progress.resize(std::max(progress.size(), other.size()));
    std::ranges::transform(other, progress, progress.begin(), [](uint64_t a, uint64_t b) { return std::max(a, b); });
}

}  // namespace

uint32_t StreamOrder::IndexOf(const void* stream) {
    const auto index = static_cast<uint32_t>(std::ranges::find(streams_, stream) - streams_.begin());
    if (index == streams_.size()) {
        streams_.push_back(stream);
        tails_.emplace_back(index + 1);
    }
    return index;
}

uint32_t StreamOrder::BeginTask(const void* stream) {
    const uint32_t index = IndexOf(stream);
    Join(tails_[index], host_);
    ++tails_[index][index];
    return index;
}

const void* StreamOrder::Compare(uint64_t page, uint32_t begin, uint32_t end, const Party& party, Kind kind,
                                 const Progress& known, Findings& findings) {
    const auto found = pages_.find(page);
    const void* offender = nullptr;
    const auto knownOf = [&](uint32_t stream) { return stream < known.size() ? known[stream] : 0; };
    for (const Kind other : KINDS) {
        if (found == pages_.end() || !Clash(kind, other)) {
            continue;
        }
        found->second.ForEachLater(other, begin, end, knownOf, [&](uint32_t stream, const Run& run) {
            offender = streams_[stream];
            findings.Add(Rule::STREAM_RACE, party.site, run.stamp.Site(), 0, [&] {
                const bool isHost = &known == &host_;
                const device::Site& earlier = SiteOf(run.stamp.Site());
                const device::Site& later = SiteOf(party.site);
                Party first = party;
                first.text = fmt::format("{} {} bytes that {} may still be {} on {}", later.Operand(),
                                         later.role.empty() && isHost ? "frees" : VerbOf(kind), earlier.call,
                                         other == Kind::READ ? "reading" : "writing",
                                         isHost ? "a stream that the host has not waited for" : "another stream");
                return Finding{
                    .parties = {first,
                                {run.stamp.Site(), fmt::format("{} {} them here", earlier.Operand(), VerbOf(other))}},
                    .place = Extents().PlaceOf(page * PAGE_BYTES + run.begin, run.end - run.begin),
                    .fix = isHost ? fmt::format("call aclrtSynchronizeStream first: {} waits for no stream", later.call)
                                  : "use one stream, or order the two with aclrtRecordEvent and aclrtStreamWaitEvent"};
            });
        });
    }
    return offender;
}

void StreamOrder::Launch(const void* stream, SharedLedger& memory, Findings& findings,
                         const std::function<void(uintptr_t, uintptr_t)>& onWrite) {
    const uint32_t index = BeginTask(stream);
    const Progress& known = tails_[index];
    memory.Drain([&](uint64_t number, const Page& page) {
        for (const Kind kind : KINDS) {
            const auto nothing = [](uint32_t /*agent*/) { return uint64_t{0}; };
            page.ForEachLater(kind, 0, PAGE_BYTES, nothing, [&](uint32_t agent, const Run& run) {
                if (streams_.size() > 1) {
                    Compare(number, run.begin, run.end, {run.stamp.Site(), "", BlockOf(agent), PipeOf(agent)}, kind,
                            known, findings);
                }
                pages_[number].Record(index, kind, run.begin, run.end, {known[index], run.stamp.Site()});
                if (kind != Kind::READ) {
                    onWrite(number * PAGE_BYTES + run.begin, number * PAGE_BYTES + run.end);
                }
            });
        }
    });
}

void StreamOrder::Submit(const void* stream, std::span<const HostAccess> accesses, Findings& findings) {
    const uint32_t index = BeginTask(stream);
    for (const HostAccess& access : accesses) {
        ForEachPage(access.begin, access.end, [&](uint64_t number, uint32_t begin, uint32_t end) {
            Compare(number, begin, end, {access.site, ""}, access.kind, tails_[index], findings);
            pages_[number].Record(index, access.kind, begin, end, {tails_[index][index], access.site});
        });
    }
}

const void* StreamOrder::Touch(const HostAccess& access, Findings& findings) {
    const void* offender = nullptr;
    if (!pages_.empty()) {
        ForEachPage(access.begin, access.end, [&](uint64_t number, uint32_t begin, uint32_t end) {
            if (offender == nullptr) {
                offender = Compare(number, begin, end, {access.site, ""}, access.kind, host_, findings);
            }
        });
    }
    return offender;
}

void StreamOrder::Forget(uintptr_t begin, uintptr_t end) {
    ForEachPage(begin, pages_.empty() ? begin : end, [&](uint64_t number, uint32_t first, uint32_t last) {
        const auto page = pages_.find(number);
        for (uint32_t stream = 0; page != pages_.end() && stream < streams_.size(); ++stream) {
            for (const Kind kind : KINDS) {
                page->second.Forget(stream, kind, first, last);
            }
        }
    });
}

void StreamOrder::RecordEvent(const void* event, const void* stream) { events_[event] = tails_[IndexOf(stream)]; }

void StreamOrder::StreamWaitsForEvent(const void* stream, const void* event) {
    Join(tails_[IndexOf(stream)], events_[event]);
}

void StreamOrder::WaitForEvent(const void* event) { Wait(events_[event]); }

void StreamOrder::WaitForStream(const void* stream) { Wait(tails_[IndexOf(stream)]); }

void StreamOrder::Wait(const Progress& progress) {
    Join(host_, progress);
    host_.resize(streams_.size());
    for (size_t index = 0; index < streams_.size(); ++index) {
        if (host_[index] < tails_[index][index]) {
            return;
        }
    }
    WaitForDevice();
}

}  // namespace foothill::check
