#include "check/block_state.h"

#include <fmt/core.h>

namespace foothill::check {

UbAccess BlockState::Place(const device::Access& access, SiteId site, isa::Pipe pipe, bool mayOverread) {
    uintptr_t owner = access.operand;
    for (auto view = strayViews.rbegin(); view != strayViews.rend(); ++view) {
        owner = view->first == owner ? view->second : owner;
    }
    const Buffer* buffer = buffers.Find(owner);
    if (buffer == nullptr) {
        return {access, site, launch.launch.chip->ubBytes};
    }
    buffers.CheckNotFreed(*buffer, site, pipe, access.start, access.End());
    const bool overruns = access.End() > buffer->end && (access.Writes() || !mayOverread);
    if (overruns || access.start < buffer->begin) {
        // What a vector instruction reads there becomes an error only if it is stored or looked at.
        const bool isError = access.Writes() || pipe != isa::Pipe::V || access.start < buffer->begin;
        reporter.Add(isError ? Rule::UB_OVERRUN : Rule::UB_OVERREAD, site, NO_SITE, [&] {
            const std::string where =
                overruns ? fmt::format("up to {} bytes past the end", access.End() - buffer->end) : "before the start";
            const std::string text =
                fmt::format("{} {} {} of its buffer", SiteOf(site).Operand(), VerbOf(KindOf(access.use)), where);
            return Finding{.parties = {reporter.At(site, text, pipe)},
                           .place = buffers.PlaceOf(owner, access.start, access.End()),
                           .fix = "make the buffer as long as the call's offset, count, mask and strides need"};
        });
    }
    return {access, site, buffer->end};
}

}  // namespace foothill::check
