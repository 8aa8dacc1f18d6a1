#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace foothill::device {

/// A core's way to standard output. It passes on only whole lines, so that cores do not interleave within one.
class LineBuffer {
public:
    void Write(std::string_view text) {
        pending_ += text;
        if (const size_t last = text.rfind('\n'); last != std::string_view::npos) {
            const size_t whole = pending_.size() - text.size() + last + 1;
            static_cast<void>(std::fwrite(pending_.data(), 1, whole, stdout));
            static_cast<void>(std::fflush(stdout));
            pending_.erase(0, whole);
        }
    }

    void EndLine() {
        if (!pending_.empty()) [[unlikely]] {
            Write("\n");
        }
    }

    /// Forgets what a block left when another's fault cut it short.
    void Drop() { pending_.clear(); }

private:
    std::string pending_;
};

}  // namespace foothill::device
