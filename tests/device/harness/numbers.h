// Elements as bit patterns, with conversions stated from IEEE 754. None of this shares code with the device.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "kernel_operator.h"

namespace foothill::test {

using AscendC::RoundMode;
using isa::Type;

/// An element, in the low bits.
using Bits = uint64_t;

template <typename T>
constexpr Type TYPE = kernel::TypeOf<T>();

bool IsFloat(Type type);
bool IsNan(Type type, Bits bits);
/// Keeps as many low bits as the type has.
Bits Wrap(Type type, uint64_t value);
int64_t IntegerOf(Type type, Bits bits);
int64_t Lowest(Type type);
int64_t Highest(Type type);

double RealOf(Type type, Bits bits);
double RoundToWhole(double value, RoundMode mode);
Bits Encode(Type type, double value, RoundMode mode = RoundMode::CAST_RINT);
/// To a floating-point type, with one rounding even where a double cannot hold the value.
Bits EncodeInteger(Type type, int64_t value, RoundMode mode = RoundMode::CAST_RINT);
/// The distance from `exact`, in units of the type's spacing there.
double UlpError(Type type, Bits bits, double exact);
/// What SaturationMode::FLOAT makes of a result.
Bits SaturateFloat(Type type, Bits bits);

/// Zeros, ones, limits and, for floats, subnormals, infinities and NaNs.
std::vector<Bits> SpecialValues(Type type);
/// All 65536 patterns of a 16-bit type, and so on.
std::vector<Bits> AllValues(Type type);

/// The same sequence in every run.
class Random {
public:
    uint64_t Next() { return engine_(); }
    /// Both ends included.
    uint32_t Between(uint32_t low, uint32_t high) { return low + Next() % (uint64_t{high} - low + 1); }
    bool OneIn(uint32_t count) { return Next() % count == 0; }
    /// A mix of special values, arbitrary patterns and moderate numbers.
    std::vector<Bits> Values(Type type, size_t count);

private:
    std::mt19937_64 engine_;
};

}  // namespace foothill::test
