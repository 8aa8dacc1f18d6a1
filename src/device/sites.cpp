#include "device/sites.h"

#include <array>
#include <deque>
#include <map>
#include <tuple>
#include <vector>

#include "device/process_wide.h"

namespace foothill::device {
namespace {

constexpr size_t MAX_SITES = size_t{1} << (24 - PATH_BITS);

struct Entry : Site {
    std::vector<const void*> frames{};
    bool resolved = false;
    std::optional<SourceLocation> line{};
};

class Table {
public:
    SiteId Intern(std::span<const void* const> key, const char* call, const char* role, Path path,
                  const CallStack& stack) {
        const auto [place, isNew] = numbers_.try_emplace({{key.begin(), key.end()}, call, role, path}, NO_SITE);
        if (isNew && entries_.size() < MAX_SITES) {
            place->second = static_cast<SiteId>(entries_.size() << PATH_BITS) | static_cast<SiteId>(path);
            Entry& entry =
                entries_.emplace_back(Entry{{.call = call, .role = role, .address = key.empty() ? nullptr : key[0]}});
            // The stack leads to the user's line if the site itself is in a function of ours.
            entry.frames.assign(key.begin(), key.end());
            entry.frames.insert(entry.frames.end(), stack.Frames().begin(), stack.Frames().end());
        }
        return place->second;
    }

    Entry& At(SiteId site) { return entries_[site >> PATH_BITS]; }

private:
    std::map<std::tuple<std::vector<const void*>, std::string, std::string, Path>, SiteId> numbers_;
    std::deque<Entry> entries_{1};  ///< Entries never move.
};

using Sites = ProcessWide<Table>;

struct Recent {
    const void* address;
    const char* call;
    const char* role;
    Path path;
    SiteId site;
};

// Two ways to a set, so that a pair of sites in one loop cannot keep pushing each other out.
using RecentSet = std::array<Recent, 2>;
constexpr int SET_BITS = 10;

// A plain pointer, as a thread_local that needs constructing costs a call at each use.
__thread RecentSet* recent __attribute__((tls_model("initial-exec"))) = nullptr;

__attribute__((noinline)) void MakeRecent() {
    static thread_local std::vector<RecentSet> sets(1 << SET_BITS);
    recent = sets.data();
}

__attribute__((noinline)) SiteId InternAnew(RecentSet& ways, const void* returnAddress, const char* call,
                                            const char* role, Path path) {
    const auto stack = CallStack::Capture();
    ways[1] = ways[0];
    ways[0] = {returnAddress, call, role, path, Sites()->Intern({&returnAddress, 1}, call, role, path, stack)};
    return ways[0].site;
}

}  // namespace

SiteId InternSite(const void* returnAddress, const char* call, const char* role, Path path) {
    if (recent == nullptr) [[unlikely]] {
        MakeRecent();
    }
    const uintptr_t key = reinterpret_cast<uintptr_t>(returnAddress) + 31 * reinterpret_cast<uintptr_t>(role) +
                          7 * reinterpret_cast<uintptr_t>(call);
    auto& ways = recent[key * 0x9E3779B97F4A7C15 >> (64 - SET_BITS)];
    for (const Recent& way : ways) {
        if (way.address == returnAddress && way.call == call && way.role == role && way.path == path) {
            return way.site;
        }
    }
    return InternAnew(ways, returnAddress, call, role, path);
}

SiteId InternStack(const CallStack& stack, const char* call, const char* role, const void* innermost) {
    std::vector<const void*> frames(innermost != nullptr ? 1 : 0, innermost);
    frames.insert(frames.end(), stack.Frames().begin(), stack.Frames().end());
    return Sites()->Intern(frames, call, role, Path::TENSOR, {});
}

const Site& SiteOf(SiteId site) { return Sites()->At(site); }

std::optional<SourceLocation> LineOf(SiteId site) {
    const Sites sites;
    Entry& entry = sites->At(site);
    if (!entry.resolved && !entry.frames.empty()) {
        entry.line = FindUserLine(entry.frames);
        entry.resolved = true;
    }
    return entry.line;
}

}  // namespace foothill::device
