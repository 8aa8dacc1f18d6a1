#pragma once

#include <vector>

#include "check/finding.h"
#include "check/pipe_order.h"

namespace foothill::check {

/// One core's SetFlag and WaitFlag calls.
class Flags {
public:
    Flags(PipeOrder& order, const Reporter& reporter) : order_(order), reporter_(reporter) {}

    void Set(const isa::SyncInstruction& flag, SiteId site);
    void Wait(const isa::SyncInstruction& flag, SiteId site);
    void CheckAtExit() const;
    /// The site of a wait that nothing has answered, if there is one.
    [[nodiscard]] SiteId Unanswered() const;

private:
    struct Open {
        isa::SyncInstruction flag;
        SiteId site;
        int64_t balance;  ///< Sets less waits; never 0.
        Clock clock;
    };

    std::vector<Open>::iterator Find(const isa::SyncInstruction& flag);

    PipeOrder& order_;
    const Reporter& reporter_;
    std::vector<Open> open_;
};

}  // namespace foothill::check
