#include "check/global_accesses.h"

#include <fmt/core.h>

#include <utility>

namespace foothill::check {
namespace {

using device::Access;
using isa::Pipe;

// The chip's cache holds 32 KB.
constexpr size_t CACHED_LINES = 512;
constexpr size_t KEPT_SIGHTINGS = 256;
constexpr size_t SEARCHED_CONFLICTS = 128;

/// The cache writes back whole lines, and so undoes whatever else was written to them.
bool ClashOnLine(Kind a, Kind b) {
    return (a == Kind::CACHED || b == Kind::CACHED) && a != Kind::READ && b != Kind::READ;
}

bool UsesCache(const Touch& touch) {
    return touch.kind == Kind::CACHED ||
           (touch.pipe == Pipe::S && touch.kind == Kind::READ && PathOf(touch.site) != Path::BYPASS);
}

}  // namespace

std::optional<Extent> GlobalAccesses::CheckBounds(const Access& access, const Touch& touch) {
    auto* extent = std::ranges::find_if(
        recentExtents_, [&](const Extent& recent) { return recent.Holds(access.start) && access.End() <= recent.end; });
    if (extent == recentExtents_.end()) {
        const auto found = launch_.extents.Find(access.start);
        if (!found || access.End() > found->trapsFrom || access.End() < access.start) {
            return std::nullopt;
        }
        extent = &(recentExtents_[extentLookups_++ % recentExtents_.size()] = *found);
    }
    if (access.End() > extent->end || (extent->holdsArguments && access.Writes())) {
        reporter_.Add(Rule::GM_OVERRUN, touch.site, NO_SITE, [&] {
            const std::string does = fmt::format("{} {}", SiteOf(touch.site).Operand(), VerbOf(touch.kind));
            Finding finding{.parties = {reporter_.At(touch.site, does + " the launch's arguments", touch.pipe)},
                            .place = launch_.extents.PlaceOf(access.start, access.End() - access.start),
                            .fix = "if this is meant to be a workspace, tiling has asked for none"};
            if (!extent->holdsArguments) {
                finding.parties[0].text =
                    fmt::format("{} up to {} bytes past the end of its memory", does, access.End() - extent->end);
                finding.fix =
                    "stop at the real length, with DataCopyPad for a tail that is no multiple of 32 bytes, "
                    "or allocate more";
            }
            return finding;
        });
    }
    return extent->holdsArguments ? std::nullopt : std::optional(*extent);
}

uint64_t GlobalAccesses::Known(Pipe pipe, uint32_t agent) const {
    return BlockOf(agent) == reporter_.Core() ? races_.Known(pipe, agent % TRACK_COUNT) : others_.Of(agent);
}

void GlobalAccesses::Offer(const Access& access, const Touch& touch, Stamp stamp) {
    if (!launch_.handshakes.Possible() || access.End() - access.start > Handshakes::MAX_FLAG_BYTES ||
        std::ranges::find(recentOffers_, stamp) != recentOffers_.end()) {
        return;
    }
    recentOffers_[offers_++ % recentOffers_.size()] = stamp;
    Token token{order_.KnownTo(touch.pipe), presumed_};
    if (touch.pipe == Pipe::S) {
        token.own[TrackOf(Pipe::S)] = order_.Now() - 1;  // Cleaning the cache moves time on.
    }
    launch_.handshakes.Offer(reporter_.Core(), stamp, token);
}

void GlobalAccesses::Keep(const Found& found) {
    const auto stop = found_.rbegin() + static_cast<ptrdiff_t>(std::min(found_.size(), SEARCHED_CONFLICTS));
    const auto same = std::find_if(found_.rbegin(), stop, [&](const Found& kept) {
        return kept.block == found.block && kept.earlier.site == found.earlier.site &&
               kept.sameBytes == found.sameBytes;
    });
    if (same == stop) {
        found_.push_back(found);
    } else if (found.stamp.Settled() > same->stamp.Settled() || found.stamp.Time() > same->stamp.Time()) {
        *same = found;
    } else if (found.begin == same->end) {
        same->end = found.end;
    }
}

void GlobalAccesses::Search(Page& page, uint64_t number, uint32_t begin, uint32_t end, const Touch& touch) {
    const auto known = [&](uint32_t agent) { return Known(touch.pipe, agent); };
    const uintptr_t base = number * PAGE_BYTES;
    for (const Kind kind : KINDS) {
        // A scalar atomic also reads, and so may be a poll.
        if (!Clash(touch.kind, kind) && (kind != Kind::ATOMIC || touch.pipe != Pipe::S)) {
            continue;
        }
        const uint32_t slack = ClashOnLine(touch.kind, kind) ? LINE_BYTES - 1 : 0;
        std::vector<uint32_t> overwritten;
        page.ForEachLater(kind, begin & ~slack, (end + slack) & ~slack, known, [&](uint32_t agent, const Run& run) {
            const bool sameBytes = run.begin < end && run.end > begin;
            const uint32_t first = sameBytes ? std::max<uint32_t>(run.begin, begin) : run.begin;
            const uint32_t last = sameBytes ? std::min<uint32_t>(run.end, end) : run.end;
            Keep({{touch,
                   {run.stamp.Site(), PipeOf(agent), kind},
                   run.stamp,
                   isa::Space::GM,
                   0,
                   base + first,
                   base + last},
                  BlockOf(agent),
                  sameBytes});
            if (sameBytes && kind == touch.kind && kind != Kind::ATOMIC && BlockOf(agent) != reporter_.Core()) {
                overwritten.push_back(agent);
            }
        });
        // Otherwise thousands of blocks that all write one place would each meet all the others.
        for (const uint32_t agent : overwritten) {
            page.Forget(agent, kind, begin, end);
        }
    }
}

void GlobalAccesses::Add(const Access& access, const Touch& touch) {
    Record(access, touch);
    if (UsesCache(touch)) {
        access.ForEachRow([&](uintptr_t begin, uintptr_t end) { LoadLines(begin, end, touch); });
    }
}

void GlobalAccesses::Record(const Access& access, const Touch& touch) {
    const Stamp stamp(order_.Now(), touch.site, touch.kind == Kind::CACHED ? Stamp::DIRTY : 0);
    if (access.Writes()) {
        Offer(access, touch, stamp);
    }
    const uint32_t agent = AgentOf(reporter_.Core(), touch.pipe);
    for (uint64_t row = 0; row < access.rows;) {
        // All the rows that lie in one page take its lock once.
        const uintptr_t start = access.start + row * access.pitch;
        const uint64_t room = PAGE_BYTES - start % PAGE_BYTES;
        const uint64_t rows = access.bytes < room && access.rows > 1
                                  ? std::min((room - access.bytes) / access.pitch + 1, access.rows - row)
                                  : 1;
        ForEachPage(start, start + access.bytes, [&](uint64_t number, uint32_t begin, uint32_t end) {
            launch_.memory.WithPage(number, [&](Page& page) {
                for (uint64_t step = 0; step < rows * access.pitch || step == 0;
                     step += std::max<uint64_t>(access.pitch, 1)) {
                    Search(page, number, begin + step, end + step, touch);
                    page.Record(agent, touch.kind, begin + step, end + step, stamp);
                }
            });
            if (touch.kind == Kind::CACHED) {
                dirtyPages_.insert(number);
            }
        });
        row += rows;
    }

    const bool mayBePoll = launch_.handshakes.Possible() && access.End() - access.start <= Handshakes::MAX_POLL_BYTES &&
                           (touch.kind == Kind::READ || (touch.kind == Kind::ATOMIC && touch.pipe == Pipe::S));
    const std::pair read(touch.site, access.start);
    for (const Found& found : found_) {
        Judge(found, mayBePoll, read == lastRead_);
    }
    found_.clear();
    lastRead_ = read;
    races_.Resolve();
}

bool GlobalAccesses::IsOrderedByPoll(const Found& found) {
    const uint32_t agent = AgentOf(found.block, found.earlier.pipe);
    if (found.stamp.Settled() <= others_.Of(agent)) {
        return true;
    }
    for (const Sighting& sighting : sightings_) {
        const Token& token = sighting.token;
        const uint64_t known = sighting.block == found.block ? token.own[agent % TRACK_COUNT] : token.others.Of(agent);
        if (found.stamp.Settled() <= known && sighting.poll != found.later.site) {
            launch_.handshakes.Confirm(sighting.poll, sighting.signal);
            others_ = others_.With(token.others, sighting.block, token.own);
            return true;
        }
    }
    return false;
}

void GlobalAccesses::Sight(const Found& found, bool isPoll) {
    const auto token = launch_.handshakes.Find(found.block, found.stamp);
    if (!token) {
        return;
    }
    presumed_ = presumed_.With(token->others, found.block, token->own);
    if (isPoll) {
        launch_.handshakes.Confirm(found.later.site, found.earlier.site);
        others_ = others_.With(token->others, found.block, token->own);
        return;
    }
    if (sightings_.size() == KEPT_SIGHTINGS) {
        sightings_.erase(sightings_.begin());
    }
    sightings_.push_back({found.later.site, found.earlier.site, found.block, *token});
}

void GlobalAccesses::Judge(const Found& found, bool mayBePoll, bool repeated) {
    const Touch& later = found.later;
    const Touch& earlier = found.earlier;
    const bool isOwn = found.block == reporter_.Core();
    if (!isOwn && IsOrderedByPoll(found)) {
        return;
    }
    const uint32_t agent = AgentOf(found.block, earlier.pipe);
    const bool unordered = found.sameBytes && found.stamp.Time() > Known(later.pipe, agent);
    if (!isOwn && unordered && mayBePoll) {
        // The accessors that bypass the cache, and the scalar atomics, are there for signalling.
        Sight(found, repeated || (PathOf(later.site) == Path::BYPASS && PathOf(earlier.site) == Path::BYPASS));
    }
    if (!Clash(later.kind, earlier.kind)) {
        return;
    }
    if (!unordered) {
        ReportCache(found);
    } else if (isOwn) {
        races_.Note(found);
    } else {
        const bool bothWrite = later.kind != Kind::READ && earlier.kind != Kind::READ;
        const auto text = [&] {
            return fmt::format("{} {} on another core, with no barrier in between", DescribeClash(later, earlier),
                               VerbOf(earlier.kind));
        };
        Report(Rule::CORE_RACE, found, text,
               bothWrite
                   ? "give each core bytes of its own, put SyncAll between them, or combine them with SetAtomicAdd"
                   : "put SyncAll between them");
    }
}

void GlobalAccesses::Report(Rule rule, const Found& found, const std::function<std::string()>& text, const char* fix) {
    reporter_.Add(rule, found.later.site, found.earlier.site, [&] {
        return Finding{
            .parties = {reporter_.At(found.later.site, text(), found.later.pipe),
                        {found.earlier.site, DescribeEarlier(found.earlier), found.block, found.earlier.pipe}},
            .place = launch_.extents.PlaceOf(found.begin, found.end - found.begin),
            .fix = fix};
    });
}

void GlobalAccesses::ReportCache(const Found& found) {
    if (found.sameBytes) {
        const auto text = [&] {
            return DescribeClash(found.later, found.earlier) + " may have left in its core's cache";
        };
        Report(Rule::SCALAR_CACHE, found, text,
               "call DataCacheCleanAndInvalid after the store, and before the flag or the barrier that follows it");
        return;
    }
    const auto text = [&] {
        return fmt::format(
            "{} shares a 64-byte cache line with bytes that {} writes, and the line's write-back may undo "
            "one of them",
            SiteOf(found.later.site).Operand(), SiteOf(found.earlier.site).call);
    };
    Report(Rule::SCALAR_CACHE, found, text,
           "give each core's scalar stores lines of their own, or store with DataCopyPad or WriteGmByPassDCache");
}

void GlobalAccesses::LoadLines(uintptr_t begin, uintptr_t end, const Touch& touch) {
    lines_.resize(CACHED_LINES);
    if (knownNow_ == nullptr || knownNow_->own != order_.KnownTo(Pipe::S) || knownNow_->others != others_) {
        knownNow_ = std::make_shared<const Token>(Token{order_.KnownTo(Pipe::S), others_});
    }
    const bool writes = touch.kind != Kind::READ;
    for (uintptr_t number = begin / LINE_BYTES; number * LINE_BYTES < end; ++number) {
        Line& line = lines_[number % CACHED_LINES];
        const uintptr_t start = number * LINE_BYTES;
        if (line.number != number) {
            line.number = number;
            if (line.knownAtLoad != knownNow_) {
                line.knownAtLoad = knownNow_;
            }
        } else if (line.knownAtLoad != knownNow_) {
            CheckStale(*line.knownAtLoad, writes ? start : std::max(begin, start),
                       writes ? start + LINE_BYTES : std::min(end, start + LINE_BYTES), touch);
        }
    }
}

void GlobalAccesses::CheckStale(const Token& knownAtLoad, uintptr_t begin, uintptr_t end, const Touch& touch) {
    const auto knownThen = [&](uint32_t agent) {
        if (BlockOf(agent) != reporter_.Core()) {
            return knownAtLoad.others.Of(agent);
        }
        return PipeOf(agent) == Pipe::S ? NEVER + 1 : knownAtLoad.own[agent % TRACK_COUNT];
    };
    const uintptr_t base = begin / PAGE_BYTES * PAGE_BYTES;
    launch_.memory.WithPage(begin / PAGE_BYTES, [&](const Page& page) {
        for (const Kind kind : {Kind::WRITE, Kind::ATOMIC, Kind::CACHED}) {
            page.ForEachLater(kind, begin - base, end - base, knownThen, [&](uint32_t agent, const Run& run) {
                if (run.stamp.Settled() <= Known(Pipe::S, agent)) {
                    Keep({{touch,
                           {run.stamp.Site(), PipeOf(agent), kind},
                           run.stamp,
                           isa::Space::GM,
                           0,
                           base + run.begin,
                           base + run.end},
                          BlockOf(agent),
                          true});
                }
            });
        }
    });
    for (const Found& found : found_) {
        const auto text = [&] {
            return fmt::format("{} uses a line that its core cached before {} wrote to it",
                               SiteOf(touch.site).Operand(), SiteOf(found.earlier.site).call);
        };
        Report(Rule::SCALAR_CACHE, found, text, "call DataCacheCleanAndInvalid on the line before this access");
    }
    found_.clear();
}

void GlobalAccesses::CleanLine(uintptr_t address) {
    const uintptr_t number = address / LINE_BYTES;
    if (!lines_.empty() && lines_[number % CACHED_LINES].number == number) {
        lines_[number % CACHED_LINES].number = 0;
    }
    if (dirtyPages_.contains(address / PAGE_BYTES)) {
        const auto begin = static_cast<uint32_t>(number * LINE_BYTES % PAGE_BYTES);
        launch_.memory.WithPage(address / PAGE_BYTES, [&](Page& page) {
            page.Clean(AgentOf(reporter_.Core(), Pipe::S), begin, begin + LINE_BYTES, order_.Now());
        });
    }
    order_.Tick();
}

void GlobalAccesses::CleanAll() {
    for (Line& line : lines_) {
        line.number = 0;
    }
    for (const uint64_t number : std::exchange(dirtyPages_, {})) {
        launch_.memory.WithPage(
            number, [&](Page& page) { page.Clean(AgentOf(reporter_.Core(), Pipe::S), 0, PAGE_BYTES, order_.Now()); });
    }
    order_.Tick();
}

void GlobalAccesses::Release(int64_t channel, Pipe pipe) {
    launch_.channels.Release(channel, reporter_.Core(), {order_.Release(pipe), presumed_});
}

void GlobalAccesses::Acquire(int64_t channel, Pipe pipe) {
    const Knowledge released = launch_.channels.Acquire(channel);
    order_.Acquire(pipe, released.OfBlock(reporter_.Core()));
    const bool presumes = presumed_ != others_;
    others_ = others_.With(released);
    presumed_ = presumes ? presumed_.With(released) : others_;
}

}  // namespace foothill::check
