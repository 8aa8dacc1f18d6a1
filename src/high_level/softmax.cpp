// SoftMax and its kin, a row at a time and in float. The scalar unit carries each row's statistics.
#include <algorithm>
#include <numbers>

#include "foothill/high_level/row_calls.h"
#include "high_level/value.h"

namespace foothill::high_level {
namespace {

using Kind = Softmax::Kind;
using enum isa::Reduction;

constexpr uint32_t NZ_WIDTH = 16;
/// SoftmaxFlashV3 shifts each eighth of a row by an amount of its own.
constexpr uint32_t PARTS = 8;

class Row {
public:
    Row(Unit& unit, Program& program, const Softmax& call, uint32_t row)
        : unit_(unit), program_(program), call_(call), row_(row), width_(call.rows.stride) {
        if (call.nzRows != 0) {
            width_ = NZ_WIDTH;
        } else if (call.kind == Kind::FLASH_V3) {
            width_ /= PARTS;
        }
    }

    void Normalize() {
        if (call_.kind == Kind::SIMPLE) {
            const float max = Get(call_.in.max);
            const float sum = Get(call_.in.sum);
            Write([&](uint32_t part) { return Exp(Load(call_.src, part) - max) * (1.0 / sum); });
            return;
        }
        const float rowMax = Total(MAX, [&](uint32_t part) { return Load(call_.src, part); });
        const float oldMax = call_.update ? Get(call_.in.max) : rowMax;
        const float max = Combine(MAX, rowMax, oldMax);
        const auto exponential = [&](uint32_t part) { return Exp(Load(call_.src, part) - max); };
        const auto stored = [&](uint32_t part) { return Load(call_.dst, part); };
        // A destination of floats can keep the exponentials.
        const bool keeps = call_.dst.type == Type::F32 && call_.kind != Kind::LOG;
        if (keeps) {
            Write(exponential);
        }
        const auto known = [&](uint32_t part) { return keeps ? stored(part) : exponential(part); };
        const float decay = call_.update ? ScalarExp(oldMax - max) : 0;
        const float oldSum = call_.update ? decay * Get(call_.in.sum) : 0;
        const float sum = oldSum + Total(SUM, known);

        if (call_.kind == Kind::LOG) {
            const float logarithm = Scalar(Ln(Constant(sum)));
            Write([&](uint32_t part) { return (Load(call_.src, part) - max - logarithm) * std::numbers::log10e; });
        } else if (call_.kind != Kind::FLASH_V2) {
            Write([&](uint32_t part) { return known(part) * (1.0 / sum); });
        } else if (!keeps) {
            Write(exponential);
        }
        Put(call_.out.max, max);
        Put(call_.out.sum, sum);
        Put(call_.rowMax, rowMax);
        if (call_.update) {
            Put(call_.expMax, call_.kind == Kind::FLASH ? oldSum / sum : decay);
        }
    }

    /// The pseudo-average shifting of SoftmaxFlashV3.
    void NormalizeShifted() {
        const float gain = call_.alpha / (1 - call_.alpha);
        const std::array<float, PARTS> means = PartMeans();
        float rowMean = 0;
        for (const float mean : means) {
            rowMean += mean / PARTS;
        }
        const auto shifted = [&](uint32_t part) { return Load(call_.src, part) - (rowMean - means[part]) * gain; };
        const auto loops = static_cast<float>(call_.loops);
        const float oldMean = call_.update ? Get(call_.in.mean) : rowMean;
        const float mean = call_.update ? (rowMean + oldMean * (loops - 1)) / loops : rowMean;
        const float shift = (rowMean - mean) * gain;
        const float rowMax = Total(MAX, shifted) + shift;
        const float oldMax = call_.update ? Get(call_.in.max) + (oldMean - mean) * gain : rowMax;
        const float max = Combine(MAX, rowMax, oldMax);
        const auto exponential = [&](uint32_t part) { return Exp(shifted(part) - (max - shift)); };
        float sum = Total(SUM, exponential);
        Write(exponential);
        if (call_.update) {
            const float decay = ScalarExp(oldMax - max);
            sum += decay * Get(call_.in.sum);
            Put(call_.expMax, decay);
        }
        Put(call_.out.mean, mean);
        Put(call_.out.max, max);
        Put(call_.out.sum, sum);
    }

    void Differentiate() {
        const float dot = Total(SUM, [&](uint32_t part) { return Load(call_.grad, part) * Load(call_.src, part); });
        if (call_.kind == Kind::GRAD_FRONT) {
            Put(call_.dst, dot);
        } else {
            Write([&](uint32_t part) { return (Load(call_.grad, part) - dot) * Load(call_.src, part); });
        }
    }

    bool Adjust() {
        const uint32_t bits = isa::BitsOf(call_.in.max.type);
        if (unit_.ReadBits(Statistic(call_.in.max)) != (call_.adjustFrom & ~uint32_t{0} >> (32 - bits))) {
            return false;
        }
        for (uint32_t part = 0; part * width_ < call_.rows.stride; ++part) {
            unit_.Fill(call_.dst + Start(part), call_.adjustTo, width_);
        }
        return true;
    }

private:
    [[nodiscard]] uint64_t Start(uint64_t part) const {
        return call_.nzRows != 0 ? (part * call_.nzRows + row_) * NZ_WIDTH
                                 : uint64_t{row_} * call_.rows.stride + part * width_;
    }
    Value Load(Array matrix, uint32_t part) { return LoadFloats(program_, matrix + Start(part)); }

    /// Leaves the padding out.
    template <typename Formula>
    float Total(isa::Reduction reduction, const Formula& formula) {
        float total = 0;
        for (uint32_t part = 0; part * width_ < call_.rows.length; ++part) {
            const float next =
                program_.Reduce(reduction, formula(part), std::min(width_, call_.rows.length - part * width_));
            total = part == 0 ? next : Combine(reduction, total, next);
        }
        return total;
    }

    /// Writes the padding too, as the chip does.
    template <typename Formula>
    void Write(const Formula& formula) {
        for (uint32_t part = 0; part * width_ < call_.rows.stride; ++part) {
            StoreFloats(call_.dst + Start(part), formula(part), width_);
        }
    }

    // Only the vector unit has exp and ln.
    Value Constant(float number) { return program_.Constant(Type::F32, Encode(Type::F32, number)); }
    float Scalar(Value value) { return program_.Reduce(MAX, value, 1); }
    float ScalarExp(float x) { return Scalar(Exp(Constant(x))); }

    [[nodiscard]] uint32_t Copies(Array statistics) const { return call_.packed ? 1 : BlockElements(statistics.type); }
    [[nodiscard]] Array Statistic(Array statistics) const { return statistics + uint64_t{row_} * Copies(statistics); }
    float Get(Array statistics) { return unit_.Read(Statistic(statistics)); }
    void Put(Array statistics, float number) {
        if (statistics.address != nullptr) {
            unit_.Fill(Statistic(statistics), Encode(statistics.type, number), Copies(statistics));
        }
    }

    /// The reference does not average the parts themselves: each mean has 64 of the first 512 elements, and then 8 of
    /// every 64.
    std::array<float, PARTS> PartMeans() {
        std::array<float, PARTS> means{};
        for (uint32_t column = 0; column < call_.rows.stride; ++column) {
            means[column < 512 ? column / 64 : column / 8 % PARTS] += unit_.Read(call_.src + (Start(0) + column));
        }
        for (float& mean : means) {
            mean /= static_cast<float>(width_);
        }
        return means;
    }

    Unit& unit_;
    Program& program_;
    const Softmax& call_;
    uint32_t row_;
    uint32_t width_;  ///< Of a part: a run of a row's elements that are adjacent and treated alike.
};

void Check(const Unit& unit, const Softmax& call) {
    const auto [count, length, stride] = call.rows;
    unit.Require(
        count != 0 && length != 0 && length <= stride,
        "takes a shape, from its SoftMaxShapeInfo, its src or its tiling, that is above 0 and fits its padding");
    unit.Require(stride % (call.nzRows != 0 ? NZ_WIDTH : BlockElements(call.src.type)) == 0,
                 "takes rows that are padded to a multiple of 32 bytes, or in NZ format of 16 elements");
    unit.Require(
        call.kind != Kind::FLASH_V3 || (length == stride && length >= 512 && length % 64 == 0 && call.loops != 0),
        "takes rows of 512 elements or more, in multiples of 64, and a loopCnt above 0");
    const uint64_t size = uint64_t{std::max(count, call.nzRows)} * stride;
    unit.RequireArray(call.src, size, "src");
    unit.RequireArray(call.dst, call.kind == Kind::GRAD_FRONT ? count * BlockElements(call.dst.type) : size, "dst");
}

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

bool foothillSoftmax(const Call& call, const Softmax& operands) {
    Unit unit(call, __builtin_return_address(0));
    Check(unit, operands);
    Program program(unit);
    bool adjusted = false;
    for (uint32_t index = 0; index < operands.rows.count; ++index) {
        Row row(unit, program, operands, index);
        switch (operands.kind) {
            case Kind::FLASH_V3: row.NormalizeShifted(); break;
            case Kind::GRAD:
            case Kind::GRAD_FRONT: row.Differentiate(); break;
            case Kind::ADJUST: adjusted = row.Adjust() || adjusted; break;
            default: row.Normalize(); break;
        }
    }
    return adjusted;
}
