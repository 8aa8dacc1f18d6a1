// Follows undefined bytes through instructions, lane by lane.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "check/launch_state.h"
#include "check/ub_accesses.h"
#include "check/undefined_bytes.h"
#include "foothill/isa/core.h"

namespace foothill::check {

/// What an instruction's sources lack, and what its results will then lack. Offsets are in UB.
class Flow {
public:
    Flow(UndefinedBytes& undefined, const uint8_t* ub, LaunchState& launch, uint32_t core)
        : undefined_(undefined), ub_(ub), launch_(launch), core_(core) {}

    /// Before the instruction executes. An instruction of a kind that it does not follow gives defined results.
    void Follow(const device::Instruction& instruction, std::span<const UbAccess> accesses);
    /// Of what the last reduction left for the scalar unit.
    [[nodiscard]] const std::optional<Origin>& ReductionGap() const { return reductionGap_; }

private:
    /// An operand's repeats, as if their blocks lay side by side.
    struct Lanes {
        isa::Operand operand;
        isa::Mask mask;
        uint64_t repeats;
        uint32_t count;  ///< In one repeat.
        uint32_t bits;   ///< In one lane.
    };
    using Visit = std::function<void(const Gap&)>;
    /// The gap counts from the start of its repeat.
    using RepeatVisit = std::function<void(uint64_t repeat, const Gap&)>;
    using LaneVisit = std::function<void(uint64_t repeat, uint32_t first, uint32_t end, const Origin&)>;

    [[nodiscard]] uint32_t Offset(const uint8_t* address) const { return static_cast<uint32_t>(address - ub_); }
    [[nodiscard]] uint32_t Offset(const isa::Operand& operand, uint64_t repeat, uint32_t byte) const;
    void ForEachGap(const uint8_t* operand, uint32_t begin, uint32_t end, const Visit& visit);
    void ForEachGap(const Lanes& lanes, const RepeatVisit& visit);
    /// Only lanes that are undefined as a whole: kernels that pack bytes into wider lanes keep them apart.
    void ForEachLaneGap(const Lanes& lanes, const LaneVisit& visit);
    [[nodiscard]] bool IsZero(const isa::Operand& operand, uint64_t repeat, uint32_t lane, uint32_t bytes);
    void Mark(uint32_t begin, uint32_t bytes, const Origin& origin, uint8_t bits = Gap::WHOLE);
    void MarkLanes(const isa::Operand& dst, uint32_t bits, uint64_t repeat, uint32_t first, uint32_t end,
                   const Origin& origin);

    template <typename Other>
    void Trace(const Other& /*instruction*/) {}
    void Trace(const isa::VectorInstruction& v);
    void TraceBits(const isa::VectorInstruction& v, const Lanes& source, const isa::Operand& other);
    void TraceLanes(const isa::VectorInstruction& v, const Lanes& source, const isa::Operand& other);
    void Trace(const isa::CopyInstruction& copy) { TraceCopy(copy, false); }
    void Trace(const isa::AtomicCopyInstruction& atomic) { TraceCopy(atomic.copy, true); }
    void TraceCopy(const isa::CopyInstruction& copy, bool atomic);
    void TraceLoad(const isa::CopyInstruction& copy, uint32_t bytes, uint64_t ubPitch);
    void TracePadding(const isa::CopyInstruction& copy, uint32_t dst, uint32_t dataBytes);
    void Trace(const isa::CompareInstruction& compare);
    void Trace(const isa::SelectInstruction& select);
    void Trace(const isa::ReduceInstruction& reduce);
    void Trace(const isa::BroadcastInstruction& broadcast);
    void Trace(const isa::GatherInstruction& gather);
    void Trace(const isa::CompactInstruction& compact);
    void Trace(const isa::TransposeInstruction& transpose);
    void Trace(const isa::MatrixTransposeInstruction& transpose);

    UndefinedBytes& undefined_;
    const uint8_t* ub_;
    LaunchState& launch_;
    uint32_t core_;
    std::span<const UbAccess> accesses_;
    bool suspect_ = false;  ///< Some source of this instruction may have a gap.
    std::vector<Gap> marks_;
    std::optional<Origin> reductionGap_;
};

}  // namespace foothill::check
