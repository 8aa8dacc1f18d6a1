// The chip's figures, as tiling functions ask for them.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>

#include "foothill/foothill.h"
#include "platform/soc_spec.h"

namespace foothill::host {

/// What the Ascend C library keeps for itself at the start of a kernel's workspace.
constexpr uint32_t SYSTEM_WORKSPACE_BYTES = 16U << 20;

}  // namespace foothill::host

namespace fe {

enum class LocalMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, RESERVED };

class PlatFormInfos {
public:
    explicit PlatFormInfos(const FoothillChip& chip) : chip_(chip) {}

    const FoothillChip& Chip() const { return chip_; }
    uint32_t GetCoreNum() const { return chip_.vectorCores; }
    /// "VectorCore", or else the cube cores.
    uint32_t GetCoreNumByType(const std::string& type) const {
        return type == "VectorCore" ? chip_.vectorCores : chip_.cubeCores;
    }

    void GetLocalMemSize(LocalMemType memory, uint64_t& bytes) const {
        const uint64_t sizes[] = {chip_.l0aBytes, chip_.l0bBytes,        chip_.l0cBytes,   chip_.l1Bytes,
                                  chip_.l2Bytes,  chip_.reportedUbBytes, chip_.memoryBytes};
        bytes = memory < LocalMemType::RESERVED ? sizes[static_cast<size_t>(memory)] : 0;
    }

private:
    FoothillChip chip_;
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
    explicit PlatformAscendC(const fe::PlatFormInfos* platform) : platform_(*platform) {}

    uint32_t GetCoreNum() const { return platform_.GetCoreNum(); }
    uint32_t GetCoreNumAiv() const { return platform_.Chip().vectorCores; }
    uint32_t GetCoreNumAic() const { return platform_.Chip().cubeCores; }
    /// Only older chips have vector cores of this kind.
    uint32_t GetCoreNumVector() const { return 0; }
    uint32_t GetVecRegLen() const { return GetCurNpuArch() == NpuArch::DAV_3510 ? 256 : 0; }
    uint32_t GetLibApiWorkSpaceSize() const { return foothill::host::SYSTEM_WORKSPACE_BYTES; }
    NpuArch GetCurNpuArch() const { return static_cast<NpuArch>(platform_.Chip().arch); }

    /// Tiling code sees a 910_93 as a 910B.
    SocVersion GetSocVersion() const {
        return GetCurNpuArch() == NpuArch::DAV_3510 ? SocVersion::ASCEND950 : SocVersion::ASCEND910B;
    }

    void GetCoreMemSize(const CoreMemType& memory, uint64_t& bytes) const {
        platform_.GetLocalMemSize(static_cast<fe::LocalMemType>(memory), bytes);
        if (memory == CoreMemType::UB) {
            bytes = bytes > reservedBytes_ ? bytes - reservedBytes_ : 0;
        }
    }

    /// Takes that much off the UB size that this object reports. The last call counts.
    void ReserveLocalMemory(ReservedSize size) { reservedBytes_ = 8192U << static_cast<uint32_t>(size); }

    /// Where a kernel uses both kinds of core, a block is a cube core with its vector cores.
    uint32_t CalcTschNumBlocks(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores) const {
        const uint32_t slicesEach = cubeCores == 0 || vectorCores < cubeCores ? 1 : vectorCores / cubeCores;
        return slices / slicesEach + (slices % slicesEach == 0 ? 0 : 1);
    }
    uint32_t CalcTschBlockDim(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores) const {
        return CalcTschNumBlocks(slices, cubeCores, vectorCores);
    }

private:
    fe::PlatFormInfos platform_;
    uint32_t reservedBytes_ = 0;
};

/// The platform of a program that launches its kernels itself.
class PlatformAscendCManager {
public:
    /// The first call that succeeds chooses the chip: the one named, or the current one. Null if it is not known.
    static PlatformAscendC* GetInstance(const char* name = nullptr) {
        static std::atomic<PlatformAscendC*> instance{nullptr};
        PlatformAscendC* found = instance.load();
        const FoothillChip* chip = name == nullptr ? foothillGetChip() : foothillFindChip(name);
        if (found == nullptr && chip != nullptr) {
            const fe::PlatFormInfos platform(*chip);
            auto* made = new PlatformAscendC(&platform);
            if (!instance.compare_exchange_strong(found, made)) {
                delete made;
            }
        }
        return instance.load();
    }
};

}  // namespace platform_ascendc
