// The chip, as op_api code asks about it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "aclnn/aclnn_base.h"
#include "foothill/foothill.h"
#include "graph/ascend_string.h"
#include "platform/soc_spec.h"

namespace op {

enum class SocVersion {
    ASCEND910,
    ASCEND910B,
    ASCEND910_93,
    ASCEND950,
    ASCEND910_95 = ASCEND950,
    ASCEND910E,
    ASCEND310,
    ASCEND310P,
    ASCEND310B,
    ASCEND310C,
    ASCEND610LITE,
    KIRINX90,
    KIRIN9030,
    ASCEND350,
    RESERVED_VERSION = 99999,
};

/// Gives the reserved values and zeros if FOOTHILL_SOC names no known chip.
class PlatformInfo {
public:
    SocVersion GetSocVersion() const {
        const std::string_view family = Chip().family;
        if (family == "ascend910b") {
            return SocVersion::ASCEND910B;
        }
        if (family == "ascend910_93") {
            return SocVersion::ASCEND910_93;
        }
        return family == "ascend950" ? SocVersion::ASCEND950 : SocVersion::RESERVED_VERSION;
    }
    NpuArch GetCurNpuArch() const { return Chip().arch == 0 ? NpuArch::DAV_RESV : static_cast<NpuArch>(Chip().arch); }
    std::string GetSocLongVersion() const { return Chip().name; }
    bool Valid() const { return Chip().arch != 0; }
    int32_t GetDeviceId() const { return 0; }
    int64_t GetBlockSize() const { return 32; }
    uint32_t GetCubeCoreNum() const { return Chip().cubeCores; }
    uint32_t GetVectorCoreNum() const { return Chip().vectorCores; }

private:
    static const FoothillChip& Chip() {
        static constexpr FoothillChip NONE = [] {
            FoothillChip none{};
            none.name = none.family = "";
            return none;
        }();
        const FoothillChip* chip = foothillGetChip();
        return chip == nullptr ? NONE : *chip;
    }
};

inline const PlatformInfo& GetCurrentPlatformInfo() {
    static constexpr PlatformInfo CURRENT;
    return CURRENT;
}

inline ge::AscendString ToString(SocVersion version) {
    switch (version) {
        case SocVersion::ASCEND910B: return "Ascend910B";
        case SocVersion::ASCEND910_93: return "Ascend910_93";
        case SocVersion::ASCEND950: return "Ascend950";
        default: return "an unknown chip";
    }
}

}  // namespace op
