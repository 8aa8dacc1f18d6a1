#include "check/ub_accesses.h"

#include <fmt/core.h>

#include <span>

namespace foothill::check {
namespace {

constexpr size_t MAX_RECENT = 24;

/// What an operand reads beyond its buffer is judged by where it ends up, and not as a race.
template <typename Visit>
void ForEachPiece(const UbAccess& access, const Visit& visit) {
    access.ForEachRow([&](uint64_t begin, uint64_t end) {
        ForEachPage(begin, access.Writes() ? end : std::min<uint64_t>(end, access.limit), visit);
    });
}

}  // namespace

void UbAccesses::Check(const UbAccess& access, isa::Pipe pipe) {
    const Touch touch{access.site, pipe, KindOf(access.use)};
    const auto known = [&](uint32_t track) { return races_.Known(pipe, track); };
    for (const Kind kind : {Kind::READ, Kind::WRITE}) {
        bool outstanding = false;
        for (uint32_t track = 0; track < TRACK_COUNT && Clash(touch.kind, kind); ++track) {
            const Trail& trail = trails_[track][static_cast<size_t>(kind)];
            const uint64_t time = known(track);
            for (size_t count = trail.recent.size(); count != 0 && trail.recent[count - 1].second > time; --count) {
                const UbAccess& earlier = trail.recent[count - 1].first;
                if (earlier.start < access.End() && access.start < earlier.End()) {
                    Spill(track, kind, count);
                    break;
                }
            }
            outstanding = outstanding || trail.newestInPages > time;
        }
        if (!outstanding) {
            continue;
        }
        ForEachPiece(access, [&](uint64_t page, uint32_t begin, uint32_t end) {
            pages_[page].ForEachLater(kind, begin, end, known, [&](uint32_t track, const Run& run) {
                races_.Note({touch,
                             {run.stamp.Site(), TRACKS[track], kind},
                             run.stamp,
                             isa::Space::UB,
                             access.operand,
                             page * PAGE_BYTES + run.begin,
                             page * PAGE_BYTES + run.end});
            });
        });
    }
}

void UbAccesses::Spill(uint32_t track, Kind kind, size_t count) {
    Trail& trail = trails_[track][static_cast<size_t>(kind)];
    // What the scalar unit has waited for can race with nothing.
    const uint64_t knownToAll = order_.KnownTo(isa::Pipe::S)[track];
    for (const auto& [access, time] : std::span(trail.recent).first(count)) {
        if (time > knownToAll) {
            const Stamp stamp(time, access.site);
            ForEachPiece(access, [&](uint64_t page, uint32_t begin, uint32_t end) {
                pages_[page].Record(track, kind, begin, end, stamp);
            });
            trail.newestInPages = time;
        }
    }
    trail.recent.erase(trail.recent.begin(), trail.recent.begin() + static_cast<ptrdiff_t>(count));
}

void UbAccesses::Record(const UbAccess& access, isa::Pipe pipe) {
    const Kind kind = KindOf(access.use);
    auto& recent = trails_[TrackOf(pipe)][static_cast<size_t>(kind)].recent;
    const auto same = std::ranges::find_if(recent, [&](const auto& entry) {
        const UbAccess& other = entry.first;
        return other.start == access.start && other.bytes == access.bytes && other.rows == access.rows &&
               other.pitch == access.pitch && other.limit == access.limit;
    });
    if (same != recent.end()) {
        recent.erase(same);
    } else if (recent.size() == MAX_RECENT) {
        Spill(TrackOf(pipe), kind, MAX_RECENT / 2);
    }
    recent.emplace_back(access, order_.Now());
}

void UbAccesses::Order(const isa::RegisterOrdering& ordering) {
    using enum isa::AccessKind;
    if (function_ == nullptr) {
        function_ = std::make_unique<VectorFunction>();
    }
    VectorFunction& function = *function_;
    if (ordering.step == isa::RegisterStep::FUNCTION_BEGIN) {
        ++function.depth;
        return;
    }
    // Separate functions are ordered, as by a barrier on everything.
    const bool ends = ordering.step == isa::RegisterStep::FUNCTION_END;
    if (ends ? --function.depth == 0 : ordering.before == VEC_STORE || ordering.before == VEC_ALL) {
        const bool all = ends || ordering.after == VEC_ALL;
        function.knownToLoads = all || ordering.after == VEC_LOAD ? function.now : function.knownToLoads;
        function.knownToStores = all || ordering.after == VEC_STORE ? function.now : function.knownToStores;
        ++function.now;
    }
    if (function.depth == 0) {
        function.registers.clear();
    }
}

void UbAccesses::CheckRegister(const UbAccess& access, const void* reg) {
    if (function_ == nullptr || function_->depth == 0) {
        return;
    }
    VectorFunction& function = *function_;
    const auto self = static_cast<uint32_t>(std::ranges::find(function.registers, reg) - function.registers.begin());
    if (self == function.registers.size() && access.Writes()) {
        function.registers.push_back(reg);
    }
    const uint64_t barrier = access.Writes() ? function.knownToStores : function.knownToLoads;
    const auto known = [&](uint32_t agent) { return agent == self ? NEVER : barrier; };
    const Touch later{access.site, isa::Pipe::V, KindOf(access.use)};
    ForEachPiece(access, [&](uint64_t page, uint32_t begin, uint32_t end) {
        function.stores[page].ForEachLater(Kind::WRITE, begin, end, known, [&](uint32_t /*agent*/, const Run& run) {
            const Touch earlier{run.stamp.Site(), isa::Pipe::V, Kind::WRITE};
            reporter_.Add(Rule::REGISTER_RACE, later.site, earlier.site, [&] {
                const std::string text = DescribeClash(later, earlier) + " may still be writing from another register";
                return Finding{.parties = {reporter_.At(later.site, text, later.pipe),
                                           reporter_.At(earlier.site, DescribeEarlier(earlier), earlier.pipe)},
                               .place = buffers_.PlaceOf(access.operand, page * PAGE_BYTES + run.begin,
                                                         page * PAGE_BYTES + run.end),
                               .fix = fmt::format("put LocalMemBar<MemType::VEC_STORE, MemType::VEC_{}>() between them",
                                                  access.Writes() ? "STORE" : "LOAD")};
            });
        });
        if (access.Writes()) {
            function.stores[page].Record(self, Kind::WRITE, begin, end, {function.now, access.site});
        }
    });
}

}  // namespace foothill::check
