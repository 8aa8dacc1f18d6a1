// The parts of dav-3510's vector functions that are not inline.
#include "foothill/isa/registers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "device/core.h"
#include "device/execute/scalar_cast.h"
#include "foothill/narrow_float.h"

namespace foothill::device {
namespace {

using isa::RegisterOp;
using isa::Rounding;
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

void Run(simd::FlatLoop loop, void* dst, const void* a, const void* b, size_t count) {
    loop(static_cast<uint8_t*>(dst), static_cast<const uint8_t*>(a), static_cast<const uint8_t*>(b), 0, count);
}

simd::FlatLoop MathLoop(const simd::Loops& loops, const isa::RegisterMath& math, Type type) {
    using enum isa::Op;
    constexpr std::array KEEPING = {ADD, SUB, MUL, DIV, MAX, MIN, SQRT, EXP, LN};
    constexpr std::array FLUSHING = {ADD, SUB, MUL, DIV_FTZ, MAX, MIN, SQRT_FTZ, EXP_FTZ, LN_FTZ};
    const isa::Op op = (math.flushSubnormals ? FLUSHING : KEEPING)[simd::Index(math.op)];
    return (*loops.arithmetic)[simd::Index(op)][simd::Index(type)].flat;
}

simd::FlatLoop CastLoop(const simd::Loops& loops, Type from, Type to, Rounding rounding = Rounding::NEAREST_EVEN) {
    return (*loops.cast)[simd::Index(from)][simd::Index(to)][simd::Index(rounding)];
}

/// As many floats as a register has 16-bit lanes.
using Floats = std::array<float, isa::REGISTER_BYTES / 2>;

void Widen(const simd::Loops& loops, Floats& dst, Type type, const void* src, size_t count) {
    if (type == Type::F32) {
        std::memcpy(dst.data(), src, count * sizeof(float));
    } else {
        Run(CastLoop(loops, type, Type::F32), dst.data(), src, nullptr, count);
    }
}

/// A float has enough bits that rounding to it first changes no sum or product.
void ComputeBfloat16(const simd::Loops& loops, const isa::RegisterMath& math) {
    Floats a;
    Floats b;
    Widen(loops, a, Type::BF16, math.a, a.size());
    Widen(loops, b, Type::BF16, math.b, b.size());
    Run(MathLoop(loops, math, Type::F32), a.data(), a.data(), b.data(), a.size());
    Run(CastLoop(loops, Type::F32, Type::BF16), math.dst, a.data(), nullptr, a.size());
}

bool IsFloat(Type type) { return type == Type::F16 || type == Type::BF16 || type == Type::F32; }

void CastBetweenFloats(const simd::Loops& loops, const isa::RegisterCast& cast) {
    Floats wide;
    Widen(loops, wide, cast.from, cast.src, cast.count);
    if (cast.from == cast.to) {
        // The loop is dav-2201's, which drops the sign of a zero.
        Floats whole;
        Run(CastLoop(loops, Type::F32, Type::F32, cast.rounding), whole.data(), wide.data(), nullptr, cast.count);
        for (size_t index = 0; index < cast.count; ++index) {
            wide[index] = std::copysign(whole[index], wide[index]);
        }
    }
    if (cast.to == Type::F32) {
        std::memcpy(cast.dst, wide.data(), cast.count * sizeof(float));
        return;
    }
    const float largest = cast.to == Type::F16 ? 0x1.ffcp15F : 0x1.fep127F;
    for (size_t index = 0; cast.saturate && index < cast.count; ++index) {
        wide[index] = std::isnan(wide[index]) ? 0 : std::clamp(wide[index], -largest, largest);
    }
    Run(CastLoop(loops, Type::F32, cast.to, cast.rounding), cast.dst, wide.data(), nullptr, cast.count);
}

void CastOneByOne(const isa::RegisterCast& cast, bool saturate, size_t first, size_t count) {
    isa::VectorInstruction types{};
    types.srcType = cast.from;
    types.dstType = cast.to;
    types.rounding = cast.rounding;
    types.scalar = half{1}.Bits();
    CastEach(types, saturate, static_cast<uint8_t*>(cast.dst) + first * isa::BitsOf(cast.to) / 8,
             static_cast<const uint8_t*>(cast.src) + first * isa::BitsOf(cast.from) / 8, count);
}

/// Keeps the low bits of each whole number. Infinities still saturate.
void CastWrapping(const simd::Loops& loops, const isa::RegisterCast& cast) {
    Floats wide;
    Widen(loops, wide, cast.from, cast.src, cast.count);
    for (size_t index = 0; index < cast.count; ++index) {
        CastOneByOne(cast, std::isinf(wide[index]), index, 1);
    }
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
    } else if (math.type == Type::BF16) {
        ComputeBfloat16(loops, math);
    } else {
        const size_t lanes = isa::REGISTER_BYTES * 8 / isa::BitsOf(math.type);
        Run(MathLoop(loops, math, math.type), math.dst, math.a, math.b, lanes);
    }
}

void foothillRegisterCast(const isa::RegisterCast& cast) {
    const simd::Loops& loops = Core::Calling(__builtin_return_address(0)).Loops();
    // These integers convert exactly, and have a loop for one mode only.
    const bool exact = !IsFloat(cast.from) && isa::BitsOf(cast.from) < isa::BitsOf(cast.to);
    const simd::FlatLoop loop = CastLoop(loops, cast.from, cast.to, exact ? Rounding::NEAREST_EVEN : cast.rounding);
    if (IsFloat(cast.from) && IsFloat(cast.to)) {
        CastBetweenFloats(loops, cast);
    } else if (IsFloat(cast.from) && !cast.saturate) {
        CastWrapping(loops, cast);
    } else if (loop != nullptr) {
        Run(loop, cast.dst, cast.src, nullptr, cast.count);
    } else {
        CastOneByOne(cast, true, 0, cast.count);
    }
}
