#pragma once

#include <array>
#include <memory>
#include <unordered_set>
#include <vector>

#include "check/launch_state.h"
#include "check/pipe_races.h"

namespace foothill::check {

/// One core's accesses to global memory, against its own and those of all others. It also keeps what the core knows of
/// other cores, and what its scalar unit has cached.
class GlobalAccesses {
public:
    static constexpr uint32_t LINE_BYTES = 64;

    GlobalAccesses(LaunchState& launch, PipeOrder& order, PipeRaces& races, const Reporter& reporter)
        : launch_(launch), order_(order), races_(races), reporter_(reporter) {}

    /// Reports an overrun. None if the access will trap, or is of the launch's own arguments.
    std::optional<Extent> CheckBounds(const device::Access& access, const Touch& touch);
    /// Call it before a write, but after a read: the store that ends a poll may come while the poll is being shown.
    void Add(const device::Access& access, const Touch& touch);
    /// The two halves of Add: the search for races, and what a scalar access does to the cache.
    void Record(const device::Access& access, const Touch& touch);
    void LoadLines(uintptr_t begin, uintptr_t end, const Touch& touch);

    void Release(int64_t channel, isa::Pipe pipe);
    void Acquire(int64_t channel, isa::Pipe pipe);
    void CleanLine(uintptr_t address);
    void CleanAll();

private:
    struct Found : Conflict {
        uint32_t block;
        bool sameBytes;  ///< Otherwise the two only share a cache line.
    };
    /// A read that saw another core's small store with nothing to order them. If the core goes on to rely on what came
    /// before that store, it was a poll.
    struct Sighting {
        SiteId poll;
        SiteId signal;
        uint32_t block;
        Token token;
    };
    struct Line {
        uintptr_t number = 0;
        std::shared_ptr<const Token> knownAtLoad;
    };

    [[nodiscard]] uint64_t Known(isa::Pipe pipe, uint32_t agent) const;
    void Offer(const device::Access& access, const Touch& touch, Stamp stamp);
    void Search(Page& page, uint64_t number, uint32_t begin, uint32_t end, const Touch& touch);
    void Keep(const Found& found);
    void Judge(const Found& found, bool mayBePoll, bool repeated);
    bool IsOrderedByPoll(const Found& found);
    void Sight(const Found& found, bool isPoll);
    void CheckStale(const Token& knownAtLoad, uintptr_t begin, uintptr_t end, const Touch& touch);
    void Report(Rule rule, const Found& found, const std::function<std::string()>& text, const char* fix);
    void ReportCache(const Found& found);

    LaunchState& launch_;
    PipeOrder& order_;
    PipeRaces& races_;
    const Reporter& reporter_;
    Knowledge others_;
    Knowledge presumed_;  ///< The same, if every sighting was a poll.
    std::vector<Sighting> sightings_;
    std::vector<Found> found_;
    std::array<Extent, 8> recentExtents_{};
    uint32_t extentLookups_ = 0;
    std::array<Stamp, 4> recentOffers_{};
    uint32_t offers_ = 0;
    std::pair<SiteId, uintptr_t> lastRead_{};
    std::vector<Line> lines_;  ///< Direct-mapped, and empty until a scalar access.
    std::shared_ptr<const Token> knownNow_;
    std::unordered_set<uint64_t> dirtyPages_;
};

}  // namespace foothill::check
