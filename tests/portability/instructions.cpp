#include <cmath>
#include <cstring>
#include <functional>
#include <limits>

#include "acl/acl.h"
#include "fingerprints.h"
#include "foothill/foothill.h"
#include "kernel_operator.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr uint32_t COUNT = 2048;
constexpr uint32_t PART_BYTES = COUNT * sizeof(int64_t);

using Bytes = LocalTensor<uint8_t>;
using Work = std::function<void(const Bytes& dst, const Bytes& a, const Bytes& b)>;

struct Job {
    const Work* work;
    uint8_t* memory;
};

void Kernel(const void* arguments) {
    const Job& job = *static_cast<const Job*>(arguments);
    GlobalTensor<uint8_t> memory;
    memory.SetGlobalBuffer(job.memory);
    TPipe pipe;
    TBuf<TPosition::VECCALC> buffer;
    pipe.InitBuffer(buffer, 3 * PART_BYTES);
    const Bytes all = buffer.Get<uint8_t>();
    DataCopy(all, memory, 3 * PART_BYTES);
    PipeBarrier<PIPE_ALL>();
    (*job.work)(all, all[PART_BYTES], all[2 * PART_BYTES]);
    PipeBarrier<PIPE_ALL>();
    DataCopy(memory, all, PART_BYTES);
}

/// The destination's old values and two sources: every pair of special values, moderate ones, and any bits. Which of
/// two NaNs an operation passes on is the compiler's choice, so only the first source has any.
template <typename T>
std::vector<uint8_t> Operands(bool onlyModerate) {
    constexpr float INFINITE = std::numeric_limits<float>::infinity();
    constexpr float SPECIAL[] = {0.0F, -0.0F, 1.0F, -1.0F, INFINITE, -INFINITE, 0x1p-24F, 0x1p-149F, 65504.0F, 2.5F};
    constexpr size_t KINDS = std::size(SPECIAL);
    std::vector<uint8_t> memory(3 * PART_BYTES);
    for (uint32_t part = 0; part < 3; ++part) {
        auto* values = reinterpret_cast<T*>(&memory[part * PART_BYTES]);
        const std::vector<float> moderate = RandomFloats(COUNT, 4, part);
        std::memcpy(static_cast<void*>(values), RandomWords(COUNT, part).data(), COUNT * sizeof(T));
        for (size_t index = 0; index < COUNT; ++index) {
            if (index < KINDS * KINDS && !onlyModerate) {
                values[index] = static_cast<T>(SPECIAL[part == 1 ? index / KINDS : index % KINDS]);
            } else if (index < COUNT / 2 || onlyModerate ||
                       (part != 1 && std::isnan(static_cast<float>(values[index])))) {
                values[index] = static_cast<T>(moderate[index]);
            }
        }
    }
    return memory;
}

template <typename T, typename Result = T>
void Try(const std::string& name, const auto& call, bool onlyModerate = false) {
    const Work work = [&](const Bytes& dst, const Bytes& a, const Bytes& b) {
        call(dst.ReinterpretCast<Result>(), a.ReinterpretCast<T>(), b.ReinterpretCast<T>());
    };
    std::vector<uint8_t> memory = Operands<T>(onlyModerate);
    const Job job = {&work, memory.data()};
    static constexpr FoothillKernel KERNEL = {"fingerprint", Kernel, 2201, 1};
    Require(foothillRegisterHostMemory(memory.data(), memory.size()));
    Require(foothillLaunch(&KERNEL, 1, &job, sizeof(job), nullptr));
    Require(aclrtSynchronizeStream(nullptr));
    Require(foothillUnregisterHostMemory(memory.data()));
    PrintFingerprint(name + (sizeof(T) == 2 ? " of half" : " of float"),
                     std::as_bytes(std::span(memory).first(PART_BYTES)));
}

#define LAMBDA(...) \
    [=](const auto& dst, [[maybe_unused]] const auto& a, [[maybe_unused]] const auto& b) { __VA_ARGS__; }
#define UNARY(Call) Try<T>(#Call, LAMBDA(Call(dst, a, COUNT)))
#define BINARY(Call) Try<T>(#Call, LAMBDA(Call(dst, a, b, COUNT)))
#define SCALAR(Call) Try<T>(#Call, LAMBDA(Call(dst, a, static_cast<T>(0.3F), COUNT)))
#define MODERATE(Call) Try<T>(#Call, LAMBDA(Call(dst, a, COUNT)), true)

template <typename T>
void TryArithmetic() {
    BINARY(Add), BINARY(Sub), BINARY(Mul), BINARY(Div), BINARY(Max), BINARY(Min);
    BINARY(MulAddDst), BINARY(FusedMulAdd), BINARY(AddRelu), BINARY(SubRelu);
    SCALAR(Adds), SCALAR(Muls), SCALAR(Maxs), SCALAR(Axpy), SCALAR(LeakyRelu);
    UNARY(Abs), UNARY(Relu), UNARY(Sqrt), UNARY(Rsqrt), UNARY(Reciprocal), UNARY(Exp), UNARY(Ln), UNARY(Log2);
    MODERATE(Sin), MODERATE(Cos), MODERATE(Tanh), MODERATE(Erf), MODERATE(Atan), MODERATE(Sigmoid), MODERATE(Asin);
    Try<T>("ReduceSum", LAMBDA(ReduceSum(dst, a, b, COUNT)), true);
    Try<T>("ReduceMax", LAMBDA(ReduceMax(dst, a, b, COUNT, true)));
    Try<T>("PairReduceSum", LAMBDA(PairReduceSum(dst, b, 16, 256 / sizeof(T), 1, 1, 8)));
    for (const CMPMODE mode : {CMPMODE::LT, CMPMODE::GE, CMPMODE::EQ, CMPMODE::NE}) {
        Try<T, uint8_t>("Compare", LAMBDA(Compare(dst, a, b, mode, COUNT)));
    }
}

template <typename From, typename To>
void TryCasts(const std::string& name) {
    using enum RoundMode;
    for (const RoundMode mode : {CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC}) {
        Try<From, To>("Cast to " + name, LAMBDA(Cast(dst, a, mode, COUNT)));
    }
}

}  // namespace

void FingerprintInstructions() {
    TryArithmetic<float>();
    TryArithmetic<half>();
    TryCasts<float, float>("float");
    TryCasts<float, half>("half");
    TryCasts<float, bfloat16_t>("bfloat16");
    TryCasts<float, int16_t>("int16");
    TryCasts<float, int32_t>("int32");
    TryCasts<float, int64_t>("int64");
    TryCasts<half, int8_t>("int8");
    TryCasts<half, uint8_t>("uint8");
    TryCasts<half, int32_t>("int32");
    Try<half, float>("Cast to float", LAMBDA(Cast(dst, a, RoundMode::CAST_NONE, COUNT)));
}

}  // namespace foothill::test
