#include "device/harness/cross_lane.h"

#include <cmath>
#include <limits>
#include <map>

namespace foothill::test {
namespace {

double RandomReal(Palette palette, Random& random) {
    const double sign = random.OneIn(2) ? 1 : -1;
    switch (palette) {
        case Palette::FEW: return sign * random.Between(1, 12);
        case Palette::ZEROS: return random.OneIn(20) ? 0.0 : -0.0;
        case Palette::INFINITE:
            return random.OneIn(300) ? std::nan("") : sign * std::numeric_limits<double>::infinity();
        default: return sign * std::ldexp(random.Between(0, 1 << 30), -static_cast<int>(random.Between(24, 32)));
    }
}

}  // namespace

const Image& ImageOf(Type type, Palette palette) {
    static std::map<std::pair<Type, Palette>, Image> images;
    Image& image = images[{type, palette}];
    if (image.empty()) {
        Random random;
        std::vector<Bits> values(UB_BYTES * 8 / isa::BitsOf(type));
        if (palette == Palette::MIXED) {
            values = random.Values(type, values.size());
        } else {
            std::ranges::generate(values, [&] { return Encode(type, RandomReal(palette, random)); });
        }
        image.resize(UB_BYTES);
        SetElements(image, type, 0, values);
    }
    return image;
}

const Image& AnyImageOf(Type type, Random& random) { return ImageOf(type, static_cast<Palette>(random.Between(0, 4))); }

const Image& Noise() {
    static const Image noise = [] {
        Random random;
        return RandomImage(random);
    }();
    return noise;
}

Layout RandomLayoutApart(const Signature& signature, Random& random) {
    for (;;) {
        const Layout layout = RandomLayout(signature, random);
        if (std::max(layout.src0.offset, layout.src1.offset) < 2 * ZONE_BYTES) {
            return layout;
        }
    }
}

void ForEachActiveLane(const Layout& layout, uint32_t lanes,
                       const std::function<void(uint32_t repeat, uint32_t lane)>& visit) {
    for (uint32_t repeat = 0; repeat < layout.RepeatCount(lanes); ++repeat) {
        for (uint32_t lane = 0; lane < lanes; ++lane) {
            if (layout.IsActive(lanes, repeat, lane)) {
                visit(repeat, lane);
            }
        }
    }
}

uint32_t RandomOffset(uint32_t zone, Random& random) {
    return zone * ZONE_BYTES + 32 * random.Between(0, ZONE_BYTES / 64 - 1);
}

bool BitAt(const Image& image, size_t position) { return (image.at(position / 8) >> position % 8 & 1) != 0; }

void SetBitAt(Image& image, size_t position, bool value) {
    if (BitAt(image, position) != value) {
        image[position / 8] ^= 1 << position % 8;
    }
}

void CopyBytes(Image& to, size_t toOffset, const Image& from, size_t fromOffset, size_t bytes) {
    for (size_t byte = 0; byte < bytes; ++byte) {
        to.at(toOffset + byte) = from.at(fromOffset + byte);
    }
}

}  // namespace foothill::test
