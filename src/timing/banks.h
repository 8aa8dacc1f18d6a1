// UB has 16 groups of 3 banks. Bits 5 to 8 of an offset pick the group, and bits 16 and 17 the bank. In one cycle a
// group can serve one read and one write, unless both are in the same bank.
#pragma once

#include <array>
#include <cstdint>

#include "device/chip_costs.h"
#include "foothill/isa/instruction.h"
#include "timing/profile.h"

namespace foothill::timing {

/// The operands of a vector instruction, as the banks see them.
class BankTraffic {
public:
    explicit BankTraffic(const uint8_t* ub) : ub_(ub) {}

    /// `blocks` is how many the operand has in each repeat.
    void Read(const isa::Operand& operand, uint32_t blocks);
    void Write(const isa::Operand& operand, uint32_t blocks) { write_ = StreamOf(operand, blocks); }

    /// The mean time of a repeat that takes `ideal` without conflicts.
    [[nodiscard]] Cycles RepeatTime(uint64_t repeats, Cycles ideal, const device::Costs& costs) const;

private:
    /// All in blocks.
    struct Stream {
        uint32_t first = 0;
        uint32_t blockStride = 0;
        uint32_t repeatStride = 0;
        uint32_t blocks = 0;

        bool operator==(const Stream&) const = default;
    };
    class Load;

    [[nodiscard]] Stream StreamOf(const isa::Operand& operand, uint32_t blocks) const;

    const uint8_t* ub_;
    std::array<Stream, 3> reads_{};
    uint32_t readCount_ = 0;
    Stream write_;
};

}  // namespace foothill::timing
