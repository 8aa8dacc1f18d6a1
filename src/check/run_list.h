// Which access last touched each byte of a page, as ranges.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "check/sites.h"

namespace foothill::check {

constexpr uint32_t PAGE_BYTES = 8192;
/// Later than anything that can be waited for.
constexpr uint64_t NEVER = std::numeric_limits<uint64_t>::max() - 1;

/// When and where an access was issued.
class Stamp {
public:
    /// The lag of a scalar store that is still in its core's cache.
    static constexpr uint32_t DIRTY = std::numeric_limits<uint32_t>::max();

    Stamp() = default;
    Stamp(uint64_t time, SiteId site, uint32_t lag = 0)
        : low_(static_cast<uint32_t>(time)), high_(static_cast<uint32_t>(time >> 32 << 24) | site), lag_(lag) {}

    [[nodiscard]] uint64_t Time() const { return uint64_t{high_ >> 24} << 32 | low_; }
    [[nodiscard]] SiteId Site() const { return high_ & 0xFFFFFF; }
    [[nodiscard]] bool Dirty() const { return lag_ == DIRTY; }
    /// When its effect is bound for memory: for a store to the cache, the time of the write-back.
    [[nodiscard]] uint64_t Settled() const { return Dirty() ? NEVER : Time() + lag_; }
    [[nodiscard]] Stamp CleanedAt(uint64_t time) const {
        return {Time(), Site(), static_cast<uint32_t>(std::min<uint64_t>(time - Time(), DIRTY - 1))};
    }
    bool operator==(const Stamp&) const = default;

private:
    uint32_t low_ = 0;
    uint32_t high_ = 0;
    uint32_t lag_ = 0;
};

struct Run {
    uint16_t begin;
    uint16_t end;
    Stamp stamp;
};

/// Sorted runs that do not overlap. Neighbours with one stamp are one run.
class RunList {
public:
    void Assign(uint32_t begin, uint32_t end, Stamp stamp);
    void Erase(uint32_t begin, uint32_t end);
    void Clear() { runs_.clear(); }
    [[nodiscard]] bool Empty() const { return runs_.empty(); }

    /// Visits the runs that overlap the range, cut to it.
    template <typename Visit>
    void ForEach(uint32_t begin, uint32_t end, const Visit& visit) const {
        for (size_t index = FirstEndingAfter(begin); index < runs_.size() && runs_[index].begin < end; ++index) {
            const Run& run = runs_[index];
            visit(Run{static_cast<uint16_t>(std::max<uint32_t>(run.begin, begin)),
                      static_cast<uint16_t>(std::min<uint32_t>(run.end, end)), run.stamp});
        }
    }

private:
    [[nodiscard]] size_t FirstEndingAfter(uint32_t offset) const {
        // Strided operands step through a page, so the answer is usually at or just after the last one.
        size_t index = std::min<size_t>(hint_, runs_.size());
        if (index != 0 && runs_[index - 1].end > offset) {
            index = 0;
        }
        for (const size_t stop = index + 3; index < runs_.size() && runs_[index].end <= offset; ++index) {
            if (index == stop) {
                const auto endsBefore = [offset](const Run& run) { return run.end <= offset; };
                index = std::partition_point(runs_.begin() + index, runs_.end(), endsBefore) - runs_.begin();
                break;
            }
        }
        hint_ = static_cast<uint32_t>(index);
        return index;
    }
    void Replace(uint32_t begin, uint32_t end, const Stamp* stamp);

    std::vector<Run> runs_;
    mutable uint32_t hint_ = 0;
};

}  // namespace foothill::check
