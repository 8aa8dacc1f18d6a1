// Runs a high-level call on buffers that are filled from global memory and read back, as a correct kernel would.
#pragma once

#include <functional>
#include <random>
#include <vector>

#include "device/harness/launch.h"

namespace foothill::test {

using isa::Type;
using Numbers = std::vector<double>;

constexpr Type F16 = Type::F16;
constexpr Type F32 = Type::F32;
constexpr double INF = std::numeric_limits<double>::infinity();

/// What a buffer starts with. One with no `values` is only written by the call, if at all.
struct Buffer {
    Type type;
    size_t size;
    Numbers values;
};
Buffer In(Type type, const Numbers& values);
inline Buffer Out(Type type, size_t size) { return {type, size, {}}; }
inline Buffer Scratch(size_t bytes = 2048) { return Out(Type::U8, bytes); }

/// The buffers, in the kernel.
class Tensors {
public:
    template <typename T = float>
    [[nodiscard]] AscendC::LocalTensor<T> At(size_t index) const {
        return AscendC::LocalTensor<T>(buffers[index]);
    }
    [[nodiscard]] AscendC::LocalTensor<half> Half(size_t index) const { return At<half>(index); }
    [[nodiscard]] AscendC::LocalTensor<uint8_t> Bytes(size_t index) const { return At<uint8_t>(index); }
    AscendC::LocalTensor<float> operator[](size_t index) const { return At(index); }

    kernel::LocalBuffer buffers[16];
};
using Body = std::function<void(const Tensors&)>;

/// Gives what each buffer holds afterwards. Fails the test if the kernel does, or writes between the buffers, or if the
/// checker finds anything with auto-sync off.
std::vector<Numbers> Results(const std::vector<Buffer>& buffers, const Body& body);
/// The same for the first buffer alone.
inline Numbers Result(const std::vector<Buffer>& buffers, const Body& body) { return Results(buffers, body)[0]; }
/// The message of the kernel's fault.
std::string Refusal(const std::vector<Buffer>& buffers, const Body& body);

/// The nearest value of a type.
double Rounded(Type type, double number);
Numbers Rounded(Type type, Numbers numbers);
/// In units of the type's spacing at `scale`. Infinite if a NaN, an infinity or the sign of a zero is wrong.
double UlpError(Type type, double got, double exact, double scale);

/// Values of the type, the same in every run.
Numbers Uniform(Type type, size_t count, double low, double high, uint32_t seed = 1);
Numbers Generated(size_t count, const std::function<double(size_t)>& element);
/// Zeros, ones, limits, infinities, NaN, and values of every magnitude.
Numbers Awkward(Type type);

/// Each element is within `tolerance`·(1 + |expected|).
testing::AssertionResult Near(const Numbers& got, const Numbers& expected, double tolerance = 0);

}  // namespace foothill::test

/// A kernel's body, which sees its buffers as `t`.
#define BODY(...) [&]([[maybe_unused]] const ::foothill::test::Tensors& t) { __VA_ARGS__; }
