#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "foothill/isa/instruction.h"

namespace foothill::device {

/// A core's flags between pipes. A wait may be issued before its set, as it holds up only its own pipe.
class EventFlags {
public:
    static constexpr int32_t IDS = 8;

    struct Flag {
        isa::Pipe from;
        isa::Pipe to;
        int32_t id;
    };

    void Clear() {
        if (used_) {
            *this = {};
        }
    }

    void Set(Flag flag) { unanswered_ -= Balance(flag)++ < 0 ? 1 : 0; }

    /// False if the flag has yet to be set.
    bool Wait(Flag flag) {
        const bool wasSet = Balance(flag)-- > 0;
        unanswered_ += wasSet ? 0 : 1;
        return wasSet;
    }

    /// A flag that is waited for and not set.
    [[nodiscard]] std::optional<Flag> Unanswered() const {
        for (size_t index = 0; unanswered_ > 0 && index < balances_.size(); ++index) {
            if (balances_[index] < 0) {
                return Flag{.from = static_cast<isa::Pipe>(index / IDS / isa::PIPE_COUNT),
                            .to = static_cast<isa::Pipe>(index / IDS % isa::PIPE_COUNT),
                            .id = static_cast<int32_t>(index % IDS)};
            }
        }
        return std::nullopt;
    }

private:
    int32_t& Balance(Flag flag) {
        used_ = true;
        const size_t pair = static_cast<size_t>(flag.from) * isa::PIPE_COUNT + static_cast<size_t>(flag.to);
        return balances_[pair * IDS + static_cast<size_t>(flag.id)];
    }

    std::array<int32_t, isa::PIPE_COUNT * isa::PIPE_COUNT * IDS> balances_{};  ///< Sets less waits.
    int64_t unanswered_ = 0;
    bool used_ = false;
};

}  // namespace foothill::device
