// The chip's figures, as tiling functions ask for them.
#pragma once

#include <cstdint>

#include "foothill/chip.h"
#include "platform/soc_spec.h"

namespace foothill::host {

/// What the Ascend C library keeps for itself at the start of a kernel's workspace.
constexpr uint32_t SYSTEM_WORKSPACE_BYTES = 16U << 20;

}  // namespace foothill::host

namespace fe {

class PlatFormInfos {
public:
    explicit PlatFormInfos(const FoothillChip& chip) : chip_(&chip) {}

    const FoothillChip& Chip() const { return *chip_; }
    uint32_t GetCoreNum() const { return chip_->vectorCores; }

private:
    const FoothillChip* chip_;
};

}  // namespace fe

namespace platform_ascendc {

enum class CoreMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, FB, BT, RESERVED };

enum class SocVersion {
    ASCEND910,
    ASCEND910B,
    ASCEND310P,
    ASCEND310B,
    ASCEND950,
    ASCEND910_95 = ASCEND950,
    ASCEND310 = 8,
    ASCEND910_93 = 11,
    RESERVED_VERSION = 99999,
};

enum class ReservedSize { RESERVED_SIZE_8K, RESERVED_SIZE_16K, RESERVED_SIZE_32K };

class PlatformAscendC {
public:
    explicit PlatformAscendC(const fe::PlatFormInfos* platform) : chip_(&platform->Chip()) {}

    uint32_t GetCoreNum() const { return chip_->vectorCores; }
    uint32_t GetCoreNumAiv() const { return chip_->vectorCores; }
    uint32_t GetCoreNumAic() const { return chip_->cubeCores; }
    uint32_t GetLibApiWorkSpaceSize() const { return foothill::host::SYSTEM_WORKSPACE_BYTES; }
    NpuArch GetCurNpuArch() const { return static_cast<NpuArch>(chip_->arch); }

    /// Tiling code sees a 910_93 as a 910B.
    SocVersion GetSocVersion() const {
        return GetCurNpuArch() == NpuArch::DAV_3510 ? SocVersion::ASCEND950 : SocVersion::ASCEND910B;
    }

    void GetCoreMemSize(const CoreMemType& memory, uint64_t& bytes) const { bytes = BytesOf(memory); }

    /// Takes that much off the UB size that this object reports. The last call counts.
    void ReserveLocalMemory(ReservedSize size) { reservedBytes_ = 8192U << static_cast<uint32_t>(size); }

private:
    uint64_t BytesOf(CoreMemType memory) const {
        switch (memory) {
            case CoreMemType::L0_A: return chip_->l0aBytes;
            case CoreMemType::L0_B: return chip_->l0bBytes;
            case CoreMemType::L0_C: return chip_->l0cBytes;
            case CoreMemType::L1: return chip_->l1Bytes;
            case CoreMemType::L2: return chip_->l2Bytes;
            case CoreMemType::HBM: return chip_->memoryBytes;
            case CoreMemType::UB:
                return chip_->reportedUbBytes > reservedBytes_ ? chip_->reportedUbBytes - reservedBytes_ : 0;
            default: return 0;
        }
    }

    const FoothillChip* chip_;
    uint32_t reservedBytes_ = 0;
};

}  // namespace platform_ascendc
