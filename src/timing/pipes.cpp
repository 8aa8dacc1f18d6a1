#include "timing/pipes.h"

#include <algorithm>

namespace foothill::timing {

Pipes::Pipes(Cycles start, size_t issueDepth, size_t traceSpans)
    : profile_{.start = start}, room_(traceSpans == 0 ? 0 : traceSpans + 1) {
    lanes_.fill({.free = start, .done = start, .queue = std::vector<Cycles>(issueDepth)});
}

Cycles Pipes::Run(Lane lane, Cycles blocksFor, Cycles completeAfter, SiteId site) {
    State& state = lanes_[lane];
    const Cycles start = Free(lane);
    // While the queue is full, the scalar unit waits for its oldest instruction to start.
    Cycles& oldest = state.queue[state.issued++ % state.queue.size()];
    Hold(SCALAR, oldest);
    oldest = start;

    const Cycles busyFrom = std::max(start, state.done);
    state.free = start + blocksFor;
    state.done = std::max(busyFrom, start + std::max(blocksFor, completeAfter));
    profile_.busy[lane] += state.done - busyFrom;
    if (room_ != 0 && state.done > busyFrom) {
        Keep({.start = busyFrom, .end = state.done, .site = site, .lane = lane, .waits = false});
    }
    return state.done - busyFrom;
}

void Pipes::Hold(Lane lane, Cycles until) {
    State& state = lanes_[lane];
    state.free = std::max(state.free, until);
    state.done = std::max(state.done, until);
}

Cycles Pipes::HoldForOthers(Lane lane, Cycles until, SiteId site) {
    const Cycles from = Done(lane);
    Hold(lane, until);
    if (until <= from) {
        return 0;
    }
    if (room_ != 0) {
        Keep({.start = from, .end = until, .site = site, .lane = lane, .waits = true});
    }
    profile_.meeting += until - from;
    return until - from;
}

void Pipes::Keep(const Span& span) {
    if (span.lane == SCALAR && !span.waits) {
        if (lastScalarSpan_ < spans_.size() && spans_[lastScalarSpan_].end == span.start) {
            spans_[lastScalarSpan_].end = span.end;
            return;
        }
        lastScalarSpan_ = spans_.size();
    }
    cut_ = --room_ == 0;
    if (!cut_) {
        spans_.push_back(span);
    }
}

}  // namespace foothill::timing
