// Watchpoints on the unified buffer.
#pragma once

#include "foothill/kernel/tensor.h"

namespace AscendC {

/// The addresses count 32-byte blocks. The range leaves out the first and includes the last.
struct CheckLocalMemoryIAParam {
    uint8_t enableBit = 0;  ///< Which of the four watchpoints.
    uint32_t startAddr = 0;
    uint32_t endAddr = 0;
    bool isScalarRead = false;
    bool isScalarWrite = false;
    bool isVectorRead = false;
    bool isVectorWrite = false;
    bool isMteRead = false;
    bool isMteWrite = false;
    bool isEnable = false;
    uint32_t reserved = 0;
};

/// Until it is switched off again, an access of the chosen kinds to the range traps.
template <bool SUPPORTED = !foothill::kernel::IS_3510>
FOOTHILL_INLINE void CheckLocalMemoryIA(const CheckLocalMemoryIAParam& checkParams) {
    static_assert(SUPPORTED, "dav-3510 has no CheckLocalMemoryIA");
    const auto after = [](uint64_t block) {
        return foothill::kernel::Advance(foothill::kernel::UbAddress(block * foothill::isa::BLOCK_BYTES),
                                         foothill::isa::BLOCK_BYTES);
    };
    const CheckLocalMemoryIAParam& wish = checkParams;
    const foothill::isa::Watchpoint watchpoint = {after(wish.startAddr),
                                                  after(wish.endAddr),
                                                  {wish.isScalarRead, wish.isScalarWrite},
                                                  {wish.isVectorRead, wish.isVectorWrite},
                                                  {wish.isMteRead, wish.isMteWrite}};
    foothillWatch(wish.enableBit, wish.isEnable ? watchpoint : foothill::isa::Watchpoint{});
}

}  // namespace AscendC
