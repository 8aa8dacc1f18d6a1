#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace foothill::check {

/// The parts of device allocations that nothing has been seen to write.
class UnwrittenMemory {
public:
    struct Range {
        uintptr_t begin;
        uintptr_t end;
    };

    void Allocate(Range range) { ends_[range.begin] = range.end; }
    /// Also for memory that is freed.
    void Write(Range range);
    /// The first part that also still holds the allocator's poison, since raw pointers write unseen.
    [[nodiscard]] std::optional<Range> Find(Range range) const;

private:
    std::map<uintptr_t, uintptr_t> ends_;
};

}  // namespace foothill::check
