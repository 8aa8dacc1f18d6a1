#include "high_level/bench.h"

#include <cfloat>
#include <cmath>
#include <cstring>

#include "check/launch_checker.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr uint8_t GUARD = 0xA5;

struct Format {
    int digits;
    int leastExponent;
    double largest;
};

bool IsFloat(Type type) { return type == F16 || type == Type::BF16 || type == F32; }

Format FormatOf(Type type) {
    if (type == F16) {
        return {11, -14, 65504};
    }
    return type == F32 ? Format{24, -126, FLT_MAX} : Format{8, -126, 0x1.fep127};
}

double Spacing(Type type, double at) {
    const Format format = FormatOf(type);
    return std::ldexp(1, std::max(std::ilogb(at), format.leastExponent) + 1 - format.digits);
}

uint64_t ToBits(Type type, double number) {
    switch (type) {
        case F32: return BitCast<uint32_t>(static_cast<float>(number));
        case F16: return half(number).Bits();
        case Type::BF16: return bfloat16_t(number).Bits();
        default: return static_cast<uint64_t>(static_cast<int64_t>(number));
    }
}

double FromBits(Type type, uint64_t bits) {
    switch (type) {
        case F32: return BitCast<float>(static_cast<uint32_t>(bits));
        case F16: return static_cast<float>(half::FromBits(bits));
        case Type::BF16: return static_cast<float>(bfloat16_t::FromBits(bits));
        case Type::S8: return static_cast<int8_t>(bits);
        case Type::S16: return static_cast<int16_t>(bits);
        case Type::S32: return static_cast<int32_t>(bits);
        case Type::S64: return static_cast<double>(static_cast<int64_t>(bits));
        default: return static_cast<double>(bits);
    }
}

uint32_t Width(const Buffer& buffer) { return isa::BitsOf(buffer.type) / 8; }
uint32_t Length(const Buffer& buffer) { return buffer.size * Width(buffer); }
/// With a guard of one block or more.
uint32_t Room(const Buffer& buffer) { return (Length(buffer) + 63) / 32 * 32; }

/// `image` holds the buffers one after another, before and afterwards.
Outcome Run(const std::vector<Buffer>& buffers, const DeviceArray<uint8_t>& image, const Body& body,
            device::Observer* observer = nullptr) {
    return Launch({.observer = observer}, [&] {
        Tensors tensors;
        uint32_t offset = 0;
        for (size_t index = 0; index < buffers.size(); offset += Room(buffers[index++])) {
            const uint32_t length = Length(buffers[index]);
            tensors.buffers[index] = {foothillReserveUb(length, 1), length, TPosition::VECCALC};
            foothillReserveUb(isa::BLOCK_BYTES, 1);
            std::memset(tensors.buffers[index].address, GUARD, Room(buffers[index]));
            if (!buffers[index].values.empty()) {
                DataCopy(tensors.Bytes(index), image.Tensor(offset), Room(buffers[index]) - isa::BLOCK_BYTES);
            }
        }
        kernel::HandOver<HardEvent::MTE2_V>();
        body(tensors);
        kernel::HandOver<HardEvent::V_S>();
        std::memcpy(image.Data(), foothillCore->ub, offset);
    });
}

std::vector<uint8_t> ImageOf(const std::vector<Buffer>& buffers) {
    std::vector<uint8_t> image;
    for (const Buffer& buffer : buffers) {
        const size_t start = image.size();
        image.resize(start + Room(buffer), GUARD);
        for (size_t index = 0; index < buffer.values.size(); ++index) {
            const uint64_t bits = ToBits(buffer.type, buffer.values[index]);
            std::memcpy(&image[start + index * Width(buffer)], &bits, Width(buffer));
        }
    }
    return image;
}

}  // namespace

Buffer In(Type type, const Numbers& values) { return {type, values.size(), values}; }

std::vector<Numbers> Results(const std::vector<Buffer>& buffers, const Body& body) {
    const DeviceArray<uint8_t> image(ImageOf(buffers));
    check::LaunchChecker checker({}, {});
    EXPECT_THAT(Run(buffers, image, body, &checker), Succeeds());
    for (const check::Finding& finding : checker.TakeFindings({})) {
        ADD_FAILURE() << "the checker finds that " << finding.parties[0].text;
    }
    std::vector<Numbers> results;
    const uint8_t* bytes = image.Data();
    for (const Buffer& buffer : buffers) {
        results.push_back(Generated(buffer.size, [&](size_t index) {
            uint64_t bits = 0;
            std::memcpy(&bits, bytes + index * Width(buffer), Width(buffer));
            return FromBits(buffer.type, bits);
        }));
        EXPECT_EQ(std::count(bytes + Length(buffer), bytes + Room(buffer), GUARD), Room(buffer) - Length(buffer))
            << "the call wrote past buffer " << results.size() - 1;
        bytes += Room(buffer);
    }
    return results;
}

std::string Refusal(const std::vector<Buffer>& buffers, const Body& body) {
    const Outcome outcome = Run(buffers, DeviceArray<uint8_t>(ImageOf(buffers)), body);
    return outcome ? outcome->message : "no fault";
}

double Rounded(Type type, double number) {
    if (!IsFloat(type) || !std::isfinite(number)) {
        return std::nearbyint(number);
    }
    const double spacing = Spacing(type, number);
    const double nearest = std::nearbyint(number / spacing) * spacing;
    return std::abs(nearest) > FormatOf(type).largest ? nearest * INF : nearest;
}

Numbers Rounded(Type type, Numbers numbers) {
    for (double& number : numbers) {
        number = Rounded(type, number);
    }
    return numbers;
}

double UlpError(Type type, double got, double exact, double scale) {
    if (std::isnan(got) || std::isnan(exact)) {
        return std::isnan(got) == std::isnan(exact) ? 0 : INF;
    }
    if (got == 0 && exact == 0) {
        return std::signbit(got) == std::signbit(exact) ? 0 : INF;
    }
    // Infinity follows the largest value.
    const double largest = FormatOf(type).largest;
    const double beyond = largest + Spacing(type, largest);
    return std::abs(std::clamp(got, -beyond, beyond) - std::clamp(exact, -beyond, beyond)) /
           Spacing(type, std::min(std::abs(scale), largest));
}

Numbers Generated(size_t count, const std::function<double(size_t)>& element) {
    Numbers numbers(count);
    for (size_t index = 0; index < count; ++index) {
        numbers[index] = element(index);
    }
    return numbers;
}

Numbers Uniform(Type type, size_t count, double low, double high, uint32_t seed) {
    std::mt19937 engine(seed);
    return Generated(count, [&](size_t) { return Rounded(type, low + (high - low) * 0x1p-32 * engine()); });
}

Numbers Awkward(Type type) {
    const Format format = FormatOf(type);
    Numbers numbers{NAN};
    for (const double magnitude : {0.0, Spacing(type, 0), 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 8.0, format.largest, INF}) {
        numbers.insert(numbers.end(), {magnitude, -magnitude});
    }
    const int least = format.leastExponent - format.digits + 1;
    for (const double exponent : Uniform(F32, 1000, least, std::ilogb(format.largest) + 0.99)) {
        numbers.push_back(Rounded(type, std::exp2(exponent)) * (numbers.size() % 2 == 0 ? 1 : -1));
    }
    return numbers;
}

testing::AssertionResult Near(const Numbers& got, const Numbers& expected, double tolerance) {
    if (got.size() != expected.size()) {
        return testing::AssertionFailure() << got.size() << " elements, not " << expected.size();
    }
    for (size_t index = 0; index < got.size(); ++index) {
        const double a = got[index];
        const double b = expected[index];
        if (!(a == b || (std::isnan(a) && std::isnan(b)) ||
              (std::isfinite(b) && std::abs(a - b) <= tolerance * (1 + std::abs(b))))) {
            return testing::AssertionFailure() << "element " << index << " is " << a << ", not " << b;
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace foothill::test
