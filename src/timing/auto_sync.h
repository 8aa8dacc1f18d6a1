// Where the chip's compiler adds a barrier or a flag. It works on tensors, not bytes, so two accesses depend on each
// other here if they lie in one buffer or allocation. Memory that no buffer holds is told apart in 64 parts.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "timing/profile.h"

namespace foothill::timing {

/// The buffers, parts of UB and allocations that some instructions read and write.
class Touches {
public:
    static constexpr size_t OF_EACH_KIND = 64;

    void Add(size_t zone, bool write) { (write ? written_ : read_)[zone] = true; }
    void AddArea(uint32_t number, bool write) { Add(2 * OF_EACH_KIND + number % OF_EACH_KIND, write); }
    void Add(const Touches& other) {
        read_ |= other.read_;
        written_ |= other.written_;
    }
    [[nodiscard]] bool DependsOn(const Touches& other) const {
        return ((written_ & (other.read_ | other.written_)) | (read_ & other.written_)).any();
    }

private:
    std::bitset<3 * OF_EACH_KIND> read_;
    std::bitset<3 * OF_EACH_KIND> written_;
};

class AutoSync {
public:
    explicit AutoSync(uint32_t ubBytes) : zones_(ubBytes / isa::BLOCK_BYTES) { Release(0); }

    /// Offsets are in UB.
    void Reserve(uint64_t offset, uint64_t bytes) {
        const uint64_t first = std::min<uint64_t>(offset / isa::BLOCK_BYTES, zones_.size());
        const uint64_t count = std::min(bytes / isa::BLOCK_BYTES, zones_.size() - first);
        std::fill_n(zones_.data() + first, count, buffers_++ % Touches::OF_EACH_KIND);
    }
    void Release(uint64_t from) {
        const size_t blocksPerPart = zones_.size() / Touches::OF_EACH_KIND;
        for (size_t block = from / isa::BLOCK_BYTES; block < zones_.size();) {
            const size_t part = block / blocksPerPart;
            const size_t end = (part + 1) * blocksPerPart;
            std::fill(zones_.data() + block, zones_.data() + end, Touches::OF_EACH_KIND + part);
            block = end;
        }
    }
    /// The bytes must lie in UB.
    void Mark(Touches& touches, uint64_t begin, uint64_t end, bool write) const {
        const uint8_t first = zones_[begin / isa::BLOCK_BYTES];
        const uint8_t last = zones_[(end - 1) / isa::BLOCK_BYTES];
        touches.Add(first, write);
        for (size_t zone = first + 1; zone <= last && first >= Touches::OF_EACH_KIND; ++zone) {
            touches.Add(zone, write);
        }
    }

    /// Notes an instruction of a pipe other than the scalar unit. True if a barrier comes before it.
    bool Issue(Lane lane, const Touches& touches) {
        aheadOfScalar_[lane].Add(touches);
        if (lane != VECTOR) {
            return false;
        }
        const bool barrier = touches.DependsOn(sinceBarrier_);
        if (barrier) {
            sinceBarrier_ = {};
        }
        sinceBarrier_.Add(touches);
        return barrier;
    }
    [[nodiscard]] bool ScalarWaitsFor(Lane lane, const Touches& touches) const {
        return touches.DependsOn(aheadOfScalar_[lane]);
    }

    void NoteVectorBarrier() { sinceBarrier_ = {}; }
    void NoteScalarWait(Lane lane) { aheadOfScalar_[lane] = {}; }

private:
    std::vector<uint8_t> zones_;  ///< For each block of UB.
    uint32_t buffers_ = 0;
    std::array<Touches, LANE_COUNT> aheadOfScalar_;
    Touches sinceBarrier_;
};

}  // namespace foothill::timing
