#include "check/pipe_races.h"

#include <fmt/core.h>

#include "device/names.h"

namespace foothill::check {
namespace {

using device::Name;
using isa::Pipe;

/// GlobalTensor::SetValue is not among the scalar accesses that auto-sync sees.
bool IsSeenByAutoSync(const Touch& touch, isa::Space space) {
    return PathOf(touch.site) == Path::TENSOR &&
           (touch.pipe != Pipe::S || space == isa::Space::UB || touch.kind == Kind::READ);
}

bool IsAutoSyncPair(Pipe a, Pipe b) { return a == Pipe::S || b == Pipe::S || (a == Pipe::V && b == Pipe::V); }

}  // namespace

std::string DescribeClash(const Touch& later, const Touch& earlier) {
    return fmt::format("{} {} bytes that {}", SiteOf(later.site).Operand(), VerbOf(later.kind),
                       SiteOf(earlier.site).call);
}

std::string DescribeEarlier(const Touch& earlier) {
    return fmt::format("{} {} them here", SiteOf(earlier.site).Operand(), VerbOf(earlier.kind));
}

void PipeRaces::Note(const Conflict& conflict) {
    for (Conflict& noted : conflicts_) {
        if (noted.later.site == conflict.later.site && noted.earlier.site == conflict.earlier.site &&
            noted.earlier.pipe == conflict.earlier.pipe) {
            if (conflict.stamp.Time() > noted.stamp.Time()) {
                noted = conflict;
            } else if (conflict.begin == noted.end) {
                noted.end = conflict.end;
            }
            return;
        }
    }
    conflicts_.push_back(conflict);
}

bool PipeRaces::AutoSyncOrders(const Conflict& conflict) const {
    return kernel_.autoSync != 0 && IsAutoSyncPair(conflict.earlier.pipe, conflict.later.pipe) &&
           IsSeenByAutoSync(conflict.earlier, conflict.space) && IsSeenByAutoSync(conflict.later, conflict.space);
}

void PipeRaces::ResolveAll() {
    for (const Conflict& conflict : conflicts_) {
        if (AutoSyncOrders(conflict)) {
            order_.HandOver(conflict.earlier.pipe, conflict.later.pipe);
        }
    }
    // The wait for the latest access is the one that is missing, as it often covers the others.
    std::ranges::stable_sort(conflicts_, std::greater(),
                             [](const Conflict& conflict) { return conflict.stamp.Time(); });
    std::vector<const void*> reported;
    for (const Conflict& conflict : conflicts_) {
        const Touch& later = conflict.later;
        const Touch& earlier = conflict.earlier;
        if (conflict.stamp.Time() <= Known(later.pipe, TrackOf(earlier.pipe)) ||
            std::ranges::find(reported, SiteOf(earlier.site).address) != reported.end()) {
            continue;
        }
        reported.push_back(SiteOf(earlier.site).address);
        if (earlier.pipe != later.pipe) {
            order_.Presume(earlier.pipe, later.pipe);
        }
        reporter_.Add(Rule::RACE, later.site, earlier.site, [&] {
            const std::string text = fmt::format("{} may still be {}", DescribeClash(later, earlier),
                                                 earlier.kind == Kind::READ ? "reading" : "writing");
            Finding finding{.parties = {reporter_.At(later.site, text, later.pipe),
                                        reporter_.At(earlier.site, DescribeEarlier(earlier), earlier.pipe)},
                            .fix = FixFor(conflict)};
            if (conflict.space == isa::Space::GM) {
                finding.place = extents_.PlaceOf(conflict.begin, conflict.end - conflict.begin);
            } else if (conflict.end != 0) {
                finding.place = buffers_.PlaceOf(conflict.operand, conflict.begin, conflict.end);
            }
            return finding;
        });
    }
    conflicts_.clear();
}

std::string PipeRaces::FixFor(const Conflict& conflict) const {
    const Pipe from = conflict.earlier.pipe;
    const Pipe to = conflict.later.pipe;
    std::string fix = from == to
                          ? fmt::format("put PipeBarrier<PIPE_{}>() between them", Name(from))
                          : fmt::format("put SetFlag<HardEvent::{0}_{1}> and WaitFlag<HardEvent::{0}_{1}> between them",
                                        Name(from), Name(to));
    const bool inUb = conflict.space == isa::Space::UB && conflict.end != 0;
    const Buffer* buffer = inUb ? buffers_.Find(conflict.operand) : nullptr;
    if (IsAutoSyncPair(from, to)) {
        fix += kernel_.autoSync == 0 ? "; auto-sync is off"
                                     : "; auto-sync covers neither pointers nor GlobalTensor::SetValue";
    } else if (buffer != nullptr && buffer->state != Buffer::State::PLAIN) {
        const bool isItsPair = std::minmax(from, to) == std::minmax(buffer->producer, buffer->consumer);
        fix += isItsPair
                   ? fmt::format("; or let its queue order them, with {} in between",
                                 from == buffer->producer ? "EnQue and DeQue" : "FreeTensor and AllocTensor")
                   : fmt::format("; its queue orders only {} with {}", Name(buffer->producer), Name(buffer->consumer));
    }
    return fix;
}

}  // namespace foothill::check
