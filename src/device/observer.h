#pragma once

#include <cstdint>
#include <variant>

#include "device/launch.h"
#include "foothill/isa/cross_lane.h"
#include "foothill/isa/instruction.h"
#include "foothill/isa/registers.h"
#include "foothill/isa/transfer.h"

namespace foothill::device {

struct Instruction {
    isa::Pipe pipe;
    const void* site;  ///< The return address of the API call.
    std::variant<
        isa::VectorInstruction, isa::CopyInstruction, isa::ScalarAccess, isa::SyncInstruction, isa::BufferInstruction,
        isa::AtomicCopyInstruction, isa::CacheInstruction, isa::ReadReductionInstruction, isa::CompareInstruction,
        isa::SelectInstruction, isa::CompareRegisterInstruction, isa::ReduceInstruction, isa::BroadcastInstruction,
        isa::GatherInstruction, isa::CompactInstruction, isa::TransposeInstruction, isa::MatrixTransposeInstruction,
        isa::SequenceInstruction, isa::RegisterAccess, isa::RegisterOrdering, isa::ScatterInstruction,
        isa::VectorScalarInstruction, isa::PairInstruction, isa::QuantizeInstruction, isa::SortInstruction,
        isa::MergeInstruction, isa::StridedCopyInstruction, isa::ScalarAtomicInstruction, isa::TimingInstruction>
        operation;
    bool throughPointers = false;
};

/// Sees a launch's instruction stream. Each block's instructions come in program order, each before it executes and
/// so also one that traps. Blocks on different host threads call at the same time.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void OnLaunchBegin(const Launch& /*launch*/) {}
    /// The block's operands in the unified buffer are host pointers, from `ub` up.
    virtual void OnBlockBegin(uint32_t /*block*/, const uint8_t* /*ub*/) {}
    virtual void OnInstruction(uint32_t block, const Instruction& instruction) = 0;
    /// Not called for a block that a fault cuts short.
    virtual void OnBlockEnd(uint32_t /*block*/) {}
    virtual void OnLaunchEnd() {}
};

/// For an observer, while a block is calling it: gives every other block of this host thread a turn.
void PauseBlock();

}  // namespace foothill::device
