#include "check/ledger.h"

namespace foothill::check {
namespace {

// Thousands of blocks may read one page. Those that are still running came last, and a second history does no harm.
constexpr size_t SEARCHED_HISTORIES = 256;

}  // namespace

void Page::Record(uint32_t agent, Kind kind, uint32_t begin, uint32_t end, Stamp stamp) {
    Shelf& shelf = shelves_[static_cast<size_t>(kind)];
    shelf.begin = std::min(shelf.begin, begin);
    shelf.end = std::max(shelf.end, end);
    auto& histories = shelf.histories;
    const auto stop = histories.rbegin() + static_cast<ptrdiff_t>(std::min(histories.size(), SEARCHED_HISTORIES));
    const auto found = std::find_if(histories.rbegin(), stop, [agent](const History& h) { return h.agent == agent; });
    History& history = found != stop ? *found : histories.emplace_back(History{agent, 0, {}});
    history.newest = std::max(history.newest, stamp.Settled());
    history.runs.Assign(begin, end, stamp);
}

void Page::Forget(uint32_t agent, Kind kind, uint32_t begin, uint32_t end) {
    auto& histories = shelves_[static_cast<size_t>(kind)].histories;
    for (History& history : histories) {
        if (history.agent == agent) {
            history.runs.Erase(begin, end);
        }
    }
    std::erase_if(histories, [](const History& history) { return history.runs.Empty(); });
}

void Page::Clean(uint32_t agent, uint32_t begin, uint32_t end, uint64_t time) {
    std::vector<Run> dirty;
    for (History& history : shelves_[static_cast<size_t>(Kind::CACHED)].histories) {
        if (history.agent != agent) {
            continue;
        }
        history.runs.ForEach(begin, end, [&](const Run& run) {
            if (run.stamp.Dirty()) {
                dirty.push_back(run);
            }
        });
        for (; !dirty.empty(); dirty.pop_back()) {
            history.runs.Assign(dirty.back().begin, dirty.back().end, dirty.back().stamp.CleanedAt(time));
        }
    }
}

void Page::Clear() {
    for (Shelf& shelf : shelves_) {
        shelf.histories.clear();
        shelf.begin = PAGE_BYTES;
        shelf.end = 0;
    }
}

}  // namespace foothill::check
