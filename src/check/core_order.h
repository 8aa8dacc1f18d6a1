// Happens-before among the cores of a launch.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "check/pipe_order.h"
#include "check/run_list.h"

namespace foothill::check {

constexpr uint32_t AgentOf(uint32_t block, isa::Pipe pipe) { return block * TRACK_COUNT + TrackOf(pipe); }
constexpr uint32_t BlockOf(uint32_t agent) { return agent / TRACK_COUNT; }
constexpr isa::Pipe PipeOf(uint32_t agent) { return TRACKS[agent % TRACK_COUNT]; }

/// A clock for each block. It never changes, so copies share it.
class Knowledge {
public:
    [[nodiscard]] uint64_t Of(uint32_t agent) const {
        return clocks_ != nullptr && BlockOf(agent) < clocks_->size() ? (*clocks_)[BlockOf(agent)][agent % TRACK_COUNT]
                                                                      : 0;
    }
    [[nodiscard]] Clock OfBlock(uint32_t block) const {
        return clocks_ != nullptr && block < clocks_->size() ? (*clocks_)[block] : Clock{};
    }
    /// With all that `other` knows, and `clock` for one block.
    [[nodiscard]] Knowledge With(const Knowledge& other, uint32_t block = 0, const Clock& clock = {}) const;
    bool operator==(const Knowledge&) const = default;

private:
    std::shared_ptr<const std::vector<Clock>> clocks_;
};

/// What a core knows to have finished at some point: its own work, and that of others.
struct Token {
    Clock own{};
    Knowledge others;
};

/// What cores pass to each other through barriers and signals. Safe from several threads.
class Channels {
public:
    void Release(int64_t channel, uint32_t block, const Token& token);
    Knowledge Acquire(int64_t channel);

private:
    std::mutex mutex_;
    std::map<int64_t, Knowledge> released_;
};

/// Kernels also synchronise by polling a flag in global memory. Any small store may be such a flag, so each keeps a
/// token for a while. Safe from several threads.
class Handshakes {
public:
    static constexpr uint64_t MAX_FLAG_BYTES = 64;
    /// A core may poll the flags of all others with one copy.
    static constexpr uint64_t MAX_POLL_BYTES = 8192;

    /// Blocks that do not all run at once cannot wait for each other.
    Handshakes(uint32_t blocks, uint32_t cores) : logs_(blocks > 1 && blocks <= cores ? blocks : 0) {}

    [[nodiscard]] bool Possible() const { return !logs_.empty(); }
    void Offer(uint32_t block, Stamp store, const Token& token);
    std::optional<Token> Find(uint32_t block, Stamp store);

    /// The two sites are a poll and the store that ends it, so they race by design.
    void Confirm(SiteId poll, SiteId signal);
    [[nodiscard]] bool Excuses(SiteId first, SiteId second) const;

private:
    struct Log {
        std::mutex mutex;
        std::vector<std::pair<Stamp, Token>> offers;
    };

    std::vector<Log> logs_;
    std::mutex mutex_;
    std::set<SiteId> confirmed_;
};

}  // namespace foothill::check
