#include "slogdet_plan.h"

#include <algorithm>

#include "../op_kernel/slogdet_tiling_key.h"

namespace optiling {
namespace {

// The platform's figure includes this much that Select uses.
constexpr uint64_t RESERVED_UB_BYTES = 8192;
// Several matrices are in flight only while their workspaces stay in the L2 cache together.
constexpr uint64_t SHARED_WORKSPACE_BYTES = uint64_t{96} << 20;
constexpr uint64_t REPEAT = 64;

constexpr uint64_t DivideUp(uint64_t value, uint64_t unit) { return (value + unit - 1) / unit; }
constexpr uint64_t RoundUp(uint64_t value, uint64_t unit) { return DivideUp(value, unit) * unit; }

/// All sizes count floats, and follow the buffers of the path's class in op_kernel.
class Planner {
public:
    Planner(uint64_t batch, uint32_t order, uint32_t cores, uint64_t ubBytes)
        : batch_(batch),
          n_(order),
          cores_(std::max(cores, 1U)),
          ub_((std::max(ubBytes, RESERVED_UB_BYTES) - RESERVED_UB_BYTES) / sizeof(float)) {
        plan_.tiling.batch = batch;
        plan_.tiling.order = order;
    }

    std::optional<SlogdetPlan> Plan() {
        if (TryLanes() || TryResident() || TryBlocked()) {
            return plan_;
        }
        return std::nullopt;
    }

private:
    void Choose(uint32_t path, uint64_t jobs) {
        plan_.path = path;
        plan_.cores = static_cast<uint32_t>(std::clamp<uint64_t>(jobs, 1, cores_));
    }

    [[nodiscard]] uint64_t LanesUb(uint64_t lanes, uint64_t staged) const {
        const uint64_t bitSets = (n_ * (n_ - 1) / 2 + 1) * RoundUp(lanes / 32, 8) + RoundUp(n_ * lanes / 32, 8);
        return RoundUp(n_ * n_, 8) * (lanes + staged) + (4 * n_ + 4) * lanes + bitSets;
    }

    bool TryLanes() {
        // A column's planes must lie within the 255 blocks of a repeat stride.
        constexpr uint64_t MAX_ORDER = 31;
        // A tile takes about as many instructions as n/2 matrices do one at a time.
        if (n_ == 0 || n_ > MAX_ORDER || 2 * batch_ < n_ * cores_) {
            return false;
        }
        // Rows of a few planes make instructions too short, unless each plane is several repeats.
        uint64_t lanes = 1024;
        while (lanes >= 256 && (lanes * n_ > 2048 || lanes * cores_ > batch_ || LanesUb(lanes, 16) > ub_)) {
            lanes /= 2;
        }
        lanes = lanes >= 256 ? lanes : REPEAT;
        for (uint64_t staged = lanes; staged >= 16; staged /= 2) {
            if (LanesUb(lanes, staged) <= ub_ && (staged == 16 || staged * n_ * n_ <= 4096)) {
                plan_.tiling.lanes = {static_cast<uint32_t>(lanes), static_cast<uint32_t>(staged)};
                Choose(SLOGDET_PATH_LANES, DivideUp(batch_, lanes));
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] uint64_t ResidentUb(uint64_t group) const {
        const uint64_t pitch = RoundUp(n_, 16);
        const uint64_t column = RoundUp(n_, REPEAT);
        return group * ((n_ + 2) * pitch + 3 * column) + 8 * pitch + 3 * column + 7 * REPEAT;
    }

    bool TryResident() {
        constexpr uint64_t MAX_ORDER = 255;
        // Beyond this many floats, a group's updates outweigh the steps that it shares.
        constexpr uint64_t MAX_GROUP_FLOATS = 8192;
        uint64_t group = n_ <= REPEAT ? std::clamp<uint64_t>(batch_ / cores_, 1, SlogdetResidentTiling::MAX_GROUP) : 1;
        while (group > 1 && (group * n_ * n_ > MAX_GROUP_FLOATS || ResidentUb(group) > ub_)) {
            --group;
        }
        if (n_ > MAX_ORDER || ResidentUb(group) > ub_) {
            return false;
        }
        plan_.tiling.resident.group = static_cast<uint32_t>(group);
        Choose(SLOGDET_PATH_RESIDENT, batch_);
        return true;
    }

    bool TryBlocked() {
        using Tiling = SlogdetBlockedTiling;
        constexpr uint64_t STRIP = Tiling::STRIP;
        constexpr uint64_t SPREADS = uint64_t{2} * Tiling::SPREAD;
        const uint64_t strips = DivideUp(n_, STRIP);
        const uint64_t arena = (std::max<uint64_t>(ub_, Tiling::FIXED_UB) - Tiling::FIXED_UB) / REPEAT * REPEAT;
        // There are two tiles, whose rows have their multipliers beside them. A panel's triangle fits in either.
        const uint64_t tileRows =
            std::min<uint64_t>(Tiling::MAX_TILE_ROWS, (std::max(arena, SPREADS) - SPREADS) / (4 * STRIP) / 16 * 16);
        if (2 * tileRows < STRIP || arena < 2 * strips * STRIP) {
            return false;
        }
        Tiling& tiling = plan_.tiling.blocked;
        tiling.tileRows = static_cast<uint32_t>(tileRows);
        tiling.arena = static_cast<uint32_t>(arena);
        tiling.multipliersOffset = strips * n_ * STRIP;
        tiling.recordsOffset = tiling.multipliersOffset + strips * (strips + 1) / 2 * STRIP * STRIP;
        tiling.scalesOffset = tiling.recordsOffset + strips * Tiling::RECORD;
        tiling.maximaOffset = tiling.scalesOffset + strips * STRIP;
        tiling.teamWorkspace = RoundUp(tiling.maximaOffset + strips, 2 * REPEAT);

        const uint64_t teamBytes = tiling.teamWorkspace * sizeof(float);
        const uint64_t teams = std::clamp<uint64_t>(std::min(batch_, SHARED_WORKSPACE_BYTES / teamBytes), 1, cores_);
        tiling.teamSize = static_cast<uint32_t>(std::min(strips, cores_ / teams));
        plan_.workspaceBytes = teams * teamBytes;
        Choose(SLOGDET_PATH_BLOCKED, teams * tiling.teamSize);
        return true;
    }

    uint64_t batch_;
    uint64_t n_;
    uint64_t cores_;
    uint64_t ub_;
    SlogdetPlan plan_{};
};

}  // namespace

std::optional<SlogdetPlan> PlanSlogdet(uint64_t batch, uint32_t order, uint32_t cores, uint64_t ubBytes) {
    return Planner(batch, order, cores, ubBytes).Plan();
}

}  // namespace optiling
