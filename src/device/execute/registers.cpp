// The loads, stores and arithmetic of dav-3510's vector functions that are not inline.
#include "foothill/isa/registers.h"

#include <array>
#include <cmath>
#include <cstring>

#include "device/core.h"
#include "device/execute/register_loops.h"
#include "foothill/narrow_float.h"

namespace foothill::device {
namespace {

using isa::RegisterOp;
using isa::Type;

template <typename T>
using Lanes = std::array<T, isa::REGISTER_BYTES / sizeof(T)>;

template <typename T>
Lanes<T> Read(const void* source) {
    Lanes<T> lanes;
    std::memcpy(lanes.data(), source, sizeof(lanes));
    return lanes;
}

float Fused(float a, float b, float c) { return std::fma(a, b, c); }

/// The product is exact. The sum is rounded to odd, so that narrowing it is the only rounding that shows.
template <int EXPONENT_BITS>
auto Fused(NarrowFloat<EXPONENT_BITS> a, NarrowFloat<EXPONENT_BITS> b, NarrowFloat<EXPONENT_BITS> c) {
    const double product = double{a} * double{b};
    const double addend = c;
    double sum = product + addend;
    const double part = sum - product;
    const double error = (product - (sum - part)) + (addend - part);
    if (std::isfinite(sum) && error != 0 && BitCast<uint64_t>(sum) % 2 == 0) {
        sum = std::nextafter(sum, std::copysign(INFINITY, error));
    }
    return NarrowFloat<EXPONENT_BITS>(sum);
}

template <typename T>
void MultiplyAdd(const isa::RegisterMath& math) {
    const Lanes<T> a = Read<T>(math.a);
    const Lanes<T> b = Read<T>(math.b);
    Lanes<T> sums = Read<T>(math.dst);
    for (size_t lane = 0; lane < sums.size(); ++lane) {
        sums[lane] = Fused(a[lane], b[lane], sums[lane]);
    }
    std::memcpy(math.dst, sums.data(), sizeof(sums));
}

simd::FlatLoop MathLoop(const simd::Loops& loops, const isa::RegisterMath& math, Type type) {
    using enum isa::Op;
    constexpr std::array KEEPING = {ADD, SUB, MUL, DIV, MAX, MIN, SQRT, EXP, LN};
    constexpr std::array FLUSHING = {ADD, SUB, MUL, DIV_FTZ, MAX, MIN, SQRT_FTZ, EXP_FTZ, LN_FTZ};
    const isa::Op op = (math.flushSubnormals ? FLUSHING : KEEPING)[simd::Index(math.op)];
    return (*loops.arithmetic)[simd::Index(op)][simd::Index(type)].flat;
}

/// A float has enough bits that rounding to it first changes no sum or product.
void ComputeBfloat16(const simd::Loops& loops, const isa::RegisterMath& math) {
    FloatLanes a;
    FloatLanes b;
    WidenLanes(loops, a, Type::BF16, math.a, a.size());
    WidenLanes(loops, b, Type::BF16, math.b, b.size());
    RunOnLanes(MathLoop(loops, math, Type::F32), a.data(), a.data(), b.data(), a.size());
    RunOnLanes(CastLoop(loops, Type::F32, Type::BF16), math.dst, a.data(), nullptr, a.size());
}

/// Worked out in double, and so all but correctly rounded.
template <typename T>
void Logarithm(const isa::RegisterMath& math) {
    constexpr double SMALLEST_NORMAL = std::is_same_v<T, half> ? 0x1p-14 : 0x1p-126;
    Lanes<T> lanes = Read<T>(math.a);
    for (T& lane : lanes) {
        const double x = math.flushSubnormals && std::fabs(double{lane}) < SMALLEST_NORMAL ? 0 : double{lane};
        lane = static_cast<T>(math.op == RegisterOp::LOG2 ? std::log2(x) : std::log10(x));
    }
    std::memcpy(math.dst, lanes.data(), sizeof(lanes));
}

}  // namespace
}  // namespace foothill::device

using namespace foothill;
using namespace foothill::device;

void foothillRegisterAccess(const isa::RegisterAccess& access) {
    Core::Issue(__builtin_return_address(0), access)
        .RequireUb(access.address, access.bytes, access.alignment, {access.call, access.write ? "dst" : "src"});
}

void foothillRegisterOrdering(isa::RegisterOrdering ordering) { Core::Issue(__builtin_return_address(0), ordering); }

void foothillRegisterMath(const isa::RegisterMath& math) {
    const simd::Loops& loops = Core::Calling(__builtin_return_address(0)).Loops();
    if (math.op == RegisterOp::FMA) {
        switch (math.type) {
            case Type::F32: MultiplyAdd<float>(math); break;
            case Type::F16: MultiplyAdd<half>(math); break;
            default: MultiplyAdd<bfloat16_t>(math); break;
        }
    } else if (math.op == RegisterOp::LOG2 || math.op == RegisterOp::LOG10) {
        (math.type == Type::F32 ? Logarithm<float> : Logarithm<half>)(math);
    } else if (math.type == Type::BF16) {
        ComputeBfloat16(loops, math);
    } else {
        const size_t lanes = isa::REGISTER_BYTES * 8 / isa::BitsOf(math.type);
        RunOnLanes(MathLoop(loops, math, math.type), math.dst, math.a, math.b, lanes);
    }
}
