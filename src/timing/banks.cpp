#include "timing/banks.h"

#include <algorithm>
#include <bit>
#include <span>

namespace foothill::timing {
namespace {

constexpr uint32_t GROUPS = 16;
constexpr uint32_t BLOCKS_PER_BANK_ROW = 65536 / isa::BLOCK_BYTES;

}  // namespace

/// What one repeat asks of the banks, in one direction.
class BankTraffic::Load {
public:
    void Add(const Stream& stream, uint32_t repeat) {
        for (uint32_t index = 0; index < stream.blocks; ++index) {
            const uint32_t block = stream.first + repeat * stream.repeatStride + index * stream.blockStride;
            depth_ = std::max<uint32_t>(depth_, ++perGroup_[block % GROUPS]);
            banks_ |= uint64_t{1} << (block / BLOCKS_PER_BANK_ROW % 4 * GROUPS + block % GROUPS);
        }
    }
    /// The most blocks in one group.
    [[nodiscard]] uint32_t Depth() const { return depth_; }
    [[nodiscard]] bool SharesBankWith(const Load& other) const { return (banks_ & other.banks_) != 0; }

private:
    std::array<uint8_t, GROUPS> perGroup_{};
    uint32_t depth_ = 0;
    uint64_t banks_ = 0;
};

BankTraffic::Stream BankTraffic::StreamOf(const isa::Operand& operand, uint32_t blocks) const {
    const uintptr_t offset = reinterpret_cast<uintptr_t>(operand.address) - reinterpret_cast<uintptr_t>(ub_);
    return {.first = static_cast<uint32_t>(offset / isa::BLOCK_BYTES),
            .blockStride = operand.blockStride,
            .repeatStride = operand.repeatStride,
            .blocks = operand.blockStride == 0 ? 1 : blocks};
}

void BankTraffic::Read(const isa::Operand& operand, uint32_t blocks) {
    const Stream stream = StreamOf(operand, blocks);
    if (std::count(reads_.begin(), reads_.begin() + readCount_, stream) == 0) {
        reads_[readCount_++] = stream;
    }
}

Cycles BankTraffic::RepeatTime(uint64_t repeats, Cycles ideal, const device::Costs& costs) const {
    const std::span reads(reads_.data(), readCount_);
    uint32_t strides = write_.repeatStride | GROUPS;
    for (const Stream& stream : reads) {
        strides |= stream.repeatStride;
    }
    // After this many repeats every operand is back in the groups that it started in.
    const auto period = static_cast<uint32_t>(std::clamp<uint64_t>(repeats, 1, GROUPS >> std::countr_zero(strides)));
    Cycles total = 0;
    for (uint32_t repeat = 0; repeat < period; ++repeat) {
        Load read;
        Load next;
        Load written;
        for (const Stream& stream : reads) {
            read.Add(stream, repeat);
            next.Add(stream, repeat + 1);
        }
        written.Add(write_, repeat);
        // The chip delays a write by one repeat if that avoids a conflict.
        const bool collides = repeats > 1 && written.SharesBankWith(read) && written.SharesBankWith(next);
        // A slow instruction reads its sources a part at a time, and they meet again in each part.
        total += std::max({ideal * std::clamp(read.Depth(), 1U, std::max(readCount_, 1U)),
                           static_cast<double>(std::max(read.Depth(), written.Depth())),
                           collides ? 1 + costs.readWriteConflict : 0});
    }
    return total / period;
}

}  // namespace foothill::timing
