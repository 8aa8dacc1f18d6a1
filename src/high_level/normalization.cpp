// LayerNorm and its kin, in float. A variance is always of the differences from a mean that is already known.
#include <algorithm>
#include <cmath>

#include "foothill/high_level/row_calls.h"
#include "high_level/value.h"

namespace foothill::high_level {
namespace {

using Kind = Normalization::Kind;

class Normalizer {
public:
    Normalizer(Unit& unit, const Normalization& call)
        : unit_(unit),
          call_(call),
          program_(unit),
          rows_(call.rows.count),
          length_(call.rows.length),
          stride_(call.rows.stride),
          written_(call.writesPadding ? stride_ : length_) {}

    void Rows() {
        for (uint32_t row = 0; row < rows_; ++row) {
            float mean = 0;
            float variance = 0;
            if (call_.kind == Kind::GIVEN_MOMENTS) {
                mean = unit_.Read(call_.mean + row);
                variance = unit_.Read(call_.variance + row);
            } else {
                mean = call_.kind == Kind::RMS ? 0 : Average(Sample(row));
                variance = Average(Square(Centered(row, mean)));
                Put(call_.mean, row, mean);
                Put(call_.variance, row, variance);
            }
            Put(call_.rstd, row, Rstd(variance));
            Value y = Centered(row, mean) * Rstd(variance);
            y = call_.gamma.address == nullptr ? y : y * Load(call_.gamma);
            y = call_.beta.address == nullptr ? y : y + Load(call_.beta);
            StoreFloats(At(call_.dst, row), y, written_);
        }
    }

    void Groups() {
        const uint32_t size = call_.groupChannels;
        unit_.Require(size != 0 && call_.channels != 0 && call_.channels % size == 0,
                      "takes groups that divide the channels");
        for (uint32_t first = 0; first < rows_; first += size) {
            float mean = 0;
            float variance = 0;
            for (uint32_t row = first; row < first + size; ++row) {
                mean += Average(Sample(row));
            }
            mean /= static_cast<float>(size);
            for (uint32_t row = first; row < first + size; ++row) {
                variance += Average(Square(Centered(row, mean)));
            }
            variance /= static_cast<float>(size);
            for (uint32_t row = first; row < first + size; ++row) {
                const float gamma = unit_.Read(call_.gamma + row % call_.channels);
                const float beta = unit_.Read(call_.beta + row % call_.channels);
                StoreFloats(At(call_.dst, row), Centered(row, mean) * (Rstd(variance) * gamma) + beta, written_);
            }
            Put(call_.mean, first / size, mean);
            Put(call_.variance, first / size, variance);
        }
    }

    /// The moments are of columns, while gamma and beta belong to rows.
    void Batch() {
        const auto [piece, mean, spread] = TwoRowsOfScratch();
        for (uint32_t start = 0; start < stride_; start += piece) {
            const uint32_t count = std::min(piece, stride_ - start);
            const auto x = [&](uint32_t row) { return Load(At(call_.src, row) + start); };
            const auto centered = [&, mean = mean](uint32_t row) { return x(row) - Load(mean); };
            AddRows(mean, count, x);
            StoreFloats(mean, Load(mean) * (1.0 / rows_), count);
            AddRows(spread, count, [&](uint32_t row) { return Square(centered(row)); });
            StoreFloats(call_.mean + start, Load(mean), count);
            StoreFloats(call_.variance + start, Load(spread) * (1.0 / rows_), count);
            StoreFloats(spread, Sqrt(Load(spread) * (1.0 / rows_) + call_.epsilon), count);
            for (uint32_t row = 0; row < rows_; ++row) {
                const float gamma = unit_.Read(call_.gamma + row);
                const float beta = unit_.Read(call_.beta + row);
                StoreFloats(At(call_.dst, row) + start, centered(row) / Load(spread) * gamma + beta, count);
            }
        }
    }

    void Gradient() {
        const auto [piece, gradient, normalized] = TwoRowsOfScratch();
        for (uint32_t row = 0; row < rows_; ++row) {
            const float mean = unit_.Read(call_.mean + row);
            const float rstd = Rstd(unit_.Read(call_.variance + row));
            const auto weighted = [&](uint32_t start) {
                return Load(At(call_.secondSrc, row) + start) * Load(call_.gamma + start);
            };
            const auto centered = [&](uint32_t start) { return Load(At(call_.src, row) + start) - mean; };
            const Value first = weighted(0);
            const float slope = -Average(first * centered(0)) * rstd * rstd * rstd;
            const float level = -Average(weighted(0)) * rstd;
            const float offset = level - slope * Average(centered(0));
            // Either result may take the place of either source, so both are worked out before one is written.
            for (uint32_t start = 0; start < stride_; start += piece) {
                const uint32_t count = std::min(piece, stride_ - start);
                const Value direct = weighted(start) * rstd;
                StoreFloats(gradient, direct + (centered(start) * slope + offset), count);
                StoreFloats(normalized, centered(start) * rstd, count);
                StoreFloats(At(call_.dst, row) + start, Load(gradient), count);
                StoreFloats(At(call_.secondDst, row) + start, Load(normalized), count);
            }
        }
    }

    void GradientOfWeights() {
        const auto [piece, gamma, beta] = TwoRowsOfScratch();
        for (uint32_t start = 0; start < stride_; start += piece) {
            const uint32_t count = std::min(piece, stride_ - start);
            const auto dy = [&](uint32_t row) { return Load(At(call_.secondSrc, row) + start); };
            AddRows(gamma, count, [&](uint32_t row) { return dy(row) * Load(At(call_.src, row) + start); });
            AddRows(beta, count, dy);
            StoreFloats(call_.dst + start, Load(gamma), count);
            StoreFloats(call_.secondDst + start, Load(beta), count);
        }
    }

    void WelfordUpdate() {
        unit_.Require(rows_ == 1, "takes an rnLength of 1");
        Value x = Load(call_.src);
        Value mean = Load(call_.mean);
        const Value difference = x - mean;
        StoreFloats(call_.secondDst, (x - (difference * call_.alpha + mean)) * difference + Load(call_.variance),
                    length_);
        x = Load(call_.src);
        mean = Load(call_.mean);
        StoreFloats(call_.dst, (x - mean) * call_.alpha + mean, length_);
        unit_.Move(call_.dst + length_, call_.mean + length_, written_ - length_);
        unit_.Move(call_.secondDst + length_, call_.variance + length_, written_ - length_);
    }

private:
    struct Pieces {
        uint32_t length;
        Array first;
        Array second;
    };

    /// Takes half of the scratch at most.
    Pieces TwoRowsOfScratch() {
        constexpr uint32_t GRANULE = 16;
        constexpr uint32_t SHARE = 4 * sizeof(float);
        const uint32_t room = unit_.Scratch(SHARE * GRANULE).bytes / SHARE / GRANULE * GRANULE;
        const uint32_t length = std::min(room, stride_);
        return {length, unit_.TakeFloats(length), unit_.TakeFloats(length)};
    }

    template <typename Formula>
    void AddRows(Array sum, uint32_t count, const Formula& formula) {
        for (uint32_t row = 0; row < rows_; ++row) {
            const Value term = formula(row);
            StoreFloats(sum, row == 0 ? term : term + Load(sum), count);
        }
    }

    [[nodiscard]] Array At(Array matrix, uint64_t row) const { return matrix + row * stride_; }
    Value Load(Array array) { return LoadFloats(program_, array); }
    Value Sample(uint32_t row) {
        const Value x = Load(At(call_.src, row));
        return call_.secondSrc.address == nullptr ? x : x * call_.alpha + Load(At(call_.secondSrc, row));
    }
    Value Centered(uint32_t row, float mean) { return call_.kind == Kind::RMS ? Sample(row) : Sample(row) - mean; }
    static Value Square(Value x) { return x * x; }
    float Average(Value x) { return program_.Reduce(isa::Reduction::SUM, x, length_) / static_cast<float>(length_); }
    [[nodiscard]] float Rstd(float variance) const { return 1 / std::sqrt(variance + call_.epsilon); }
    void Put(Array statistics, uint32_t index, float number) {
        if (statistics.address != nullptr) {
            unit_.Write(statistics + index, number);
        }
    }

    Unit& unit_;
    const Normalization& call_;
    Program program_;
    uint32_t rows_;
    uint32_t length_;
    uint32_t stride_;
    uint32_t written_;
};

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillNormalization(const Call& call, const Normalization& operands) {
    Unit unit(call, __builtin_return_address(0));
    const auto [count, length, stride] = operands.rows;
    unit.Require(count != 0 && length != 0 && length <= stride,
                 "takes a shape, from its tiling or its parameters, that is above 0 and fits its padding");
    unit.Require(stride % BlockElements(operands.src.type) == 0,
                 "takes rows that are padded to a multiple of 32 bytes");
    unit.RequireRows(operands.src, count, length, stride, "src");
    unit.RequireRows(operands.dst, operands.kind == Kind::GRAD_OF_WEIGHTS ? 1 : count, length, stride, "dst");
    Normalizer normalizer(unit, operands);
    switch (operands.kind) {
        case Kind::GROUP: normalizer.Groups(); break;
        case Kind::BATCH: normalizer.Batch(); break;
        case Kind::GRAD: normalizer.Gradient(); break;
        case Kind::GRAD_OF_WEIGHTS: normalizer.GradientOfWeights(); break;
        case Kind::WELFORD_UPDATE: normalizer.WelfordUpdate(); break;
        default: normalizer.Rows(); break;
    }
}

void foothillWelfordMerge(const Call& call, const WelfordMerge& operands) {
    Unit unit(call, __builtin_return_address(0));
    unit.Require(operands.length != 0 && operands.headLength <= operands.length,
                 "takes an abLength above 0, and a headCountLength within it");
    unit.RequireArray(operands.means, operands.length, "inputMean");
    unit.RequireArray(operands.squares, operands.length, "inputVariance");
    Program program(unit);
    // The sum of a function of the partial means, each weighted by its number of samples.
    const auto weightedSum = [&](const auto& function) {
        const auto sum = [&](Value terms, uint32_t count) {
            return program.Reduce(foothill::isa::Reduction::SUM, terms, count);
        };
        const Value terms = function(program.Load(operands.means));
        if (operands.counts.address != nullptr) {
            return sum(terms * LoadFloats(program, operands.counts), operands.length);
        }
        const float head = sum(terms, operands.headLength);
        const float tail =
            sum(function(program.Load(operands.means + operands.headLength)), operands.length - operands.headLength);
        return head * static_cast<float>(operands.headCount) + tail * static_cast<float>(operands.tailCount);
    };
    const float mean = weightedSum([](Value x) { return x; }) * operands.meanFactor;
    const float between = weightedSum([&](Value x) {
        const Value difference = x - mean;
        return difference * difference;
    });
    const float within = program.Reduce(foothill::isa::Reduction::SUM, program.Load(operands.squares), operands.length);
    unit.Write(operands.mean, mean);
    unit.Write(operands.variance, (within + between) * operands.varianceFactor);
}
