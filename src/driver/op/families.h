// The families of chips that an OpDef can name and Foothill has.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace foothill::driver::op {

struct Family {
    std::string_view name;
    uint32_t arch;
    /// The subfolder that holds an operator's code for this architecture alone.
    std::string_view archFolder;
    /// The chip that stands for the family.
    std::string_view chip;
};

constexpr std::array FAMILIES = {
    Family{"ascend910b", 2201, "arch22", "Ascend910B3"},
    Family{"ascend910_93", 2201, "arch22", "Ascend910_9372"},
    Family{"ascend950", 3510, "arch35", "Ascend950PR_9599"},
};

/// Null if there is none of that name.
constexpr const Family* FindFamily(std::string_view name) {
    for (const Family& family : FAMILIES) {
        if (family.name == name) {
            return &family;
        }
    }
    return nullptr;
}

}  // namespace foothill::driver::op
