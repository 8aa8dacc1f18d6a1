// From addresses in code to lines in the user's source. Addresses are cheap to keep, so resolve them only to report.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace foothill::device {

struct SourceLocation {
    std::string file;
    int line = 0;

    /// "file:line"
    [[nodiscard]] std::string Text() const { return file + ':' + std::to_string(line); }
};

/// Return addresses, innermost first.
class CallStack {
public:
    /// Allocates nothing, so a signal handler may call it.
    static CallStack Capture();
    [[nodiscard]] std::span<const void* const> Frames() const { return {frames_.data(), size_}; }

private:
    std::array<const void*, 32> frames_{};
    size_t size_ = 0;
};

/// The innermost call, inlined or not, that lies neither in Foothill nor in a system header. There is none for code
/// without line tables.
std::optional<SourceLocation> FindUserLine(std::span<const void* const> returnAddresses);

}  // namespace foothill::device
