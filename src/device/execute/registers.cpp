// The parts of dav-3510's vector functions that are not inline.
#include "foothill/isa/registers.h"

#include <array>
#include <cmath>
#include <cstring>

#include "device/core.h"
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

template <typename Bits>
void FlushSubnormals(void* dst, const void* src) {
    constexpr Bits SIGN = Bits{1} << (8 * sizeof(Bits) - 1);
    constexpr auto EXPONENT = static_cast<Bits>(sizeof(Bits) == 2 ? 0x7C00 : 0x7F800000);
    Lanes<Bits> lanes = Read<Bits>(src);
    for (Bits& bits : lanes) {
        bits &= (bits & EXPONENT) == 0 ? SIGN : static_cast<Bits>(~0U);
    }
    std::memcpy(dst, lanes.data(), sizeof(lanes));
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

void Run(simd::FlatLoop loop, void* dst, const void* a, const void* b, size_t count) {
    loop(static_cast<uint8_t*>(dst), static_cast<const uint8_t*>(a), static_cast<const uint8_t*>(b), 0, count);
}

simd::FlatLoop LoopFor(const simd::Loops& loops, RegisterOp op, Type type) {
    using enum isa::Op;
    constexpr std::array OPS = {ADD, SUB, MUL, DIV, MAX, MIN, SQRT, EXP, LN};
    return (*loops.arithmetic)[simd::Index(OPS.at(simd::Index(op)))][simd::Index(type)].flat;
}

/// A float has enough bits that rounding to it first changes no sum or product.
void ComputeBfloat16(const simd::Loops& loops, const isa::RegisterMath& math) {
    const auto cast = [&](Type from, Type to) {
        return (*loops.cast)[simd::Index(from)][simd::Index(to)][simd::Index(isa::Rounding::NEAREST_EVEN)];
    };
    constexpr size_t COUNT = isa::REGISTER_BYTES / sizeof(bfloat16_t);
    std::array<float, COUNT> a{};
    std::array<float, COUNT> b{};
    Run(cast(Type::BF16, Type::F32), a.data(), math.a, nullptr, COUNT);
    Run(cast(Type::BF16, Type::F32), b.data(), math.b, nullptr, COUNT);
    Run(LoopFor(loops, math.op, Type::F32), a.data(), a.data(), b.data(), COUNT);
    Run(cast(Type::F32, Type::BF16), math.dst, a.data(), nullptr, COUNT);
}

template <typename Bits>
void Compute(const simd::Loops& loops, const isa::RegisterMath& math) {
    const simd::FlatLoop loop = LoopFor(loops, math.op, math.type);
    Lanes<Bits> a;
    Lanes<Bits> b;
    if (!math.flushSubnormals) {
        Run(loop, math.dst, math.a, math.b, a.size());
        return;
    }
    FlushSubnormals<Bits>(a.data(), math.a);
    if (math.op == RegisterOp::DIV) {
        FlushSubnormals<Bits>(b.data(), math.b);
    }
    Run(loop, a.data(), a.data(), b.data(), a.size());
    FlushSubnormals<Bits>(math.dst, a.data());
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
    const bool fused = math.op == RegisterOp::FMA;
    switch (math.type) {
        case Type::F32: return fused ? MultiplyAdd<float>(math) : Compute<uint32_t>(loops, math);
        case Type::F16: return fused ? MultiplyAdd<half>(math) : Compute<uint16_t>(loops, math);
        default: return fused ? MultiplyAdd<bfloat16_t>(math) : ComputeBfloat16(loops, math);
    }
}
