#include "cli/element_text.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "cli/failure.h"
#include "foothill/narrow_float.h"

namespace foothill::cli {
namespace {

// From here on {fmt}, like Python, writes an exponent.
constexpr double EXPONENT_THRESHOLD = 1e16;

template <typename T>
T Load(const std::byte* element) {
    T value;
    std::memcpy(static_cast<void*>(&value), element, sizeof value);
    return value;
}

double Read(const std::string& text) { return std::strtod(text.c_str(), nullptr); }

template <typename Real>
std::string ShortestScientific(Real value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific).ptr};
}

/// `decimal` is the number with the fewest digits that stands for `value`.
std::string RealText(double value, double decimal) {
    if (std::isnan(value)) {
        return "nan";
    }
    if (value == decimal || value != std::trunc(value) || std::abs(decimal) >= EXPONENT_THRESHOLD) {
        return fmt::format("{}", decimal);
    }
    // Filling up with zeros would show digits that are not the value's: 4100 for 4096 in bfloat16.
    std::string exact = fmt::format("{:.0f}", value);
    std::string scientific = ShortestScientific(decimal);
    return exact.size() <= scientific.size() ? exact : scientific;
}

std::string RealText(double value) { return RealText(value, value); }

std::string RealText(float value) { return RealText(value, Read(ShortestScientific(value))); }

/// No library prints 16-bit floats, so this tries one digit, two and so on until a number reads back.
template <int EXPONENT_BITS>
std::string RealText(NarrowFloat<EXPONENT_BITS> narrow) {
    const float value = narrow;
    if (value == 0 || !std::isfinite(value)) {
        return RealText(value);
    }
    // A power of two is twice as far from the next value as from the one before, so a number beyond it may do when a
    // nearer one short of it does not.
    const double step = double{value} - NarrowFloat<EXPONENT_BITS>::FromBits(narrow.Bits() - 1);
    for (int decimals = 0;; ++decimals) {
        for (const double target : {double{value}, value + step / 4}) {
            const double decimal = Read(fmt::format("{:.{}e}", target, decimals));
            if (NarrowFloat<EXPONENT_BITS>(decimal).Bits() == narrow.Bits()) {
                return RealText(value, decimal);
            }
        }
    }
}

template <typename Real>
std::string ComplexText(const std::byte* element) {
    const std::string imaginary = RealText(Load<Real>(element + sizeof(Real)));
    return fmt::format("{}{}{}j", RealText(Load<Real>(element)), imaginary.starts_with('-') ? "" : "+", imaginary);
}

}  // namespace

std::string ElementText(const Dtype& dtype, const std::byte* element) {
    switch (dtype.code) {
        case ACL_FLOAT: return RealText(Load<float>(element));
        case ACL_DOUBLE: return RealText(Load<double>(element));
        case ACL_FLOAT16: return RealText(Load<half>(element));
        case ACL_BF16: return RealText(Load<bfloat16_t>(element));
        case ACL_COMPLEX64: return ComplexText<float>(element);
        case ACL_COMPLEX128: return ComplexText<double>(element);
        case ACL_BOOL: return Load<uint8_t>(element) != 0 ? "True" : "False";
        case ACL_INT8: return std::to_string(Load<int8_t>(element));
        case ACL_UINT8: return std::to_string(Load<uint8_t>(element));
        case ACL_INT16: return std::to_string(Load<int16_t>(element));
        case ACL_UINT16: return std::to_string(Load<uint16_t>(element));
        case ACL_INT32: return std::to_string(Load<int32_t>(element));
        case ACL_INT64: return std::to_string(Load<int64_t>(element));
        default: throw Failure("elements of type {} cannot be printed", dtype.name);
    }
}

}  // namespace foothill::cli
