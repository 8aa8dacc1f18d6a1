// Which lanes a vector call works on and where they lie, as the API reference describes it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "device/harness/launch.h"
#include "device/harness/numbers.h"

namespace foothill::test {

/// Each operand keeps to its own third of the unified buffer, unless it is meant to overlap.
constexpr uint32_t ZONE_BYTES = UB_BYTES / 3;

enum class Form : uint8_t { COUNT, LEADING_MASK, BIT_MASK, COUNTER };

struct Placement {
    uint32_t offset = 0;  ///< In bytes.
    uint8_t blockStride = 1;
    uint8_t repeatStride = 8;

    /// In bits from the start of the unified buffer.
    [[nodiscard]] size_t PositionOf(Type type, uint32_t repeat, uint32_t lane) const;
};

struct Layout {
    Form form = Form::COUNT;
    bool presetMask = false;  ///< SetVectorMask gives the mask, and isSetMask is false.
    uint32_t count = 0;       ///< Of all elements, or of a leading mask's lanes.
    std::array<uint64_t, 2> bits{};
    uint8_t repeats = 1;
    Placement dst;
    Placement src0;
    Placement src1;

    [[nodiscard]] uint32_t RepeatCount(uint32_t lanes) const;
    [[nodiscard]] bool IsActive(uint32_t lanes, uint32_t repeat, uint32_t lane) const;
    /// Sets the core's mask mode, and its mask if that is preset.
    void PrepareMask() const;
    [[nodiscard]] std::string Describe() const;
};

/// What decides the layouts that a call allows.
struct Signature {
    Type dst;
    Type src;
    bool hasCountForm = true;
    bool readsDst = false;
    bool accumulates = false;  ///< A repeat may read, through src1, what an earlier one wrote.

    [[nodiscard]] uint32_t Lanes() const;
};

Layout DenseLayout(const Signature& signature, uint32_t count);
Layout RandomLayout(const Signature& signature, Random& random);

}  // namespace foothill::test
