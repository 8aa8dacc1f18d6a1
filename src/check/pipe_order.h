// Happens-before among one core's pipes, as vector clocks.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "foothill/isa/instruction.h"

namespace foothill::check {

/// The pipes of a vector core that touch memory.
constexpr std::array TRACKS = {isa::Pipe::S, isa::Pipe::V, isa::Pipe::MTE2, isa::Pipe::MTE3};
constexpr uint32_t TRACK_COUNT = TRACKS.size();

/// TRACK_COUNT for any other pipe.
constexpr uint32_t TrackOf(isa::Pipe pipe) {
    constexpr std::array<uint8_t, isa::PIPE_COUNT> BY_PIPE = {0, 1, 4, 4, 2, 3, 4, 4};
    return BY_PIPE[static_cast<size_t>(pipe)];
}

/// For each track, the time up to which its instructions have finished.
using Clock = std::array<uint64_t, TRACK_COUNT>;

inline void Join(Clock& clock, const Clock& other) {
    for (uint32_t track = 0; track < TRACK_COUNT; ++track) {
        clock[track] = std::max(clock[track], other[track]);
    }
}

/// Time moves on only when something is released, so all instructions between two such steps share a time.
class PipeOrder {
public:
    [[nodiscard]] uint64_t Now() const { return now_; }
    void Tick() { ++now_; }

    /// What has finished before the pipe's next instruction starts. That need not include the pipe's own last one.
    [[nodiscard]] const Clock& KnownTo(isa::Pipe pipe) const { return known_[static_cast<size_t>(pipe)]; }

    /// What has finished once the pipe has done all that it was given.
    Clock Release(isa::Pipe pipe) {
        const Clock& known = KnownTo(pipe);
        const Clock& presumed = presumed_[static_cast<size_t>(pipe)];
        Clock clock{};
        for (uint32_t track = 0; track < TRACK_COUNT; ++track) {
            const bool isDone = pipe == isa::Pipe::ALL || TRACKS[track] == pipe;
            clock[track] = isDone ? now_ : std::max(known[track], presumed[track]);
        }
        Tick();
        return clock;
    }

    void Acquire(isa::Pipe pipe, const Clock& clock) {
        if (pipe != isa::Pipe::S && pipe != isa::Pipe::ALL) {
            Join(known_[static_cast<size_t>(pipe)], clock);
            return;
        }
        // The scalar unit issues every instruction, so all pipes come after what it has waited for.
        for (Clock& known : known_) {
            Join(known, clock);
        }
    }

    void HandOver(isa::Pipe from, isa::Pipe to) { Acquire(to, Release(from)); }

    /// Goes on as if a race between two pipes were fixed, so that its consequences on other pairs are not reported.
    void Presume(isa::Pipe from, isa::Pipe to) {
        Clock clock = Release(from);
        presumed_[static_cast<size_t>(to)][TrackOf(from)] = std::exchange(clock[TrackOf(from)], 0);
        Acquire(to, clock);
    }

private:
    uint64_t now_ = 1;
    std::array<Clock, isa::PIPE_COUNT> known_{};
    std::array<Clock, isa::PIPE_COUNT> presumed_{};  ///< A pipe passes this on, and does not rely on it.
};

}  // namespace foothill::check
