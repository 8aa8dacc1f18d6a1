#include "check/unwritten_memory.h"

#include <algorithm>

#include "device/poison.h"

namespace foothill::check {

void UnwrittenMemory::Write(Range range) {
    auto next = ends_.upper_bound(range.begin);
    if (next != ends_.begin() && std::prev(next)->second > range.begin) {
        --next;
    }
    while (next != ends_.end() && next->first < range.end) {
        const auto [begin, end] = *next;
        if (begin < range.begin) {
            next++->second = range.begin;
        } else {
            next = ends_.erase(next);
        }
        if (end > range.end) {
            ends_.emplace_hint(next, range.end, end);
        }
    }
}

std::optional<UnwrittenMemory::Range> UnwrittenMemory::Find(Range range) const {
    auto next = ends_.upper_bound(range.begin);
    for (next = next == ends_.begin() ? next : std::prev(next); next != ends_.end() && next->first < range.end;
         ++next) {
        const Range part{std::max(next->first, range.begin), std::min(next->second, range.end)};
        const auto isPoison = [](uint8_t byte) { return byte == device::POISON_BYTE; };
        if (part.begin < part.end && std::all_of(reinterpret_cast<const uint8_t*>(part.begin),
                                                 reinterpret_cast<const uint8_t*>(part.end), isPoison)) {
            return part;
        }
    }
    return std::nullopt;
}

}  // namespace foothill::check
