#pragma once

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

#include "device/poison.h"

namespace foothill::device {

/// The host memory behind a core's unified buffer. It is poisoned once and then keeps what earlier blocks left.
class UnifiedBuffer {
public:
    /// Enough for any chip.
    static constexpr uint32_t MAX_BYTES = 256 * 1024;

    UnifiedBuffer() : memory_(static_cast<uint8_t*>(std::aligned_alloc(PAGE_BYTES, MAX_BYTES + PAGE_BYTES))) {
        if (memory_ == nullptr) {
            throw std::bad_alloc();
        }
        std::memset(memory_.get(), POISON_BYTE, MAX_BYTES + PAGE_BYTES);
    }

    /// A spare page follows, so SIMD loops may touch a whole repeat that starts inside the buffer.
    [[nodiscard]] uint8_t* Data() const { return memory_.get(); }

private:
    static constexpr uint32_t PAGE_BYTES = 4096;

    struct Release {
        void operator()(uint8_t* memory) const { std::free(memory); }
    };
    std::unique_ptr<uint8_t, Release> memory_;
};

}  // namespace foothill::device
