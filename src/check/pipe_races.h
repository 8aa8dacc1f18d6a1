#pragma once

#include <vector>

#include "check/buffers.h"
#include "check/extents.h"
#include "check/ledger.h"

namespace foothill::check {

/// One side of a conflict.
struct Touch {
    SiteId site;
    isa::Pipe pipe;
    Kind kind;
};

/// Two accesses to the same bytes, of which the earlier is not known to have finished.
struct Conflict {
    Touch later;
    Touch earlier;
    Stamp stamp;  ///< The earlier one's.
    isa::Space space;
    uintptr_t operand;  ///< Addresses in UB are offsets. Those of a register are all 0.
    uintptr_t begin;
    uintptr_t end;
};

/// "Add src0 reads bytes that DataCopy", for a message to go on from.
std::string DescribeClash(const Touch& later, const Touch& earlier);
/// "DataCopy dst writes them here"
std::string DescribeEarlier(const Touch& earlier);

/// Decides the conflicts within one core: auto-sync orders some, and the rest are races.
class PipeRaces {
public:
    PipeRaces(const FoothillKernel& kernel, PipeOrder& order, const Buffers& buffers, const Extents& extents,
              const Reporter& reporter)
        : kernel_(kernel), order_(order), buffers_(buffers), extents_(extents), reporter_(reporter) {}

    /// Up to when `pipe`'s next instruction needs no look at what `track` did.
    [[nodiscard]] uint64_t Known(isa::Pipe pipe, uint32_t track) const {
        const bool inOrder = pipe == isa::Pipe::S || (pipe == isa::Pipe::V && vectorsInOrder_);
        return inOrder && track == TrackOf(pipe) ? NEVER + 1 : order_.KnownTo(pipe)[track];
    }
    /// From now on some vector instructions may lack auto-sync's barriers.
    void NotePointerOperands() { vectorsInOrder_ = kernel_.arch == 3510; }

    void Note(const Conflict& conflict);
    /// After all of an instruction's conflicts are noted, as a flag that auto-sync adds for one may order another.
    void Resolve() {
        if (!conflicts_.empty()) {
            ResolveAll();
        }
    }

private:
    void ResolveAll();
    [[nodiscard]] bool AutoSyncOrders(const Conflict& conflict) const;
    [[nodiscard]] std::string FixFor(const Conflict& conflict) const;

    const FoothillKernel& kernel_;
    PipeOrder& order_;
    const Buffers& buffers_;
    const Extents& extents_;
    const Reporter& reporter_;
    bool vectorsInOrder_ = kernel_.arch == 3510 || kernel_.autoSync != 0;
    std::vector<Conflict> conflicts_;
};

}  // namespace foothill::check
