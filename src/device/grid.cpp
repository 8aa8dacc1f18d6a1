#include "device/grid.h"

#include <algorithm>
#include <utility>

namespace foothill::device {

Grid::Grid(const Launch& launch, uint32_t threads)
    : launch_(launch), loops_(simd::BestLoops()), threads_(threads), barrier_(launch.blocks) {
    std::fill_n(claimed_.begin(), threads, Counter{0});
}

std::optional<uint32_t> Grid::Claim(uint32_t thread, bool mayTakeOthers) {
    if (HasMoreBlocksThanCores()) {
        return ClaimInOrder();
    }
    const uint32_t shares = mayTakeOthers ? threads_ : 1;
    for (uint32_t offset = 0; offset < shares; ++offset) {
        if (const auto block = ClaimFromShare((thread + offset) % threads_)) {
            return block;
        }
    }
    return std::nullopt;
}

// As on the chip, a block starts only when a core is free, and after all the blocks before it.
std::optional<uint32_t> Grid::ClaimInOrder() {
    uint32_t block = Claimed(0).load();
    while (block < launch_.blocks && block < finished_.load() + launch_.chip->vectorCores) {
        if (Claimed(0).compare_exchange_weak(block, block + 1)) {
            return block;
        }
    }
    return std::nullopt;
}

std::optional<uint32_t> Grid::ClaimFromShare(uint32_t share) {
    uint32_t taken = Claimed(share).load();
    while (share + taken * threads_ < launch_.blocks) {
        if (Claimed(share).compare_exchange_weak(taken, taken + 1)) {
            return share + taken * threads_;
        }
    }
    return std::nullopt;
}

void Grid::Finish() {
    if (HasMoreBlocksThanCores()) {
        finished_.fetch_add(1);
    }
}

bool Grid::HasQueuedBlocks() { return HasMoreBlocksThanCores() && Claimed(0).load() < launch_.blocks; }

void Grid::Fail(Fault fault) {
    if (!failed_.exchange(true)) {
        fault_ = std::move(fault);
    }
}

}  // namespace foothill::device
