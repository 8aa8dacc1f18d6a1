#include "device/harness/image.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace foothill::test {

Image RandomImage(Random& random, size_t bytes) {
    Image image(bytes);
    for (size_t offset = 0; offset < bytes; offset += sizeof(uint64_t)) {
        const uint64_t word = random.Next();
        std::memcpy(&image[offset], &word, std::min(sizeof(word), bytes - offset));
    }
    return image;
}

Bits ElementAt(const Image& image, Type type, size_t position) {
    Bits bits = 0;
    for (uint32_t bit = 0; bit < isa::BitsOf(type); bit += 8) {
        bits |= Bits{image.at((position + bit) / 8)} << bit;
    }
    return Wrap(type, bits >> position % 8);
}

void SetElementAt(Image& image, Type type, size_t position, Bits value) {
    if (type == Type::S4) {
        uint8_t& pair = image.at(position / 8);
        pair = position % 8 == 0 ? (pair & 0xF0) | value : (pair & 0x0F) | value << 4;
        return;
    }
    for (uint32_t bit = 0; bit < isa::BitsOf(type); bit += 8) {
        image.at((position + bit) / 8) = static_cast<uint8_t>(value >> bit);
    }
}

void SetElements(Image& image, Type type, size_t byteOffset, const std::vector<Bits>& values) {
    for (size_t index = 0; index < values.size(); ++index) {
        SetElementAt(image, type, byteOffset * 8 + index * isa::BitsOf(type), values[index]);
    }
}

Image RunOnUb(Image image, const Kernel& kernel) {
    const Outcome outcome = Launch([&] {
        std::memcpy(Ub<uint8_t>().Address(), image.data(), image.size());
        kernel();
        std::memcpy(image.data(), Ub<uint8_t>().Address(), image.size());
    });
    EXPECT_THAT(outcome, Succeeds());
    return image;
}

testing::AssertionResult SameBytes(const Image& actual, const Image& expected) {
    if (actual == expected) {
        return testing::AssertionSuccess();
    }
    if (actual.size() != expected.size()) {
        return testing::AssertionFailure() << actual.size() << " bytes, not " << expected.size();
    }
    const auto [is, should] = std::mismatch(actual.begin(), actual.end(), expected.begin());
    return testing::AssertionFailure() << fmt::format("byte {} is {:#04x}, not {:#04x}", is - actual.begin(), *is,
                                                      *should);
}

}  // namespace foothill::test
