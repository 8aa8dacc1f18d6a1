// The accesses that later ones must be ordered after. An agent is whatever has a clock: a pipe, a register or a stream.
// Waiting for an agent's access also waits for its earlier ones, so only its latest of each kind to a byte is kept.
#pragma once

#include <array>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "check/run_list.h"
#include "device/footprint.h"

namespace foothill::check {

/// CACHED is a store through the scalar unit's cache.
enum class Kind : uint8_t { READ, WRITE, ATOMIC, CACHED };
constexpr std::array KINDS = {Kind::READ, Kind::WRITE, Kind::ATOMIC, Kind::CACHED};

constexpr Kind KindOf(device::Use use) {
    if (use == device::Use::READ) {
        return Kind::READ;
    }
    return use == device::Use::ATOMIC ? Kind::ATOMIC : Kind::WRITE;
}

constexpr bool Clash(Kind a, Kind b) { return a != b || (a != Kind::READ && a != Kind::ATOMIC); }

constexpr const char* VerbOf(Kind kind) { return kind == Kind::READ ? "reads" : "writes"; }

class Page {
public:
    void Record(uint32_t agent, Kind kind, uint32_t begin, uint32_t end, Stamp stamp);
    void Forget(uint32_t agent, Kind kind, uint32_t begin, uint32_t end);
    /// Writes back an agent's dirty stores in the range.
    void Clean(uint32_t agent, uint32_t begin, uint32_t end, uint64_t time);
    void Clear();

    /// Calls `visit(agent, run)` for the runs of one kind that settle after `known(agent)`.
    template <typename Known, typename Visit>
    void ForEachLater(Kind kind, uint32_t begin, uint32_t end, const Known& known, const Visit& visit) const {
        const Shelf& shelf = shelves_[static_cast<size_t>(kind)];
        if (begin >= shelf.end || end <= shelf.begin) {
            return;
        }
        for (const History& history : shelf.histories) {
            const uint64_t time = known(history.agent);
            if (history.newest > time) {
                history.runs.ForEach(begin, end, [&](const Run& run) {
                    if (run.stamp.Settled() > time) {
                        visit(history.agent, run);
                    }
                });
            }
        }
    }

private:
    struct History {
        uint32_t agent;
        uint64_t newest;
        RunList runs;
    };
    struct Shelf {
        std::vector<History> histories;
        uint32_t begin = PAGE_BYTES;
        uint32_t end = 0;
    };

    std::array<Shelf, KINDS.size()> shelves_;
};

/// Calls `visit(page number, begin, end)` for each page's share of a range of addresses.
template <typename Visit>
void ForEachPage(uint64_t begin, uint64_t end, const Visit& visit) {
    while (begin < end) {
        const uint64_t number = begin / PAGE_BYTES;
        const uint64_t stop = std::min(end, (number + 1) * PAGE_BYTES);
        visit(number, static_cast<uint32_t>(begin % PAGE_BYTES), static_cast<uint32_t>(stop - number * PAGE_BYTES));
        begin = stop;
    }
}

/// The pages of global memory that a launch has touched. Safe from several threads.
class SharedLedger {
public:
    template <typename Visit>
    void WithPage(uint64_t number, const Visit& visit) {
        // Neighbouring pages share a shard, which keeps its lock in one thread's cache for a while.
        Shard& shard = shards_[(number / 16 * 0x9E3779B97F4A7C15) >> (64 - SHARD_BITS)];
        const std::lock_guard lock(shard.mutex);
        if (shard.latest == nullptr || shard.latest->first != number) {
            shard.latest = &*shard.pages.try_emplace(number).first;
        }
        visit(shard.latest->second);
    }

    /// For when no thread records any more. It leaves the ledger empty.
    template <typename Visit>
    void Drain(const Visit& visit) {
        for (Shard& shard : shards_) {
            shard.latest = nullptr;
            for (auto page = shard.pages.begin(); page != shard.pages.end(); page = shard.pages.erase(page)) {
                visit(page->first, page->second);
            }
        }
    }

private:
    static constexpr int SHARD_BITS = 6;

    struct alignas(64) Shard {
        std::mutex mutex;
        std::unordered_map<uint64_t, Page> pages;
        std::pair<const uint64_t, Page>* latest = nullptr;
    };
    std::array<Shard, 1 << SHARD_BITS> shards_;
};

}  // namespace foothill::check
