#include "device/harness/layout.h"

#include <fmt/core.h>

#include <algorithm>

namespace foothill::test {
namespace {

constexpr uint32_t BLOCK_BITS = 256;
constexpr uint32_t ZONE_BLOCKS = ZONE_BYTES / 32;

uint8_t BlocksPerRepeat(const Signature& signature, Type type) {
    return signature.Lanes() * isa::BitsOf(type) / BLOCK_BITS;
}

uint64_t RandomMaskWord(Random& random, bool inPairs) {
    const std::array<uint64_t, 6> choices = {0,
                                             ~uint64_t{0},
                                             uint64_t{1} << random.Between(0, 63),
                                             ~uint64_t{0} << random.Between(0, 63),
                                             random.Next(),
                                             random.Next()};
    const uint64_t word = choices[random.Between(0, 5)];
    return inPairs ? (word & 0x5555555555555555) * 3 : word;
}

void ChooseLanes(Layout& layout, const Signature& signature, Random& random) {
    const uint32_t lanes = signature.Lanes();
    // Two 4-bit elements that share a byte take part together.
    const bool inPairs = signature.dst == Type::S4 || signature.src == Type::S4;
    layout.form = static_cast<Form>(random.Between(signature.hasCountForm ? 0 : 1, 3));
    layout.presetMask = layout.form != Form::COUNT && random.OneIn(3);
    layout.repeats = random.OneIn(60) ? 255 : random.Between(0, 5);
    layout.bits = {RandomMaskWord(random, inPairs), lanes > 64 ? RandomMaskWord(random, inPairs) : 0};
    if (layout.form == Form::LEADING_MASK) {
        layout.count = random.OneIn(3) ? lanes : random.Between(0, lanes);
    } else {
        layout.count = random.OneIn(5) ? random.Between(0, 5) * lanes : random.Between(1, 5 * lanes);
    }
    layout.count -= inPairs ? layout.count % 2 : 0;
}

uint32_t SpanOf(const Placement& placement, uint32_t repeats, uint32_t blocks) {
    return (repeats - 1) * placement.repeatStride + (blocks - 1) * placement.blockStride + 1;
}

/// Whether no block belongs to two repeats.
bool IsDisjoint(const Placement& placement, uint32_t repeats, uint32_t blocks) {
    return repeats == 1 || placement.repeatStride >= SpanOf(placement, 1, blocks) ||
           (placement.repeatStride > 0 && placement.blockStride >= SpanOf(placement, repeats, 1));
}

struct Needs {
    uint32_t zone;
    uint8_t blocks;
    uint32_t repeats;
    bool dense;
    bool written = false;
    bool disjoint = false;
};

Placement RandomPlacement(const Needs& needs, Random& random) {
    Placement placement{.repeatStride = needs.blocks};
    while (!needs.dense) {
        placement.blockStride = random.OneIn(2) ? 1 : random.Between(needs.written ? 1 : 0, random.OneIn(8) ? 255 : 2);
        placement.repeatStride = random.OneIn(4) ? needs.blocks : random.Between(0, random.OneIn(8) ? 255 : 20);
        if (SpanOf(placement, needs.repeats, needs.blocks) <= ZONE_BLOCKS &&
            (!needs.disjoint || IsDisjoint(placement, needs.repeats, needs.blocks))) {
            break;
        }
    }
    const uint32_t spare = ZONE_BLOCKS - SpanOf(placement, needs.repeats, needs.blocks);
    placement.offset = needs.zone * ZONE_BYTES + 32 * (random.OneIn(4) ? spare : random.Between(0, spare));
    return placement;
}

}  // namespace

size_t Placement::PositionOf(Type type, uint32_t repeat, uint32_t lane) const {
    const size_t bit = size_t{lane} * isa::BitsOf(type);
    const size_t block = size_t{repeat} * repeatStride + bit / BLOCK_BITS * blockStride;
    return size_t{offset} * 8 + block * BLOCK_BITS + bit % BLOCK_BITS;
}

uint32_t Layout::RepeatCount(uint32_t lanes) const {
    return form == Form::COUNT || form == Form::COUNTER ? (count + lanes - 1) / lanes : repeats;
}

bool Layout::IsActive(uint32_t lanes, uint32_t repeat, uint32_t lane) const {
    switch (form) {
        case Form::LEADING_MASK: return lane < count;
        case Form::BIT_MASK: return (bits[lane / 64] >> lane % 64 & 1) != 0;
        default: return repeat * lanes + lane < count;
    }
}

void Layout::PrepareMask() const {
    if (form == Form::COUNTER) {
        AscendC::SetMaskCount();
    }
    if (!presetMask) {
        return;
    }
    if (form == Form::COUNTER) {
        AscendC::SetVectorMask<half, AscendC::MaskMode::COUNTER>(static_cast<int32_t>(count));
    } else if (form == Form::BIT_MASK) {
        AscendC::SetVectorMask<half>(bits[1], bits[0]);
    } else {
        AscendC::SetVectorMask<half>(static_cast<int32_t>(count));
    }
}

std::string Layout::Describe() const {
    constexpr std::array FORMS = {"count form", "leading mask", "bit mask", "counter mode"};
    const auto describe = [](const Placement& placement) {
        return fmt::format("at {} with strides {} and {}", placement.offset, placement.blockStride,
                           placement.repeatStride);
    };
    return fmt::format("{}{}, count {}, bits {:#x} {:#x}, {} repeats, dst {}, src0 {}, src1 {}",
                       presetMask ? "preset " : "", FORMS[static_cast<size_t>(form)], count, bits[0], bits[1], repeats,
                       describe(dst), describe(src0), describe(src1));
}

uint32_t Signature::Lanes() const { return 8 * BLOCK_BITS / std::max(isa::BitsOf(dst), isa::BitsOf(src)); }

Layout DenseLayout(const Signature& signature, uint32_t count) {
    const uint8_t srcBlocks = BlocksPerRepeat(signature, signature.src);
    return {.form = signature.hasCountForm ? Form::COUNT : Form::COUNTER,
            .count = count,
            .dst = {.offset = 2 * ZONE_BYTES, .repeatStride = BlocksPerRepeat(signature, signature.dst)},
            .src0 = {.offset = 0, .repeatStride = srcBlocks},
            .src1 = {.offset = ZONE_BYTES, .repeatStride = srcBlocks}};
}

Layout RandomLayout(const Signature& signature, Random& random) {
    Layout layout;
    ChooseLanes(layout, signature, random);
    const uint32_t repeats = std::max(layout.RepeatCount(signature.Lanes()), 1U);
    const bool dense = layout.form == Form::COUNT || random.OneIn(5);
    const bool inPlace = isa::BitsOf(signature.dst) == isa::BitsOf(signature.src) && random.OneIn(4);
    const uint8_t srcBlocks = BlocksPerRepeat(signature, signature.src);
    layout.src0 = RandomPlacement({.zone = 0, .blocks = srcBlocks, .repeats = repeats, .dense = dense}, random);
    layout.src1 = RandomPlacement({.zone = 1, .blocks = srcBlocks, .repeats = repeats, .dense = dense}, random);
    layout.dst = RandomPlacement({.zone = 2,
                                  .blocks = BlocksPerRepeat(signature, signature.dst),
                                  .repeats = repeats,
                                  .dense = dense,
                                  .written = true,
                                  .disjoint = inPlace || signature.readsDst},
                                 random);
    if (inPlace) {
        (random.OneIn(3) ? layout.src1 : layout.src0) = layout.dst;
    } else if (signature.accumulates && !dense && random.OneIn(3)) {
        layout.src1 = layout.dst;
        const uint32_t stationary = random.Between(1, 3);
        layout.dst.repeatStride = (stationary & 1) != 0 ? 0 : layout.dst.repeatStride;
        layout.src1.repeatStride = (stationary & 2) != 0 ? 0 : layout.src1.repeatStride;
    }
    return layout;
}

}  // namespace foothill::test
