#pragma once

#include <vector>

#include "check/finding.h"
#include "check/pipe_order.h"
#include "foothill/chip.h"

namespace foothill::check {

struct Buffer {
    /// PLAIN has never been through a queue. HELD belongs to the kernel, after AllocTensor or DeQue.
    enum class State : uint8_t { PLAIN, HELD, ENQUEUED, FREED };

    uint32_t begin = 0;
    uint32_t end = 0;
    SiteId site = NO_SITE;
    State state = State::PLAIN;
    SiteId lastStep = NO_SITE;
    isa::Pipe producer = isa::Pipe::S;
    isa::Pipe consumer = isa::Pipe::S;
    Clock released{};  ///< By the last EnQue or FreeTensor.
};

/// The buffers in one core's UB: their bounds, their states, and the order that their queues give. Addresses are
/// offsets in UB.
class Buffers {
public:
    Buffers(const FoothillChip& chip, PipeOrder& order, const Reporter& reporter)
        : chip_(chip), order_(order), reporter_(reporter) {}

    void Step(const isa::BufferInstruction& step, uint32_t offset, SiteId site);
    void CheckNotFreed(const Buffer& buffer, SiteId site, isa::Pipe pipe, uint32_t begin, uint32_t end) const;
    void NoteApiScratchUse(SiteId site) { scratchUser_ = site; }
    void CheckAtExit() { Release(0); }

    /// Null where the kernel lays out UB by itself.
    [[nodiscard]] const Buffer* Find(uint32_t offset) const;
    /// Counts from the start of the buffer that holds `operand`.
    [[nodiscard]] Place PlaceOf(uint32_t operand, uint32_t begin, uint32_t end) const;
    /// Adds a party for each buffer, and one for their sum.
    void List(Finding& finding) const;
    /// Where all that was ever handed out ends.
    [[nodiscard]] uint32_t Peak() const { return peak_; }

private:
    Buffer& Reserve(uint32_t begin, uint32_t end, SiteId site);
    void Release(uint32_t from);
    void Pass(Buffer& buffer, const isa::BufferInstruction& step, SiteId site);
    void CheckBudget() const;

    const FoothillChip& chip_;
    PipeOrder& order_;
    const Reporter& reporter_;
    std::vector<Buffer> buffers_;  ///< Sorted, and none overlap.
    Buffer empty_;                 ///< Stands for every buffer of no bytes.
    SiteId scratchUser_ = NO_SITE;
    uint32_t peak_ = 0;
};

}  // namespace foothill::check
