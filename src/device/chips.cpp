#include "device/chips.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace foothill::device {
namespace {

constexpr uint32_t KB = 1024;

constexpr FoothillChip Dav2201(const char* name, const char* family, uint32_t cubeCores, uint32_t megahertz,
                               uint64_t l2Megabytes, uint64_t memoryGigabytes) {
    return {.name = name,
            .family = family,
            .arch = 2201,
            .cubeCores = cubeCores,
            .vectorCores = 2 * cubeCores,
            .megahertz = megahertz,
            .ubBytes = 192 * KB,
            .reportedUbBytes = 192 * KB - 256,
            .l1Bytes = 512 * KB - 256,
            .l0aBytes = 64 * KB,
            .l0bBytes = 64 * KB,
            .l0cBytes = 128 * KB,
            .l2Bytes = l2Megabytes << 20,
            .memoryBytes = memoryGigabytes << 30};
}

constexpr FoothillChip Dav3510(const char* name, uint32_t cubeCores, uint32_t megahertz, uint64_t l2Megabytes,
                               uint64_t memoryGigabytes) {
    FoothillChip chip = Dav2201(name, "ascend950", cubeCores, megahertz, l2Megabytes, memoryGigabytes);
    chip.arch = 3510;
    chip.ubBytes = 256 * KB;
    chip.reportedUbBytes = 248 * KB;
    chip.l1Bytes = 512 * KB;
    chip.l0cBytes = 256 * KB;
    return chip;
}

constexpr std::array CHIPS = {
    Dav2201("Ascend910B1", "ascend910b", 24, 1850, 192, 64),
    Dav2201("Ascend910B2", "ascend910b", 24, 1800, 192, 64),
    Dav2201("Ascend910B3", "ascend910b", 20, 1800, 192, 64),
    Dav2201("Ascend910B4", "ascend910b", 20, 1500, 96, 32),
    Dav2201("Ascend910B4-1", "ascend910b", 20, 1500, 168, 32),
    Dav2201("Ascend910_9362", "ascend910_93", 20, 1500, 168, 64),
    Dav2201("Ascend910_9363", "ascend910_93", 20, 1500, 168, 32),
    Dav2201("Ascend910_9372", "ascend910_93", 20, 1800, 192, 64),
    Dav2201("Ascend910_9381", "ascend910_93", 24, 1800, 192, 64),
    Dav2201("Ascend910_9382", "ascend910_93", 24, 1800, 192, 64),
    Dav2201("Ascend910_9391", "ascend910_93", 24, 1850, 192, 64),
    Dav2201("Ascend910_9392", "ascend910_93", 24, 1850, 192, 64),
    Dav3510("Ascend950PR_9579", 28, 1650, 128, 128),
    Dav3510("Ascend950PR_957b", 28, 1650, 112, 112),
    Dav3510("Ascend950PR_957c", 28, 1650, 112, 84),
    Dav3510("Ascend950PR_957d", 28, 1650, 96, 96),
    Dav3510("Ascend950PR_9589", 32, 1650, 128, 128),
    Dav3510("Ascend950PR_958b", 32, 1650, 112, 112),
    Dav3510("Ascend950PR_9599", 36, 1800, 128, 128),
};

bool SameLetter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

}  // namespace

std::span<const FoothillChip> Chips() { return CHIPS; }

const FoothillChip& DefaultChip(uint32_t arch) { return *FindChip(arch == 3510 ? "Ascend950PR_9599" : "Ascend910B3"); }

const FoothillChip* FindChip(std::string_view name) {
    for (const FoothillChip& chip : CHIPS) {
        if (std::ranges::equal(name, std::string_view(chip.name), SameLetter)) {
            return &chip;
        }
    }
    return nullptr;
}

}  // namespace foothill::device
