#include "check/flags.h"

#include <fmt/core.h>

#include "device/names.h"

namespace foothill::check {
namespace {

std::string EventOf(const isa::SyncInstruction& flag) {
    return fmt::format("{}_{}", device::Name(flag.from), device::Name(flag.to));
}

std::string NameOf(const isa::SyncInstruction& flag) {
    return fmt::format("{} event {}", EventOf(flag), flag.argument);
}

}  // namespace

std::vector<Flags::Open>::iterator Flags::Find(const isa::SyncInstruction& flag) {
    return std::ranges::find_if(open_, [&](const Open& open) {
        return open.flag.from == flag.from && open.flag.to == flag.to && open.flag.argument == flag.argument;
    });
}

void Flags::Set(const isa::SyncInstruction& flag, SiteId site) {
    const Clock clock = order_.Release(flag.from);
    const auto open = Find(flag);
    if (open == open_.end()) {
        open_.push_back({flag, site, 1, clock});
        return;
    }
    if (open->balance > 0) {
        reporter_.Add(Rule::FLAG_SET_TWICE, site, open->site, [&] {
            return Finding{
                .parties = {reporter_.At(site, fmt::format("{} is set again with no wait in between", NameOf(flag)),
                                         flag.from),
                            reporter_.At(open->site, "it was set here", flag.from)},
                .fix = "a flag is one bit, so the chip may lose a set and hang: wait for it first, or use another id"};
        });
        *open = {flag, site, open->balance + 1, clock};
        return;
    }
    reporter_.Add(Rule::LATE_FLAG, site, open->site, [&] {
        return Finding{
            .parties = {reporter_.At(open->site, fmt::format("{} is waited for before it is set", NameOf(flag)),
                                     flag.to),
                        reporter_.At(site, "it is set here", flag.from)},
            .fix =
                "the chip holds the waiting pipe back, but Foothill runs instructions in program order, so results "
                "may differ: set the flag first"};
    });
    order_.Acquire(flag.to, clock);
    if (++open->balance == 0) {
        open_.erase(open);
    }
}

void Flags::Wait(const isa::SyncInstruction& flag, SiteId site) {
    const auto open = Find(flag);
    if (open == open_.end()) {
        open_.push_back({flag, site, -1, {}});
        return;
    }
    order_.Acquire(flag.to, open->clock);
    if (--open->balance == 0) {
        open_.erase(open);
    }
}

void Flags::CheckAtExit() const {
    for (const Open& open : open_) {
        reporter_.Add(Rule::EXIT_STATE, open.site, NO_SITE, [&] {
            return Finding{
                .parties = {reporter_.At(
                    open.site, fmt::format("{} is still set when the kernel ends", NameOf(open.flag)), open.flag.from)},
                .fix = fmt::format("the next kernel would find it set: add WaitFlag<HardEvent::{}>({})",
                                   EventOf(open.flag), open.flag.argument)};
        });
    }
}

SiteId Flags::Unanswered() const {
    const auto open = std::ranges::find_if(open_, [](const Open& flag) { return flag.balance < 0; });
    return open == open_.end() ? NO_SITE : open->site;
}

}  // namespace foothill::check
