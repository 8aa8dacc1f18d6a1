#include "check/run_list.h"

#include <array>

namespace foothill::check {

void RunList::Assign(uint32_t begin, uint32_t end, Stamp stamp) {
    if (runs_.empty() || runs_.back().end <= begin) {
        if (!runs_.empty() && runs_.back().end == begin && runs_.back().stamp == stamp) {
            runs_.back().end = static_cast<uint16_t>(end);
        } else {
            runs_.push_back({static_cast<uint16_t>(begin), static_cast<uint16_t>(end), stamp});
        }
        return;
    }
    Replace(begin, end, &stamp);
}

void RunList::Erase(uint32_t begin, uint32_t end) { Replace(begin, end, nullptr); }

void RunList::Replace(uint32_t begin, uint32_t end, const Stamp* stamp) {
    // The runs that overlap or touch the range give way to at most three.
    const size_t first = begin == 0 ? 0 : FirstEndingAfter(begin - 1);
    size_t last = first;
    while (last < runs_.size() && runs_[last].begin <= end) {
        ++last;
    }
    std::array<Run, 3> pieces;
    size_t count = 0;
    const auto add = [&](uint32_t from, uint32_t to, Stamp with) {
        if (count != 0 && pieces[count - 1].end == from && pieces[count - 1].stamp == with) {
            pieces[count - 1].end = static_cast<uint16_t>(to);
        } else {
            pieces[count++] = {static_cast<uint16_t>(from), static_cast<uint16_t>(to), with};
        }
    };
    if (first != last && runs_[first].begin < begin) {
        add(runs_[first].begin, begin, runs_[first].stamp);
    }
    if (stamp != nullptr) {
        add(begin, end, *stamp);
    }
    if (first != last && runs_[last - 1].end > end) {
        add(end, runs_[last - 1].end, runs_[last - 1].stamp);
    }
    const auto at = runs_.begin() + static_cast<ptrdiff_t>(first);
    if (count > last - first) {
        runs_.insert(at, count - (last - first), Run{});
    } else if (count < last - first) {
        runs_.erase(at, at + static_cast<ptrdiff_t>(last - first - count));
    }
    for (size_t index = 0; index < count; ++index) {
        runs_[first + index] = pieces[index];
    }
}

}  // namespace foothill::check
