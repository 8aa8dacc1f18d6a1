// The clocks of one core. The scalar unit hands instructions to the other pipes' queues and goes on. Each pipe starts
// them in order, and may start one before the last is complete.
#pragma once

#include <array>
#include <vector>

#include "timing/profile.h"

namespace foothill::timing {

class Pipes {
public:
    Pipes(Cycles start, size_t issueDepth, size_t traceSpans);

    /// The scalar unit's time.
    [[nodiscard]] Cycles Now() const { return lanes_[SCALAR].free; }
    /// When all that the pipe has been given is complete.
    [[nodiscard]] Cycles Done(Lane lane) const { return std::max(lanes_[lane].done, Now()); }
    [[nodiscard]] Cycles AllDone() const { return std::max({Done(VECTOR), Done(LOAD), Done(STORE)}); }
    /// When the pipe could start its next instruction.
    [[nodiscard]] Cycles Free(Lane lane) const { return std::max(lanes_[lane].free, Now()); }

    /// Work for the scalar unit.
    void Spend(Cycles cycles, SiteId site) {
        State& scalar = lanes_[SCALAR];
        if (room_ != 0) {
            Keep({.start = scalar.free, .end = scalar.free + cycles, .site = site, .lane = SCALAR, .waits = false});
        }
        scalar.done = scalar.free += cycles;
        profile_.busy[SCALAR] += cycles;
    }
    /// Work for another pipe, from when it is free. Returns how much longer the pipe is busy for it.
    Cycles Run(Lane lane, Cycles blocksFor, Cycles completeAfter, SiteId site);
    /// The pipe starts nothing more before then.
    void Hold(Lane lane, Cycles until);
    /// The same, for a wait on other cores. Returns its length.
    Cycles HoldForOthers(Lane lane, Cycles until, SiteId site);

    CoreProfile& Totals() { return profile_; }
    std::vector<Span>& Spans() { return spans_; }
    [[nodiscard]] bool TraceWasCut() const { return cut_; }

private:
    struct State {
        Cycles free = 0;
        Cycles done = 0;
        std::vector<Cycles> queue{};  ///< When its latest instructions start.
        size_t issued = 0;
    };

    void Keep(const Span& span);

    std::array<State, LANE_COUNT> lanes_;
    CoreProfile profile_;
    std::vector<Span> spans_;
    size_t room_;  ///< One more than the spans that may still be kept; 0 once tracing is over.
    size_t lastScalarSpan_ = 0;
    bool cut_ = false;
};

}  // namespace foothill::timing
